package interp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Topic is a page of help that belongs to no verb. Topics with one name are shown together.
type Topic struct {
	Name string
	Text string // a paragraph a line
}

var typingTopic = Topic{"typing", `Commands, option words and seeds ignore letter case. A ; separates commands, a # at the start of a word opens a comment, and quotes hold spaces.
A move needs no verb: it goes to the game in front.
At the prompt:
  Tab        completes commands, options, saves, paths and moves
  Up, Down   go through earlier lines; Ctrl-R searches them
  Ctrl-C     cancels the line, or the command that is running
  Ctrl-D     saves and leaves`}

// Help returns the lines of help that the arguments ask for: a verb, a topic, all the verbs, or
// with no arguments an overview. A line that starts with a space is laid out already.
func (t *Table[C]) Help(args []string) ([]string, error) {
	if len(args) == 0 {
		return t.overview(), nil
	}
	name := strings.ToLower(args[0])
	if name == "all" {
		return t.summaries(), nil
	}
	if _, pages := t.topicPages(); pages[name] != nil {
		return strings.Split(strings.Join(pages[name], "\n\n"), "\n"), nil
	}
	verb := cmp.Or(t.Lookup(name), t.nearVerb(name))
	if verb == nil {
		advice := cmp.Or(t.mention(name), Suggest(name, t.HelpWords()), "; help lists the commands and topics")
		return nil, fmt.Errorf("there is no help on %q%s", args[0], advice)
	}
	return slices.Concat(
		[]string{"Usage:"}, Prefixed("  ", verb.Usage), []string{""},
		strings.Split(strings.TrimSpace(verb.Summary+".\n"+verb.Help), "\n"),
		[]string{"", "Examples:"}, Prefixed("  ", verb.Examples),
	), nil
}

// HelpWords lists what help takes.
func (t *Table[C]) HelpWords() []string {
	topics, _ := t.topicPages()
	return slices.Concat(topics, []string{"all"}, t.names())
}

// overview fits a screen of 80 by 24: it explains the basic verbs and only names the rest.
func (t *Table[C]) overview() []string {
	const width, headingWidth = 79, 20
	basic := []string{"To play:"}
	all := []string{"All commands:"}
	for group, verbs := range t.byGroup {
		line := fmt.Sprintf("  %-*s", headingWidth, group)
		for _, verb := range verbs {
			if verb.Basic {
				basic = append(basic, verb.summaryLine())
			}
			if len(line)+1+len(verb.Name) > width {
				all = append(all, line)
				line = strings.Repeat(" ", 2+headingWidth)
			}
			line += " " + verb.Name
		}
		all = append(all, line)
	}
	topics, _ := t.topicPages()
	return slices.Concat(basic, all, []string{
		"help VERB gives its forms and examples, and help all sums up every command.",
		"Topics: " + strings.Join(topics, ", ") + ".",
	})
}

func (t *Table[C]) summaries() (lines []string) {
	for group, verbs := range t.byGroup {
		lines = append(lines, string(group)+":")
		for _, verb := range verbs {
			lines = append(lines, verb.summaryLine())
		}
	}
	return lines
}

func (v *Verb[C]) summaryLine() string { return fmt.Sprintf("  %-10s %s", v.Name, v.Summary) }

// byGroup yields the verbs under each heading, in the order of help.
func (t *Table[C]) byGroup(yield func(Group, []*Verb[C]) bool) {
	for _, group := range t.groups {
		verbs := slices.DeleteFunc(slices.Clone(t.verbs), func(v *Verb[C]) bool { return v.Group != group })
		if len(verbs) > 0 && !yield(group, verbs) {
			return
		}
	}
}

// topicPages returns the names of the topics in order, and the texts under each name.
func (t *Table[C]) topicPages() (names []string, pages map[string][]string) {
	pages = map[string][]string{}
	for _, topic := range append(slices.Clone(t.topics), typingTopic) {
		if pages[topic.Name] == nil {
			names = append(names, topic.Name)
		}
		pages[topic.Name] = append(pages[topic.Name], topic.Text)
	}
	return names, pages
}

// mention points to the first verb whose summary has the word.
func (t *Table[C]) mention(word string) string {
	for _, verb := range t.verbs {
		if len(word) > 3 && strings.Contains(strings.ToLower(verb.Summary), strings.TrimSuffix(word, "s")) {
			return "; try help " + verb.Name
		}
	}
	return ""
}

// Prefixed returns the texts with a prefix before each.
func Prefixed(prefix string, texts []string) (prefixed []string) {
	for _, text := range texts {
		prefixed = append(prefixed, prefix+text)
	}
	return prefixed
}
