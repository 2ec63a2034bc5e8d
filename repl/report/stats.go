package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
)

// recentWins is how many wins the chart and the pace cover.
const recentWins = 12

// StatsObject is a player's record, as JSON has it.
type StatsObject struct {
	Player     string         `json:"player"`
	Level      int            `json:"level,omitempty"`
	Wins       int            `json:"wins"`
	Streak     int            `json:"streak"`
	BestStreak int            `json:"best_streak"`
	Kinds      []SeriesObject `json:"kinds"`
}

// SeriesObject is the record at one kind of puzzle. Times are in seconds, to a hundredth.
type SeriesObject struct {
	Table   string    `json:"table"`
	Title   string    `json:"title"`
	Width   int       `json:"width"`
	Height  int       `json:"height"`
	Variant string    `json:"variant,omitempty"`
	Grade   string    `json:"grade,omitempty"`
	Wins    int       `json:"wins"`
	Aided   bool      `json:"aided"`
	Best    float64   `json:"best"`
	Recent  []float64 `json:"recent"`

	MovesPerSecond *float64 `json:"moves_per_second,omitempty"`
	AverageOf5     *float64 `json:"ao5,omitempty"`
	AverageOf12    *float64 `json:"ao12,omitempty"`
}

// Stats lays out a player's record, with a table for each game.
func Stats(player string, stats results.Stats) (StatsObject, []view.Table) {
	object := StatsObject{Player: view.Clean(player), Wins: stats.Wins, Streak: stats.Streak, BestStreak: stats.BestStreak, Kinds: []SeriesObject{}}
	var tables []view.Table
	for i, series := range stats.Series {
		if i == 0 || series.Table != stats.Series[i-1].Table {
			tables = append(tables, statsTable(series.Table))
		}
		table := &tables[len(tables)-1]
		table.Rows = append(table.Rows, statsRow(series))
		object.Kinds = append(object.Kinds, seriesObject(series))
	}
	return object, tables
}

func statsTable(table *results.Table) view.Table {
	columns := []view.Column{{Name: "Puzzle"}, {Name: "Wins", Number: true}, {Name: "Best", Number: true}, {Name: "Last", Number: true}}
	if table.Timed {
		columns = append(columns, view.Column{Name: "Avg 5", Number: true}, view.Column{Name: "Avg 12", Number: true}, view.Column{Name: "Moves/s", Number: true})
	}
	return view.Table{Title: view.Capital(table.Title), Columns: append(columns, view.Column{Name: "Trend"}, view.Column{Minor: true})}
}

func statsRow(s results.Series) []string {
	recent := s.Recent(recentWins)
	row := []string{results.SeriesName(s.Timed[0]), strconv.Itoa(s.Wins), formatTime(s.Table, s.Best()), formatTime(s.Table, recent[len(recent)-1])}
	if s.Table.Timed {
		for _, count := range []int{5, 12} {
			text := "-"
			if mean, enough := s.Average(count); enough {
				text = formatTime(s.Table, mean)
			}
			row = append(row, text)
		}
		row = append(row, fmt.Sprintf("%.2f", s.MovesPerSecond(recentWins)))
	}
	remark := ""
	if s.Aided() {
		remark = "aided"
	}
	return append(row, chart(recent), remark)
}

// chart draws a bar for each time, from the lowest for the best to the highest for the worst.
func chart(times []time.Duration) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	best, worst := slices.Min(times), slices.Max(times)
	drawn := make([]rune, len(times))
	for i, t := range times {
		share := float64(t-best) / float64(max(1, worst-best))
		drawn[i] = bars[int(math.Round(share*float64(len(bars)-1)))]
	}
	return string(drawn)
}

func seriesObject(s results.Series) SeriesObject {
	first := s.Timed[0]
	object := SeriesObject{
		Table: s.Table.Name, Title: view.Capital(s.Table.SeriesTitle(first)), Width: first.Width, Height: first.Height,
		Variant: view.Clean(first.Variant), Grade: view.Clean(first.Grade), Wins: s.Wins, Aided: s.Aided(), Best: exactSeconds(s.Best()),
	}
	for _, t := range s.Recent(recentWins) {
		object.Recent = append(object.Recent, exactSeconds(t))
	}
	if !s.Table.Timed {
		return object
	}
	object.MovesPerSecond = new(math.Round(100*s.MovesPerSecond(recentWins)) / 100)
	if mean, enough := s.Average(5); enough {
		object.AverageOf5 = new(exactSeconds(mean))
	}
	if mean, enough := s.Average(12); enough {
		object.AverageOf12 = new(exactSeconds(mean))
	}
	return object
}

// exactSeconds returns a time in seconds, cut to the hundredths that are shown.
func exactSeconds(t time.Duration) float64 { return float64(t/(10*time.Millisecond)) / 100 }
