package saves

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

// Outcome is how a player's game of a puzzle stands.
type Outcome string

// The outcomes. Open is a game left unfinished.
const (
	Won    Outcome = "won"
	GaveUp Outcome = "gave up"
	Open   Outcome = "open"
)

// Result is a row of the score file. A game fills in the fields that it has a use for.
type Result struct {
	Date    time.Time
	Player  string
	Outcome Outcome
	Table   string // the score table that it competes in
	Score   int
	Moves   int
	Tally
	Width, Height int
	Low, High     int
	Grade         string
	Rules         string
	Seed          string
	Puzzle        string // the same for every game of one puzzle
	Game          string // the game's Header.ID
}

// Closes reports whether, after this result, its player's games of its puzzle in a table are practice.
// A win leaves the puzzle's other versions open, as each has a table of its own.
func (r *Result) Closes(table string) bool {
	return r.Outcome == GaveUp || r.Outcome == Won && r.Table == table
}

// columns is the layout of a row: the field that each of columnNames holds.
func (r *Result) columns() [len(columnNames)]any {
	return [...]any{
		&r.Date, &r.Player, (*string)(&r.Outcome), &r.Table, &r.Score, &r.Moves, &r.Time, &r.Hints, &r.Aids,
		&r.Width, &r.Height, &r.Low, &r.High, &r.Grade, &r.Rules, &r.Seed, &r.Puzzle, &r.Game,
	}
}

var columnNames = [...]string{
	"date", "player", "outcome", "table", "score", "moves", "time", "hints", "aids",
	"width", "height", "low", "high", "grade", "rules", "seed", "puzzle", "game",
}

// format writes the row's cells. Texts carry Go escapes, which keep out what YAML would stumble on.
func (r *Result) format(cells []string) {
	for i, field := range r.columns() {
		switch field := field.(type) {
		case *string:
			quoted := strconv.Quote(*field)
			cells[i] = quoted[1 : len(quoted)-1]
		case *int:
			cells[i] = strconv.Itoa(*field)
		case *time.Duration:
			cells[i] = field.String()
		case *time.Time:
			cells[i] = field.UTC().Format(time.RFC3339)
		case *[]string:
			cells[i] = strings.Join(*field, " ")
		}
	}
}

func (r *Result) parse(cells []string) error {
	for i, field := range r.columns() {
		var err error
		switch field := field.(type) {
		case *string:
			if *field = cells[i]; strings.Contains(cells[i], `\`) {
				*field, err = strconv.Unquote(`"` + cells[i] + `"`)
			}
		case *int:
			*field, err = strconv.Atoi(cells[i])
		case *time.Duration:
			*field, err = time.ParseDuration(cells[i])
		case *time.Time:
			*field, err = time.Parse(time.RFC3339, cells[i])
		case *[]string:
			*field = strings.Fields(cells[i])
		}
		if err != nil {
			return errors.New("its " + columnNames[i] + " cannot be read")
		}
	}
	if r.Outcome != Won && r.Outcome != GaveUp && r.Outcome != Open || r.check() != nil {
		return errors.New("its outcome, time or hints make no sense")
	}
	return nil
}
