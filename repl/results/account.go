package results

import (
	"maps"

	"crosslide/saves"
)

// AidScript is in the tally of a game in which a script made a move.
const AidScript = "script"

// Account is what one player has spent on one puzzle, as one open game sees it: this visit's
// spending, and that of all other visits which its save or the book knows of.
type Account struct {
	// Practice is set when a win would earn nothing, because the player has finished the puzzle
	// before or the game holds another player's moves. Help and a seen answer still go on record.
	Practice bool

	book     *Book
	describe func(saves.Tally) saves.Result
	visit    string
	own      saves.Tally
	others   saves.Visits
	carried  saves.Tally // the total of others
}

// Account opens an account for a visit. describe returns the game's row for a tally, with its player
// and date. A row with no Puzzle is that of an unscored game, of which the book keeps nothing.
func (b *Book) Account(visit string, describe func(saves.Tally) saves.Result) *Account {
	return &Account{book: b, describe: describe, visit: visit, others: saves.Visits{}}
}

// Charge adds to what this visit has spent.
func (a *Account) Charge(t saves.Tally) { a.own = a.own.Plus(t) }

// Total returns all that has been spent.
func (a *Account) Total() saves.Tally { return a.own.Plus(a.carried) }

// Visits returns all that has been spent, in the form that a save keeps.
func (a *Account) Visits() saves.Visits {
	visits := maps.Clone(a.others)
	visits[a.visit] = a.own
	return visits
}

// Include takes in visits from a save.
func (a *Account) Include(visits saves.Visits) {
	for visit, tally := range visits {
		if visit == a.visit {
			a.own = a.own.AtLeast(tally)
		} else {
			a.others[visit] = a.others[visit].AtLeast(tally)
		}
	}
	a.carried = a.others.Total()
}

// Recall takes in what the book knows of the player and the puzzle. It reports whether the puzzle
// can still get a row: it is scored, and the player has not finished it.
func (a *Account) Recall() (open bool) {
	row := a.describe(a.Total())
	return row.Puzzle != "" && a.takeIn(a.book.rowsFor(&row), row.Table)
}

func (a *Account) takeIn(rows []*saves.Result, table string) (open bool) {
	if isFinished(rows, table) {
		a.Practice = true
		return false
	}
	if !a.Practice {
		a.Include(visitsIn(rows))
	}
	return true
}

// visitsIn reads the visits from the rows of one account. A win is the only record of its visit
// if no open row has that visit.
func visitsIn(rows []*saves.Result) saves.Visits {
	visits := saves.Visits{}
	for _, r := range rows {
		if _, known := visits[r.Visit]; !known || r.Outcome == saves.Open {
			visits[r.Visit] = r.Tally
		}
	}
	return visits
}

// Record puts what has been spent in the book.
func (a *Account) Record() {
	if a.Recall() {
		a.recordVisits()
	}
}

func (a *Account) recordVisits() {
	row := a.describe(a.own)
	row.Outcome = saves.Open
	row.Score = 0
	add := func(visit string, tally saves.Tally) {
		row.Visit = visit
		row.Tally = tally
		a.book.add(row)
	}
	// In practice the other visits may be another player's.
	if !a.Practice {
		recorded := visitsIn(a.book.byAccount[keyOf(&row)])
		for visit, tally := range a.others {
			if known, found := recorded[visit]; !found || tally.Time > known.Time || tally.HintCost() > known.HintCost() {
				add(visit, tally)
			}
		}
	}
	add(a.visit, a.own)
}

// Win records a win, and returns its row. For practice it returns nil, and records only that the
// player has now seen the answer. It also returns nil while the score file cannot be read: the file
// may hold more that was spent, so the win waits for the next Flush that can add it all up.
func (a *Account) Win() *saves.Result {
	if a.describe(a.Total()).Puzzle == "" {
		return nil
	}
	if a.book.refresh(false) != nil && !a.Practice {
		a.book.postponed = append(a.book.postponed, a)
		return nil
	}
	return a.win()
}

// win is Win for a book that has just been read.
func (a *Account) win() *saves.Result {
	row := a.describe(a.Total())
	if !a.takeIn(a.book.byAccount[keyOf(&row)], row.Table) {
		return nil
	}
	if a.Practice {
		a.Forfeit()
		return nil
	}
	if len(a.others) > 0 {
		a.recordVisits()
	}
	return a.book.add(a.row(saves.Won))
}

// Forfeit records that the player has given the puzzle up or seen its answer. From then on every
// game of it is practice.
func (a *Account) Forfeit() {
	row := a.row(saves.GaveUp)
	row.Score = 0
	if row.Puzzle != "" && !isFinished(a.book.rowsFor(&row), row.Table) {
		a.book.add(row)
	}
}

// Finished reports whether the book has the puzzle as won or given up.
func (a *Account) Finished() bool {
	row := a.describe(a.Total())
	return isFinished(a.book.rowsFor(&row), row.Table)
}

func (a *Account) row(outcome saves.Outcome) saves.Result {
	row := a.describe(a.Total())
	row.Tally = a.Total()
	row.Outcome = outcome
	row.Visit = a.visit
	return row
}
