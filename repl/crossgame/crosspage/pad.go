package crosspage

import (
	"crosslide/cross"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/web/gamepage"
)

// maxPadCharacters is the room on the pad. A range whose numbers take more gets a key for each digit.
const maxPadCharacters = 72

// pad is the keys with which a player enters numbers. If the puzzle has a bank, the bank is the pad.
type pad struct {
	Keys []key
	Wide bool // the keys are digits, and Enter ends a number
}

type key struct {
	Number string // as a command takes it
	Text   string
	Used   bool // it is struck off the bank
}

func newPad(b *crossboard.Board) (p pad) {
	add := func(number string, used bool) { p.Keys = append(p.Keys, key{number, crossboard.Typeset(number), used}) }
	switch {
	case b.HasBank:
		// A pause hides the bank with the board.
		for _, number := range b.ToPlace {
			add(number.Text, number.Used)
		}
	case b.Range.Count()*max(2, len(b.Format(b.Range.Low)), len(b.Format(b.Range.High))) > maxPadCharacters:
		p.Wide = true
		for _, digit := range append(gamepage.Span(1, b.Rules.Base()-1), 0) {
			add(cross.FormatNumber(digit, b.Rules.Base()), false)
		}
	default:
		for _, number := range b.FormatAll(b.Numbers()) {
			add(number, false)
		}
	}
	return p
}
