// Package typed reads Cross Numbers puzzles as people type them.
//
// Reading has four steps:
//
//  1. page.go cuts the text into lines and cells. printed.go first rewrites a copy of the program's own board.
//  2. settings.go gathers the rules, from sentences (notes.go, rules.go), the numbers line (numbers.go) and the
//     command's words.
//  3. choose.go finds the board in two ways. A full grid is read by the order of its signs (grid.go), so nothing
//     needs to line up. Any other shape is read by where its signs stand (block.go, shape.go, links.go).
//  4. board.go checks the board against the rules, and makes the cross.Puzzle.
//
// Where a text has two readings, the package refuses it and names the line: the answer to another puzzle is
// worse than none.
package typed

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
)

// Classic is the puzzle that "import classic" plays.
const Classic = `numbers 1..9
_ + _ x _ = 15
+   x   +
_ - _ x _ = 21
x   +   +
_ x _ + _ = 20
=   =   =
33  10  20
`

// ErrNoRange means that the board is sound, but neither the text nor the words give a range or a bank.
var ErrNoRange = errors.New(`no line says which numbers it uses; add one such as "numbers 1..9", or "numbers 2 5 5 12" for a list to place`)

// Error is a fault in the text. Read returns it as a *Error.
type Error struct {
	Line  int // from 1; 0 stands for the whole text
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

func errorAt(line int, format string, args ...any) error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// Reading is a puzzle, and what else a player may need to know about the text that it came from.
type Reading struct {
	Puzzle  *cross.Puzzle
	Options options.Options
	// PassedOver is the first words that were not read as a rule, and PassedOverLine is their line, or 0.
	PassedOver     string
	PassedOverLine int
	// EntriesLeftOut says that the text was the program's own board, with some of a player's entries on it.
	EntriesLeftOut bool

	settings settings
}

// Import parses a puzzle. The option words override the rules in its text. A fault in the words is the
// error that options.Parse gives, not an *Error.
func Import(text string, words []string) (Reading, error) {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if p, err := exact.Read(lines); err == nil && len(words) == 0 && slices.Equal(exact.Write(p), lines) && !p.Distinct {
		return Reading{Puzzle: p, Options: options.Of(p), settings: settings{stated: &stated{}}}, nil
	}
	page := newPage(text)
	set, err := page.settings(words)
	if err != nil {
		return Reading{}, blameEncoding(err, text)
	}
	read := page.readPuzzle(set)
	if read.err != nil {
		return Reading{}, blameEncoding(read.err, text)
	}
	return Reading{
		Puzzle: read.puzzle, Options: read.options, settings: set,
		PassedOver: set.stated.passedOver.text, PassedOverLine: set.stated.passedOver.number, EntriesLeftOut: page.printout.hadEntries,
	}, nil
}

// Read is Import for a caller that needs only the puzzle and its options.
func Read(text string, words []string) (*cross.Puzzle, options.Options, error) {
	reading, err := Import(text, words)
	return reading.Puzzle, reading.Options, err
}

// blameEncoding names the encoding as the cause of a fault in a text that is not UTF-8.
func blameEncoding(err error, text string) error {
	_, inText := errors.AsType[*Error](err)
	if utf8.ValidString(text) || !inText && !errors.Is(err, ErrNoRange) {
		return err
	}
	number := 0
	for l := range strings.Lines(text) {
		number++
		if !utf8.ValidString(l) {
			break
		}
	}
	return errorAt(number, `the file's encoding is not UTF-8, and may be Windows-1252 as in Excel's plain CSV; choose "CSV UTF-8" or UTF-8 when you save it`)
}

// Complete reports whether text that is being pasted has come to the end of a puzzle, so that an empty
// line now ends it. The puzzle may still have faults, which are for Read to name.
func Complete(text string, words []string) bool {
	page := newPage(text)
	if page.printout.hasFrame {
		return page.printout.hasRules || page.printout.rulesAreCut // which stand after an empty line
	}
	set, err := page.settings(words)
	if err != nil {
		set = settings{Options: options.Options{Base: 16}, stated: &stated{}} // reads the digits of every base
		page.setBase(set.Base)
	}
	b := page.readPuzzle(set).board
	if b == nil || b.isGrid {
		return b != nil || page.reachesTargets()
	}
	// The top of a crossword can be a puzzle by itself, so one that is typed with empty lines in it never ends so.
	return b.height > 1 && b.lastLine-b.firstLine <= 2*b.height
}
