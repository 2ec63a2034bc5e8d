// Package interp is the shell's command language. It knows nothing of games, files or terminals.
//
// A line holds commands, separated by semicolons, and may end in a comment that starts with #.
// A command is words, separated by spaces; quotes hold a word with spaces together. The first word
// names a verb, in any letter case, and the rest are its arguments.
//
// Every verb is one row of a Table. Dispatch, help, Tab completion and the advice for a mistyped verb
// are all made from those rows, and the manual's page of commands from help, so they cannot disagree.
package interp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Table is the verbs and help topics of a shell. The zero value is empty and ready to use.
type Table[C any] struct {
	verbs  []*Verb[C]
	named  map[string]*Verb[C]
	groups []Group
	topics []Topic
}

// Shorthand returns the name of the verb that a command may leave out when it starts with this
// word, or "". It is how 2 3 7 comes to mean set 2 3 7.
type Shorthand func(word string) (verb string)

// AddGroups adds headings to help, in order.
func (t *Table[C]) AddGroups(groups ...Group) { t.groups = append(t.groups, groups...) }

// AddTopics adds pages of help.
func (t *Table[C]) AddTopics(topics ...Topic) { t.topics = append(t.topics, topics...) }

// Add adds verbs. Two verbs with one name are a mistake in the program, so it panics at start-up
// rather than let one hide the other.
func (t *Table[C]) Add(verbs ...*Verb[C]) {
	if t.named == nil {
		t.named = map[string]*Verb[C]{}
	}
	for _, verb := range verbs {
		for _, name := range append([]string{verb.Name}, verb.Aliases...) {
			if t.named[name] != nil {
				panic(fmt.Sprintf("two verbs are called %q", name))
			}
			t.named[name] = verb
		}
		t.verbs = append(t.verbs, verb)
	}
}

// All returns the verbs in the order in which they were added.
func (t *Table[C]) All() []*Verb[C] { return t.verbs }

// Lookup returns the verb with that name or alias, or nil.
func (t *Table[C]) Lookup(word string) *Verb[C] { return t.named[strings.ToLower(word)] }

func (t *Table[C]) names() []string { return slices.Sorted(maps.Keys(t.named)) }

// Resolve returns the verb and the arguments that a command's words stand for. If there is no such
// verb it returns nil and an error that says what to try.
func (t *Table[C]) Resolve(words []string, shorthand Shorthand) (*Verb[C], []string, error) {
	verb := t.Lookup(words[0])
	args := words[1:]
	if verb == nil {
		verb = t.Lookup(shorthand(words[0]))
		args = words
	}
	if verb == nil {
		return nil, nil, fmt.Errorf("%q is not a command%s", words[0], t.advice(words))
	}
	args = verb.arguments(args)
	if len(args) < verb.MinArgs || len(args) > verb.MaxArgs {
		return verb, nil, verb.ExplainUsage(ErrUsage)
	}
	return verb, args, nil
}

// advice says what someone who typed an unknown command probably wanted.
func (t *Table[C]) advice(words []string) string {
	typed := strings.ToLower(words[0])
	if verb := t.nearVerb(typed); verb != nil {
		meant := []string{verb.Name}
		if len(words)-1 <= verb.MaxArgs {
			meant = append(meant, words[1:]...)
		}
		return "; did you mean " + CommandLine(meant...) + "?"
	}
	if _, pages := t.topicPages(); pages[typed] != nil && t.Lookup(typed+"s") == nil {
		return "; did you mean help " + typed + "?"
	}
	return cmp.Or(Suggest(typed, t.names()), "; help lists them")
}

func (t *Table[C]) nearVerb(word string) *Verb[C] {
	for _, verb := range t.verbs {
		if slices.Contains(verb.Near, word) {
			return verb
		}
	}
	return nil
}
