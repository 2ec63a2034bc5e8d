package repl

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

func generalVerbs() []*Verb {
	return []*Verb{{
		Name: "help", Aliases: []string{"?"}, Group: General, Usage: []string{"help [VERB|TOPIC]"}, MaxArgs: Many,
		Summary:  "List the commands, or explain a command or a topic",
		Welcome:  "list the commands; help rules tells how to play",
		Examples: []string{"help", "help new", "help rules"},
		Complete: func(c *Call, word string) []string { return Choices(c.Shell.helpWords()...)(c, word) },
		Run:      help,
	}, {
		Name: "about", Group: General, Usage: []string{"about"},
		Summary:  "Show the version, and where your games are kept",
		Examples: []string{"about"},
		Run:      about,
	}, {
		Name: "quit", Aliases: []string{"exit"}, Group: General, Usage: []string{"quit"},
		Summary:  "Save and leave (also exit, or Ctrl-D)",
		Examples: []string{"quit"},
		Run:      func(c *Call) error { c.Reply.Quit = true; return nil },
	}}
}

var typingTopic = Topic{"typing", `Commands, option words and seeds ignore letter case. A ; separates commands, a # at the start of a word opens a comment, and quotes hold spaces.
Bare numbers go to the game in front: 2 3 7 is set 2 3 7, and 12 is slide 12.
At the prompt:
  Tab        completes commands, options, saves, paths, empty squares and tiles
  Up, Down   go through earlier lines; Ctrl-R searches them
  Ctrl-C     cancels the line, or the command that is running
  Ctrl-D     saves and leaves`}

func about(c *Call) error {
	s := c.Shell
	var titles []string
	for _, kind := range s.config.Kinds {
		titles = append(titles, kind.Title)
	}
	c.Say("crosslide %s", s.config.Version)
	c.Say("A puzzle shell for %s.", view.List(titles, "and"))
	c.Say("Player: %s", s.player)
	c.Say("Games and scores: %s (format %d)", s.store.Dir, saves.Format)
	return nil
}

func (s *Shell) verbNames() []string { return slices.Sorted(maps.Keys(s.named)) }

func (s *Shell) topics() (names []string, texts map[string]string) {
	var topics []Topic
	for _, kind := range s.config.Kinds {
		topics = append(topics, kind.Topics...)
	}
	texts = map[string]string{}
	for _, topic := range append(topics, typingTopic) {
		if earlier, known := texts[topic.Name]; known {
			texts[topic.Name] = earlier + "\n\n" + topic.Text
		} else {
			names, texts[topic.Name] = append(names, topic.Name), topic.Text
		}
	}
	return names, texts
}

func (s *Shell) helpWords() []string {
	topics, _ := s.topics()
	return append(topics, s.verbNames()...)
}

// groups yields the verbs under each heading, in the order of help.
func (s *Shell) groups(yield func(Group, []*Verb) bool) {
	var groups []Group
	for _, kind := range s.config.Kinds {
		groups = append(groups, kind.Group)
	}
	for _, group := range append(groups, EitherGame, Storage, Classroom, General) {
		verbs := slices.DeleteFunc(slices.Clone(s.verbs), func(v *Verb) bool { return v.Group != group })
		if len(verbs) > 0 && !yield(group, verbs) {
			return
		}
	}
}

func help(c *Call) error {
	s := c.Shell
	c.Reply.Tone = view.Manual
	topics, texts := s.topics()
	if len(c.Args) == 0 {
		for group, verbs := range s.groups {
			c.Say("%s:", group)
			for _, verb := range verbs {
				c.Say("  %-10s %s", verb.Name, verb.Summary)
			}
		}
		c.SayLines("", "help VERB gives its forms and examples. Topics: "+strings.Join(topics, ", ")+".")
		return nil
	}
	name := strings.ToLower(c.Args[0])
	if text, found := texts[name]; found {
		c.SayLines(strings.Split(text, "\n")...)
		return nil
	}
	verb := s.named[name]
	if verb == nil {
		return fmt.Errorf("there is no help on %q%s", c.Args[0], cmp.Or(s.mention(name), Suggest(name, s.helpWords()), "; help lists the commands and topics"))
	}
	c.SayLines("Usage:")
	c.SayLines(indent(verb.Usage)...)
	c.SayLines("")
	c.SayLines(strings.Split(verb.description(), "\n")...)
	c.SayLines("", "Examples:")
	c.SayLines(indent(verb.Examples)...)
	return nil
}

// mention points to the first verb whose summary has a word, as check has "flags".
func (s *Shell) mention(word string) string {
	for _, verb := range s.verbs {
		if len(word) > 3 && strings.Contains(strings.ToLower(verb.Summary), strings.TrimSuffix(word, "s")) {
			return "; try help " + verb.Name
		}
	}
	return ""
}

func (v *Verb) description() string { return strings.TrimSpace(v.Summary + ".\n" + v.Help) }

func indent(lines []string) []string {
	indented := make([]string, len(lines))
	for i, line := range lines {
		indented[i] = "  " + line
	}
	return indented
}
