// Package typed reads and writes Cross Numbers puzzles as people type them.
package typed

import (
	"errors"
	"fmt"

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

// ErrNoRange means that the grid is sound, but neither the text nor the words give a range.
var ErrNoRange = errors.New(`no line starts with "numbers" to give its range; add one, as in numbers 1..9, or put the range after import's file`)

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

// Read parses a puzzle. The option words override its numbers line, and the options that result
// come back too. A fault in the words is the error that options.Parse gives, not an *Error.
func Read(text string, words []string) (*cross.Puzzle, options.Options, error) {
	page := newPage(text)
	set, err := page.settings(words)
	if err != nil {
		return nil, set.Options, err
	}
	page.setBase(set.base())
	read := page.readPuzzle(set)
	if read.err != nil {
		return nil, set.Options, read.err
	}
	return read.puzzle, read.options, nil
}

// Complete reports whether text that is being pasted has come to the end of a board, so that an empty
// line now ends it. The board may still have faults, which are for Read to name.
func Complete(text string, words []string) bool {
	page := newPage(text)
	set, err := page.settings(words)
	if err != nil {
		set.Base = 16 // reads the digits of every base
	}
	page.setBase(set.base())
	read := page.readPuzzle(set)
	return read.board != nil && read.board.height > 1 || page.reachesTargets()
}
