// Package typed reads Cross Numbers puzzles as people type them. It is one pipeline:
//
//  1. Text. page.go cuts it into lines, and parts the words from what may be a board. printed.go first rewrites
//     a copy of the program's own screen.
//  2. Cells. items.go reads each line as squares and signs, and block.go finds the rows of the one board. They
//     are put in a table: by counting if they are a full grid, and otherwise by their spacing (table.go).
//  3. Board. exact.Board reads the table (board.go), and rules.go gives the result its rules and numbers.
//     A text that is just what export wrote skips step 2, and goes to exact.Read.
//
// Rules come only from the command's words, the numbers line (numbers.go) and sentences of a known form
// (sentences.go). Other words decide nothing, but may raise a question (doubts.go).
//
// Where a text has two readings, the package refuses it and names the line: the answer to another puzzle is
// worse than none.
package typed

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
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
var ErrNoRange = errors.New(`no line says which numbers it uses; add one such as "numbers 1 to 9", or "numbers 2 5 5 12" for a list to place`)

// ErrNoRules means that the text is the program's own board without its rules, as a move leaves it.
var ErrNoRules = errors.New(`this board was copied without its rules; copy it with them, or add a line such as "numbers 1 to 9 once each"`)

// Error is a fault in the text.
type Error struct {
	Line  int // from 1; 0 stands for the whole text
	Cause string
	tip   string // ends the sentence with a word to add to the command
}

func (e *Error) Error() string { return e.OnPage() + e.tip }

// OnPage returns the fault for a player who types no commands.
func (e *Error) OnPage() string {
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
	Rules   []Sentence // those that set a rule
	Unread  []Sentence // those of no known form
	// EntriesLeftOut says that the text was the program's own board, with some of a player's entries on it.
	EntriesLeftOut bool

	source        source
	mayRepeat     bool          // numbers are said in so many words to repeat
	withWholeList *cross.Puzzle // nil unless given numbers were taken off the list
}

// source is all that a puzzle is made from.
type source struct {
	board     *cross.Puzzle // with no rules yet
	rows      block         // that it was read from
	numbers   numbersLine
	sentences []Sentence
	spare     Sentence // one number right under a list that is long enough without it: its last, or a page number
	words     []string // the command's
}

// Import parses a puzzle. The option words override the rules in its text. A fault in the text is an *Error,
// and a fault in the words is the error that options.Parse gives.
func Import(text string, words []string) (Reading, error) {
	page := newPage(text)
	s, err := page.read(words)
	var reading Reading
	if err == nil {
		reading, err = s.reading()
	}
	if _, inText := errors.AsType[*Error](err); !utf8.ValidString(text) && (inText || errors.Is(err, ErrNoRange)) {
		first := slices.IndexFunc(strings.Split(text, "\n"), func(l string) bool { return !utf8.ValidString(l) })
		err = errorAt(first+1, `the file's encoding is not UTF-8, and may be Windows-1252 as in Excel's plain CSV; choose "CSV UTF-8" or UTF-8 when you save it`)
	}
	if found := page.printout; found.hasFrame && !found.hasRules && !found.hasNumbersLine && len(words)+len(reading.Rules) == 0 {
		return Reading{}, ErrNoRules
	}
	reading.EntriesLeftOut = page.printout.hadEntries
	return reading, err
}

func (p *page) read(words []string) (s source, err error) {
	s.words = strings.Fields(strings.ToLower(strings.Join(words, " ")))
	if p.fault != nil {
		return s, p.fault
	}
	s.numbers, err = p.takeNumbersLines()
	if !s.readExport(p) {
		err = cmp.Or(err, s.readBoard(p))
	}
	if err == nil {
		s.sentences = readSentences(s.notes(p))
	}
	return s, err
}

// Complete reports whether text that is being pasted has come to the end of a puzzle, so that an empty
// line now ends it. The puzzle may still have faults, which are for Import to name.
func Complete(text string, words []string) bool {
	page := newPage(text)
	if page.printout.hasFrame {
		return page.printout.hasStatus || page.printout.hasRules // which stand after an empty line
	}
	s, err := page.read(words)
	if err == nil && s.board.IsGrid() || err != nil && s.rows.isGrid() && s.rows.hasTargets() {
		return true
	}
	// The top of a crossword can be a puzzle by itself, so one that is typed with empty lines in it never ends so.
	return err == nil && s.rows.isTall() && s.rows[len(s.rows)-1].number-s.rows[0].number <= len(s.rows)+1
}
