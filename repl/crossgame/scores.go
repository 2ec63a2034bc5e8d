package crossgame

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// The variants that are ranked apart from the plain grid. Score files hold these words.
const (
	crosswordVariant = "crossword"
	bankVariant      = "bank"
)

func variant(p *cross.Puzzle) string {
	switch {
	case !p.IsGrid():
		return crosswordVariant
	case p.Bank != nil:
		return bankVariant
	}
	return ""
}

// rulesInWords puts a result's range and option words as the line above a board would.
func rulesInWords(cell string) string {
	numbers, words, _ := strings.Cut(cell, " ")
	parts := []string{strings.Replace(numbers, "..", " to ", 1)}
	o, _ := options.Parse(strings.Fields(words)) // Result wrote them.
	if o.Distinct {
		parts = append(parts, "none twice")
	}
	if o.Programmer || o.Ops != nil {
		parts = append(parts, "signs "+crossboard.Typeset(options.Symbols(o.Rules().Operators())))
	}
	usual := ", " + crossboard.DescribeArithmetic(cross.Classic{})
	return strings.Join(parts, ", ") + strings.TrimPrefix(", "+crossboard.DescribeArithmetic(o.Rules()), usual)
}

func scoreTable() *results.Table {
	numbers := func(r *saves.Result) string { return cross.Range{Low: r.Low, High: r.High}.Format(10) }
	return &results.Table{
		Name: kindName, Title: title, Limit: 10, Words: slices.Concat(cross.GradeNames, []string{crosswordVariant, bankVariant}),
		Compare: func(a, b *saves.Result) int { return cmp.Or(b.Score-a.Score, cmp.Compare(a.Time, b.Time)) },
		Columns: []view.Column{
			{Name: "Score", Number: true}, {Name: "Grade"}, {Name: "Rules", OnPage: rulesInWords}, {Name: "Time"},
			{Name: "Hints", Number: true}, {Name: "Flags", Minor: true},
		},
		Row: func(r *saves.Result) []string {
			return []string{
				strconv.Itoa(r.Score), r.Grade, strings.TrimSpace(numbers(r) + " " + r.Rules), view.Clock(r.Time),
				view.HintCount(r.HintCost()), view.OnOff(r.Used(aidFlagging)),
			}
		},
		Fields: func(r *saves.Result, object map[string]any) {
			object["score"] = r.Score
			object["size"] = r.Width
			object["grade"] = view.Clean(r.Grade)
			object["low"], object["high"] = r.Low, r.High
			object["range"] = numbers(r)
			object["flagging"] = r.Used(aidFlagging)
			object["rules"] = view.Clean(r.Rules)
		},
	}
}
