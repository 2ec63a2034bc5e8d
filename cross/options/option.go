package options

import (
	"fmt"
	"slices"
	"strings"
)

// Option is one row of the Table.
type Option struct {
	Name string // what errors call it, and the name of its field in a form
	// Spellings lists its words. One that ends in = takes a value. The size and the range have none.
	Spellings []string
	Usage     string // how help shows it
	Summary   string // what help says of it
	Example   string // a whole word with a value, for errors
	Verbs     Verb   // those that take it
	Field     Field

	// Word returns the word that asks for the option as it is set in o, or "" if none is needed.
	Word func(o Options) string
	// read sets the option from one of its words.
	read func(o *Options, word string) error
	// matches recognises the words of an option that has no Spellings.
	matches func(word string) bool
}

// Field describes an option to a form, in the form's own words.
type Field struct {
	Control Control
	Label   string
	Common  bool     // most people set it, so a form shows it at once and folds the others away
	Choices []Choice // all that a Menu offers, and shortcuts for other controls
	// Min and Max limit each number that a Size, Span or Number control takes.
	Min, Max int
}

// Choice is an option word with its label. The empty word leaves the option at its default.
type Choice struct{ Word, Label string }

// Control is the kind of control that sets an option. Each gives one word, or none.
// A form's template knows it by its text. An option that another's control covers has none.
type Control string

// The controls.
const (
	Tick   Control = "tick"   // gives the first of the Spellings when ticked
	Menu   Control = "menu"   // gives the Word of one of the Choices
	Size   Control = "size"   // a width and a height: gives 4x3
	Span   Control = "span"   // two numbers: gives 1..9, after the option's Prefix
	Number Control = "number" // gives one number after the Prefix
	Text   Control = "text"   // gives one word after the Prefix
	Signs  Control = "signs"  // a tick for each of the Choices: gives their Words joined, after the Prefix
)

// Prefix returns what stands before the option's value, such as "mod=", or "" if it takes none.
func (option *Option) Prefix() string {
	for _, spelling := range option.Spellings {
		if strings.HasSuffix(spelling, "=") {
			return spelling
		}
	}
	return ""
}

// claims reports whether a lower-case word is meant as this option, even if its value is wrong or missing.
func (option *Option) claims(word string) bool {
	key, _, _ := strings.Cut(word, "=")
	return slices.Contains(option.Spellings, word) || key+"=" == option.Prefix() || option.matches != nil && option.matches(word)
}

// optionFor returns the row that a word belongs to, or nil.
func optionFor(word string) *Option {
	word = strings.ToLower(word)
	for _, option := range Table {
		if option.claims(word) {
			return option
		}
	}
	return nil
}

// Verb is a command that takes options, or a set of such commands.
type Verb int

// The verbs.
const (
	New    Verb = 1 << iota // also worksheet, and a typed puzzle's numbers line
	Import                  // it reads a puzzle, so it takes no option that only says how to make one
	Calc                    // it takes the options that say how a line is worked out
)

func (v Verb) String() string { return map[Verb]string{New: "new", Import: "import", Calc: "calc"}[v] }

// Takes reports whether a word is meant as one of the verb's options.
func (v Verb) Takes(word string) bool {
	option := optionFor(word)
	return option != nil && option.Verbs&v != 0
}

// Vocabulary lists the verb's option words, for completion and for suggestions.
func (v Verb) Vocabulary() []string {
	var words []string
	for _, option := range Table {
		if option.Verbs&v != 0 {
			words = append(words, option.Spellings...)
		}
	}
	return words
}

// Help describes the verb's options, one on each line.
func (v Verb) Help() string {
	var lines []string
	for _, option := range Table {
		if option.Verbs&v != 0 {
			lines = append(lines, fmt.Sprintf("  %-26s  %s", option.Usage, option.Summary))
		}
	}
	return strings.Join(lines, "\n")
}
