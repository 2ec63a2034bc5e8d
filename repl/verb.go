package repl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Verb is a row of the table behind dispatch, help, completion and the command reference.
type Verb struct {
	Name     string
	Aliases  []string
	Group    Group
	Usage    []string // a line for each form
	Summary  string
	Help     string // a paragraph a line
	Examples []string
	Welcome  string // if set, what the banner says of the verb

	MinArgs, MaxArgs int  // MaxArgs may be Many
	Commas           bool // commas part the arguments as spaces do

	// Complete returns the words that could follow c.Args. The shell keeps those that start with word.
	Complete func(c *Call, word string) []string
	// Run changes nothing if it fails.
	Run func(c *Call) error
}

// Many is the MaxArgs of a verb that takes any number.
const Many = MaxLine

// Group is a heading of help. Each Kind has its own, which comes before these.
type Group string

// The groups that belong to no one game.
const (
	EitherGame Group = "Either game"
	Storage    Group = "Saves and scores"
	Classroom  Group = "Page, scripts and classroom"
	General    Group = "The shell"
)

// Topic is a page of help that is no verb's. Topics of one name are shown together.
type Topic struct {
	Name string
	Text string // a paragraph a line
}

// ErrUsage is returned by a handler whose arguments have the wrong form. The shell words the error.
var ErrUsage = errors.New("wrong arguments")

// Choices returns a Verb.Complete that offers fixed words for the first argument.
func Choices(words ...string) func(*Call, string) []string {
	return func(c *Call, _ string) []string {
		if len(c.Args) > 0 {
			return nil
		}
		return words
	}
}

func (v *Verb) run(c *Call) error {
	if v.Commas {
		c.Args = SplitCommas(c.Args)
	}
	err := ErrUsage
	if len(c.Args) >= v.MinArgs && len(c.Args) <= v.MaxArgs {
		err = v.Run(c)
	}
	if !errors.Is(err, ErrUsage) {
		return err
	}
	if v.MaxArgs == 0 {
		return fmt.Errorf("%s takes nothing after it", v.Name)
	}
	return fmt.Errorf("usage: %s; help %s says more", strings.Join(v.Usage, ", or "), v.Name)
}

// Suggest returns "; did you mean X?" for the known word nearest to a mistyped one, or "" if none is near.
func Suggest(typed string, known []string) string {
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	if len(known) == 0 || length == 0 || length > 100 {
		return ""
	}
	// A swapped pair costs two edits, so ties go to the word that shares more letters.
	distance := func(word string) (edits, strangers int) {
		word = strings.ToLower(word)
		for _, char := range typed {
			if !strings.ContainsRune(word, char) {
				strangers++
			}
		}
		if length > 1 && strings.HasPrefix(word, typed) {
			return 0, 0
		}
		return levenshtein.ComputeDistance(typed, word), strangers
	}
	nearest := slices.MinFunc(known, func(a, b string) int {
		editsA, strangersA := distance(a)
		editsB, strangersB := distance(b)
		return cmp.Or(editsA+strangersA-editsB-strangersB, editsA-editsB)
	})
	if edits, strangers := distance(nearest); edits > max(2, length/3) || 2*strangers > length || edits >= length {
		return ""
	}
	return "; did you mean " + nearest + "?"
}
