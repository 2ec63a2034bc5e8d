package results

import (
	"time"

	"crosslide/saves"
)

// This file is for wins that were played elsewhere, and are entered from their saves.

// Winners says under whose name each win stands.
type Winners map[winKey]string

// winKey is the same for all copies of one win, whatever its player is called.
type winKey struct {
	puzzle, table, visit string
	time                 time.Duration
}

func winKeyOf(r *saves.Result) winKey { return winKey{r.Puzzle, r.Table, r.Visit, r.Time} }

// Of returns the name under which a win stands, if it has been entered.
func (w Winners) Of(win *saves.Result) (player string, known bool) {
	player, known = w[winKeyOf(win)]
	return player, known
}

// Note adds a win.
func (w Winners) Note(win *saves.Result) { w[winKeyOf(win)] = win.Player }

// Winners reads the score file and returns its wins.
func (b *Book) Winners() (Winners, error) {
	if err := b.refresh(true); err != nil {
		return nil, err
	}
	winners := Winners{}
	for _, r := range b.rows {
		if r.Outcome == saves.Won {
			winners.Note(r)
		}
	}
	return winners, nil
}

// Enter records a win. It reports false if its player had finished the puzzle already.
func (b *Book) Enter(win saves.Result) bool { return b.add(win) != nil }
