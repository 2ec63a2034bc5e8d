package web

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// scoreWords returns the scores command that the filters of the scores dialog stand for.
func scoreWords(form gamepage.Form) []string {
	words := []string{"scores", form.Get("game"), form.Get("size"), form.Get("sort"), form.Option("seed")}
	switch form.Get("show") {
	case "mine":
		return append(words, "all", form.Option("player"))
	case "all":
		return append(words, "all")
	}
	return words
}

// scoreFilter is a menu of the scores dialog. Its first choice lets everything through.
type scoreFilter struct {
	Name, Label string
	Choices     []gamepage.Choice
}

// ScoreFilters returns the menus that narrow the score tables. They stay as they are while the dialog is
// open, so the sizes are those of all results.
func (s *screen) ScoreFilters() []scoreFilter {
	games := scoreFilter{"game", "Game", []gamepage.Choice{{Text: "Every game"}}}
	sizes := scoreFilter{"size", "Size", []gamepage.Choice{{Text: "Every size"}}}
	sorts := scoreFilter{"sort", "Grade, shape or goal", []gamepage.Choice{{Text: "Every kind"}}}
	add := func(filter *scoreFilter, value, text string) {
		choice := gamepage.Choice{Value: value, Text: view.Capital(text)}
		if !slices.Contains(filter.Choices, choice) {
			filter.Choices = append(filter.Choices, choice)
		}
	}
	for _, kind := range s.server.shell.Kinds {
		for _, table := range kind.Tables {
			add(&games, table.Name, table.Title)
			for _, word := range table.Words {
				add(&sorts, word, strings.ReplaceAll(word, "-", " "))
			}
		}
	}
	for _, result := range slices.Concat(slices.Collect(maps.Values(s.Reply.Scores))...) {
		size := fmt.Sprintf("%vx%v", result.(map[string]any)["width"], result.(map[string]any)["height"])
		add(&sizes, size, size)
	}
	slices.SortFunc(sizes.Choices, func(a, b gamepage.Choice) int {
		return cmp.Or(len(a.Value)-len(b.Value), cmp.Compare(a.Value, b.Value))
	})
	return []scoreFilter{games, sizes, sorts}
}

// point is a time in a chart that is 100 wide and 30 high. A faster time is lower.
type point struct{ X, Y float64 }

// Figures returns the numbers in each row of the reply's tables, each with its heading.
func (s *screen) Figures() (rows [][][2]string) {
	for _, table := range s.Reply.Tables {
		for _, row := range table.Rows {
			var figures [][2]string
			for i, column := range table.Columns {
				if column.Number {
					figures = append(figures, [2]string{column.Name, row[i]})
				}
			}
			rows = append(rows, figures)
		}
	}
	return rows
}

func chart(seconds []float64) (points []point) {
	best := slices.Min(seconds)
	spread := max(slices.Max(seconds)-best, 0.01)
	for i, taken := range seconds {
		points = append(points, point{100 * (float64(i) + 0.5) / float64(len(seconds)), 27 - 24*(taken-best)/spread})
	}
	return points
}
