package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// ScoreRequest is what the verb scores asks for.
type ScoreRequest struct {
	results.Query
	Player string // if set, only this player's rows are shown, each with its place among all
	All    bool   // show more than each table's top rows
}

func (q ScoreRequest) shows(player string) bool {
	return q.Player == "" || saves.Fold(player) == saves.Fold(q.Player)
}

// ScoreReport is the score tables in each of their forms.
type ScoreReport struct {
	Tables       []view.Table
	Objects      map[string][]any // for JSON, by the table's name
	Totals       []TotalObject
	Found, Shown int

	book *results.Book
	zone *time.Location
	rows []placed // all that were found, for Sheet
}

// placed is a result or a total, with its place.
type placed struct {
	*saves.Result
	table  *results.Table
	place  int
	rounds int // of a total
}

// TotalObject is a player's total in a contest, as JSON has it.
type TotalObject struct {
	Table    string `json:"table"`
	Place    int    `json:"place"`
	Player   string `json:"player"`
	Rounds   int    `json:"rounds"`
	Score    int    `json:"score"`
	Seconds  int    `json:"seconds"`
	Hints    int    `json:"hints"`
	Scripted bool   `json:"scripted"`
}

// Scores makes the report. Dates are shown in the given time zone.
func Scores(book *results.Book, request ScoreRequest, zone *time.Location) (*ScoreReport, error) {
	rankings, err := book.Rankings(request.Query)
	if err != nil {
		return nil, err
	}
	r := &ScoreReport{Objects: map[string][]any{}, book: book, zone: zone}
	for _, table := range book.Tables() {
		r.Objects[table.Name] = []any{}
	}
	for _, ranking := range rankings {
		r.addRanking(ranking, request)
	}
	if request.Seed != "" {
		for _, table := range book.Tables() {
			r.addTotals(table, request.Totals(table, rankings), request)
		}
	}
	return r, nil
}

var placeColumns = []view.Column{{Name: "#", Number: true}, {Name: "Player"}}

func (r *ScoreReport) addRanking(ranking results.Ranking, request ScoreRequest) {
	table := ranking.Table
	first := ranking.Wins[0]
	shown := view.Table{
		Title:   view.Capital(table.GroupTitle(first)),
		Columns: slices.Concat(placeColumns, table.Columns, []view.Column{{Name: "Date", Minor: true}, {}}),
	}
	if request.Seed != "" {
		shown.Title = view.Capital(table.SeriesTitle(first)) + ", seed " + view.Clean(first.Seed)
	}
	for i, win := range ranking.Wins {
		if !request.shows(win.Player) {
			continue
		}
		row := placed{Result: win, table: table, place: i + 1}
		r.Found++
		r.rows = append(r.rows, row)
		if request.All || len(shown.Rows) < table.Limit {
			r.Shown++
			shown.Rows = append(shown.Rows, slices.Concat(r.placeCells(row), table.Row(win), []string{win.Date.In(r.zone).Format(time.DateOnly), row.marks()}))
			r.Objects[table.Name] = append(r.Objects[table.Name], r.object(row))
		}
	}
	if len(shown.Rows) > 0 {
		r.Tables = append(r.Tables, shown)
	}
}

func (r *ScoreReport) placeCells(row placed) []string {
	return []string{strconv.Itoa(row.place), r.book.Spelling(row.Player)}
}

func (p placed) marks() string { return strings.Join(p.table.Marks(p.Result), ", ") }

func (r *ScoreReport) object(row placed) map[string]any {
	object := map[string]any{
		"place": row.place, "player": view.Clean(r.book.Spelling(row.Player)), "date": row.Date.In(r.zone).Format(time.RFC3339),
		"width": row.Width, "height": row.Height, "seed": view.Clean(row.Seed),
		"seconds": int(row.Time / time.Second), "milliseconds": row.Time.Milliseconds(), "hints": row.Hints,
		"scripted": results.Scripted(row.Result), "typed": results.Typed(row.Result),
	}
	if row.Variant != "" {
		object["variant"] = view.Clean(row.Variant)
	}
	if row.table.Fields != nil {
		row.table.Fields(row.Result, object)
	}
	return object
}

func (r *ScoreReport) addTotals(table *results.Table, totals []*results.Total, request ScoreRequest) {
	measure, amount := "Score", func(t *results.Total) int { return t.Score }
	if table.Timed {
		measure, amount = "Moves", func(t *results.Total) int { return t.Moves }
	}
	shown := view.Table{
		Title: fmt.Sprintf("%s, all rounds of %s", view.Capital(table.Title), view.Clean(request.Seed)),
		Columns: slices.Concat(placeColumns, []view.Column{
			{Name: "Rounds", Number: true}, {Name: measure, Number: true}, {Name: "Time", Number: true}, {Name: "Hints", Number: true}, {},
		}),
	}
	for i, total := range totals {
		if !request.shows(total.Player) {
			continue
		}
		row := placed{&total.Result, table, i + 1, total.Rounds}
		r.rows = append(r.rows, row)
		shown.Rows = append(shown.Rows, append(r.placeCells(row),
			strconv.Itoa(total.Rounds), strconv.Itoa(amount(total)), formatTime(table, total.Time), strconv.Itoa(total.Hints), row.marks()))
		r.Totals = append(r.Totals, TotalObject{
			Table: table.Name, Place: row.place, Player: view.Clean(r.book.Spelling(total.Player)), Rounds: total.Rounds,
			Score: total.Score, Seconds: int(total.Time / time.Second), Hints: total.Hints, Scripted: results.Scripted(row.Result),
		})
	}
	if len(shown.Rows) > 0 {
		r.Tables = append(r.Tables, shown)
	}
}

func formatTime(table *results.Table, t time.Duration) string {
	if table.Timed {
		return view.Stopwatch(t)
	}
	return view.Clock(t)
}

// Sheet returns a heading and every row that was found, with the same columns for all games.
func (r *ScoreReport) Sheet() Sheet {
	sheet := newSheet("table", "seed", "place", "player", "score", "seconds", "moves", "hints", "rules", "marked", "date")
	for _, row := range r.rows {
		title := view.Capital(row.table.SeriesTitle(row.Result))
		date := dateCell(row.Date.In(r.zone))
		if row.rounds > 0 {
			title = fmt.Sprintf("%s, total of %s", view.Capital(row.table.Title), view.Count(row.rounds, "round"))
			date = Cell{}
		}
		score, elapsed := numberCell(row.Score), clockCell(row.Time)
		if row.table.Timed {
			score, elapsed = Cell{}, stopwatchCell(row.Time)
		}
		sheet = append(sheet, []Cell{
			textCell(title), textCell(row.Seed), numberCell(row.place), textCell(r.book.Spelling(row.Player)), score, elapsed,
			numberCell(row.Moves), numberCell(row.Hints), textCell(row.Rules), textCell(row.marks()), date,
		})
	}
	return sheet
}
