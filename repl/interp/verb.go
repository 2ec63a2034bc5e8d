package interp

import (
	"errors"
	"fmt"
	"strings"

	"crosslide/repl/view"
)

// Verb is one row of a Table. Its handlers take a C, which is the shell's record of the command
// being run.
type Verb[C any] struct {
	Name     string
	Aliases  []string
	Near     []string // words that people try when they mean this verb; the error names it
	Group    Group
	Basic    bool     // a newcomer needs it, so the short help gives its summary
	Usage    []string // a line for each form
	Summary  string
	Help     string // a paragraph a line
	Examples []string
	Welcome  string // if set, what the banner says of the verb

	MinArgs, MaxArgs int  // MaxArgs may be Many
	Commas           bool // commas separate the arguments as spaces do

	// Complete returns the words that could follow the arguments so far. The table keeps those
	// that start with word.
	Complete func(c C, word string) []string
	// Run must change nothing if it fails.
	Run func(c C) error
}

// Many is the MaxArgs of a verb that takes any number of arguments.
const Many = MaxLine

// Group is a heading of help.
type Group string

// ErrUsage is what a handler returns when its arguments have the wrong form. ExplainUsage words it.
var ErrUsage = errors.New("wrong arguments")

// ExplainUsage replaces ErrUsage with the forms that the verb takes. It returns any other error as it is.
func (v *Verb[C]) ExplainUsage(err error) error {
	if !errors.Is(err, ErrUsage) {
		return err
	}
	if v.MaxArgs == 0 {
		return fmt.Errorf("%s takes nothing after it", v.Name)
	}
	return view.WithTip(fmt.Errorf("usage: %s", strings.Join(v.Usage, ", or ")), "help %s says more", v.Name)
}

func (v *Verb[C]) arguments(words []string) []string {
	if v.Commas {
		return SplitCommas(words)
	}
	return words
}
