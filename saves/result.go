package saves

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

// Outcome is what a row of the score file says.
type Outcome string

// The outcomes. An Open row holds what one visit to an unfinished puzzle has spent.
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
	Variant       string // a shape or a goal that is ranked apart; empty for the usual one
	Seed          string // empty for a puzzle that was typed in
	Puzzle        string // the same for every game of one puzzle
	Visit         string // the visit that the row comes from; its column is called game
}

// columns is the layout of a row: the field that each of columnNames holds.
func (r *Result) columns() [len(columnNames)]any {
	return [...]any{
		&r.Date, &r.Player, (*string)(&r.Outcome), &r.Table, &r.Score, &r.Moves, &r.Time, &r.Hints, &r.Aids,
		&r.Width, &r.Height, &r.Low, &r.High, &r.Grade, &r.Rules, &r.Seed, &r.Puzzle, &r.Visit,
		&r.Nudges, &r.Followed, &r.Variant,
	}
}

var columnNames = [...]string{
	"date", "player", "outcome", "table", "score", "moves", "time", "hints", "aids",
	"width", "height", "low", "high", "grade", "rules", "seed", "puzzle", "game",
	"nudges", "followed", "variant",
}

// columnCounts says how many of the columns each format has.
var columnCounts = [Format + 1]int{1: 18, 2: len(columnNames), 3: len(columnNames)}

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
	columns := r.columns()
	for i, field := range columns[:len(cells)] {
		var err error
		switch field := field.(type) {
		case *string:
			*field = cells[i]
			if strings.Contains(cells[i], `\`) {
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
