// Package verbs is the verbs that all games share. Their handlers only read arguments and choose words:
// the rules are in the packages workspace, results and collect, and in the games.
package verbs

import (
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// AddTo gives a shell the shared verbs, and returns it.
func AddTo(s *repl.Shell) *repl.Shell {
	names := new(namer)
	s.Add(playVerbs(replayVerb(s))...)
	s.Add(nextVerb(), dailyVerb(s))
	s.Add(names.saveVerb(), names.loadVerb(), gamesVerb(), deleteVerb(), playerVerb(), forgetVerb(), scoresVerb(s), statsVerb(), collectVerb())
	s.Add(generalVerbs()...)
	return s
}

// nameIn reads the arguments as one name, so that it needs no quotes.
func nameIn(c *repl.Call) string { return strings.TrimSpace(strings.Join(c.Args, " ")) }

func generalVerbs() []*repl.Verb {
	return []*repl.Verb{{
		Name: "help", Aliases: []string{"?"}, Group: repl.General, Usage: []string{"help [VERB|TOPIC|all]"}, MaxArgs: interp.Many,
		Summary:  "List the commands, or explain a command or a topic",
		Welcome:  "list the commands; help rules tells how to play",
		Examples: []string{"help", "help new", "help rules"},
		Complete: func(c *repl.Call, word string) []string { return repl.Choices(c.Shell.Verbs.HelpWords()...)(c, word) },
		Run:      help,
	}, {
		Name: "about", Group: repl.General, Usage: []string{"about"},
		Summary:  "Show the version, and where your games are kept",
		Examples: []string{"about"},
		Run:      about,
	}, {
		Name: "quit", Basic: true, Aliases: []string{"exit"}, Group: repl.General, Usage: []string{"quit"},
		Summary:  "Save and leave (also exit, or Ctrl-D)",
		Examples: []string{"quit"},
		Run:      func(c *repl.Call) error { c.Quit = true; return nil },
	}}
}

func about(c *repl.Call) error {
	s := c.Shell
	var titles []string
	for _, kind := range s.Kinds {
		titles = append(titles, kind.Title)
	}
	c.Say("crosslide %s", s.Version)
	c.Say("A puzzle shell for %s.", view.List(titles, "and"))
	c.Say("Player: %s", c.Workspace.Player())
	c.Say("Games and scores: %s (format %d)", s.Dir, saves.Format)
	return nil
}

func help(c *repl.Call) error {
	lines, err := c.Shell.Verbs.Help(c.Args)
	c.Tone = view.Manual
	c.SayLines(lines...)
	return err
}
