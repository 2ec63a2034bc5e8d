package repl

import (
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

func generalVerbs() []*Verb {
	return []*Verb{{
		Name: "help", Aliases: []string{"?"}, Group: General, Usage: []string{"help [VERB|TOPIC|all]"}, MaxArgs: interp.Many,
		Summary:  "List the commands, or explain a command or a topic",
		Welcome:  "list the commands; help rules tells how to play",
		Examples: []string{"help", "help new", "help rules"},
		Complete: func(c *Call, word string) []string { return Choices(c.Shell.verbs.HelpWords()...)(c, word) },
		Run:      help,
	}, {
		Name: "about", Group: General, Usage: []string{"about"},
		Summary:  "Show the version, and where your games are kept",
		Examples: []string{"about"},
		Run:      about,
	}, {
		Name: "quit", Basic: true, Aliases: []string{"exit"}, Group: General, Usage: []string{"quit"},
		Summary:  "Save and leave (also exit, or Ctrl-D)",
		Examples: []string{"quit"},
		Run:      func(c *Call) error { c.Reply.Quit = true; return nil },
	}}
}

func about(c *Call) error {
	s := c.Shell
	var titles []string
	for _, kind := range s.config.Kinds {
		titles = append(titles, kind.Title)
	}
	c.Say("crosslide %s", s.config.Version)
	c.Say("A puzzle shell for %s.", view.List(titles, "and"))
	c.Say("Player: %s", s.workspace.Player())
	c.Say("Games and scores: %s (format %d)", s.config.Dir, saves.Format)
	return nil
}

func help(c *Call) error {
	lines, err := c.Shell.verbs.Help(c.Args)
	c.Reply.Tone = view.Manual
	c.SayLines(lines...)
	return err
}

// Reference returns the manual's page of commands, in Markdown.
func (s *Shell) Reference() string { return s.verbs.Reference() }
