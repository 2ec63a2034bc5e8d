// Package results keeps what players have spent on puzzles, and ranks their wins.
//
// There is one rule. Time, hints, flagging and a seen answer belong to a player and a puzzle, not to
// a file. So no snapshot, second shell or fresh deal of the same puzzle gives any of them back, and
// nobody is charged for what another player spent. Account is that rule.
//
// A Book is the score file in memory, with the rows that this shell has yet to write to it. It
// answers for accounts, and makes the rankings, totals and statistics.
package results

import (
	"cmp"
	"maps"
	"slices"

	"crosslide/saves"
)

// Book is all players' results.
type Book struct {
	file   *saves.ScoreFile
	tables []*Table

	rows      []*saves.Result
	byAccount map[accountKey][]*saves.Result
	wins      map[Group]*standings
	series    map[seriesKey][]*saves.Result
	spellings map[string]string // a player's name as it was first typed, by its folded form

	pending   []saves.Result
	withdrawn map[rowKey]bool // rows that the file is to lose
	postponed []*Account      // wins whose total must wait until the file can be read
	finished  bool            // pending has a win or a game given up
}

type accountKey struct{ player, puzzle string }

func keyOf(r *saves.Result) accountKey { return accountKey{saves.Fold(r.Player), r.Puzzle} }

// NewBook returns the book of a score file. It reads nothing until it is asked something.
func NewBook(file *saves.ScoreFile, tables []*Table) *Book {
	b := &Book{file: file, tables: tables, withdrawn: map[rowKey]bool{}}
	b.load(nil)
	return b
}

// refresh takes in what other shells have written. If it fails, the book stays as it was.
func (b *Book) refresh(thorough bool) error {
	rows, changed, err := b.file.Read(thorough)
	if changed {
		b.load(rows)
	}
	return err
}

func (b *Book) load(rows []*saves.Result) {
	b.rows = nil
	b.byAccount = make(map[accountKey][]*saves.Result, len(rows))
	b.wins = map[Group]*standings{}
	b.series = map[seriesKey][]*saves.Result{}
	b.spellings = map[string]string{}
	for _, r := range rows {
		if len(b.withdrawn) == 0 || !b.withdrawn[rowKeyOf(r)] {
			b.insert(r)
		}
	}
	for _, r := range b.pending {
		b.merge(r)
	}
}

// rowsFor returns what the book has for the player and puzzle of a row. Play goes on while the file
// is out of reach, with what was last read; Flush reports the trouble.
func (b *Book) rowsFor(r *saves.Result) []*saves.Result {
	b.refresh(false)
	return b.byAccount[keyOf(r)]
}

// finishes reports whether a row leaves its player nothing to score for that puzzle in a table. A win
// leaves the puzzle's other versions open, as each has a table of its own.
func finishes(r *saves.Result, table string) bool {
	return r.Outcome == saves.GaveUp || r.Outcome == saves.Won && r.Table == table
}

func isFinished(rows []*saves.Result, table string) bool {
	return slices.ContainsFunc(rows, func(r *saves.Result) bool { return finishes(r, table) })
}

// add records a row, for Flush to write. It returns the book's own copy, or nil if the row's
// puzzle was finished already.
func (b *Book) add(r saves.Result) *saves.Result {
	kept := b.merge(r)
	if kept == nil {
		return nil
	}
	// A run of hints leaves one row to write, not one for each.
	last := len(b.pending) - 1
	if last >= 0 && b.pending[last].Outcome == saves.Open && r.Outcome == saves.Open && sameVisit(&b.pending[last], &r) {
		b.pending = b.pending[:last]
	}
	b.pending = append(b.pending, r)
	b.finished = b.finished || r.Outcome != saves.Open
	return kept
}

func sameVisit(a, b *saves.Result) bool { return a.Visit == b.Visit && keyOf(a) == keyOf(b) }

// merge puts a row among the others. Merging it again changes nothing, so it is safe to repeat a
// write that may or may not have reached the disk.
func (b *Book) merge(r saves.Result) *saves.Result {
	rows := b.byAccount[keyOf(&r)]
	if isFinished(rows, r.Table) {
		return nil
	}
	at := slices.IndexFunc(rows, func(known *saves.Result) bool { return known.Outcome == saves.Open && known.Visit == r.Visit })
	// A win holds the total of all visits. So it can stand in for its own visit's row only if that
	// is the only one.
	if at < 0 || r.Outcome == saves.Won && len(rows) > 1 {
		b.insert(&r)
		return &r
	}
	known := rows[at]
	r.Tally = r.AtLeast(known.Tally)
	*known = r
	b.rank(known)
	return known
}

func (b *Book) insert(r *saves.Result) {
	key := keyOf(r)
	b.rows = append(b.rows, r)
	b.byAccount[key] = append(b.byAccount[key], r)
	if b.spellings[key.player] == "" {
		b.spellings[key.player] = r.Player
	}
	b.rank(r)
}

// Pending reports whether Flush has work to do.
func (b *Book) Pending() bool { return len(b.pending)+len(b.postponed)+len(b.withdrawn) > 0 }

// OwesResult reports whether a finished game's result has yet to be written.
func (b *Book) OwesResult() bool { return b.finished || len(b.postponed) > 0 }

// Flush writes the pending rows, beside any that other shells wrote. Call it inside
// saves.Store.Locked. A file that is damaged or cannot be read is left as it is.
func (b *Book) Flush() error {
	if !b.Pending() {
		return nil
	}
	if err := b.refresh(true); err != nil {
		return err
	}
	postponed := b.postponed
	b.postponed = nil
	for _, account := range postponed {
		account.win()
	}
	if err := b.file.Write(b.rows); err != nil {
		return err
	}
	b.pending = nil
	clear(b.withdrawn)
	b.finished = false
	return nil
}

// Players lists all who have a result. It only feeds suggestions, so it has no error.
func (b *Book) Players() []string {
	b.refresh(false)
	return slices.Collect(maps.Values(b.spellings))
}

// Spelling returns one spelling for all the ways in which a player's name has been typed.
func (b *Book) Spelling(player string) string { return cmp.Or(b.spellings[saves.Fold(player)], player) }
