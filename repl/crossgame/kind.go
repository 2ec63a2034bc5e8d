// Package crossgame puts Cross Numbers in the shell: its verbs, help, view, save and score table.
package crossgame

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

const (
	kindName              = "cross"
	title                 = "Cross Numbers"
	group    interp.Group = title
)

// Kind returns the game as the shell takes it.
func Kind() *repl.Kind {
	return &repl.Kind{
		Name: kindName, Title: title, Group: group, Begin: "new",
		Verbs: verbs(), Topics: topics, Tables: []repl.ScoreTable{scoreTable()},
		IsMove:   func(word string) bool { return word != "" && strings.ContainsRune("0123456789", rune(word[0])) },
		MoveVerb: "set", CompleteHint: completeSquare(isEmpty),
		Load: load,
	}
}

func scoreTable() repl.ScoreTable {
	numbers := func(r *saves.Result) string { return cross.Range{Low: r.Low, High: r.High}.Format(10) }
	return repl.ScoreTable{
		Name: kindName, Title: title, Limit: 10,
		Compare: func(a, b *saves.Result) int { return cmp.Or(b.Score-a.Score, cmp.Compare(a.Time, b.Time)) },
		Columns: []view.Column{
			{Name: "Score", Number: true}, {Name: "Size"}, {Name: "Range"}, {Name: "Grade"}, {Name: "Time"},
			{Name: "Hints", Number: true}, {Name: "Flags"},
		},
		Row: func(r *saves.Result) []string {
			return []string{
				strconv.Itoa(r.Score), fmt.Sprintf("%dx%d", r.Width, r.Height), numbers(r), r.Grade, view.Clock(r.Time),
				strconv.Itoa(r.Hints), view.OnOff(r.Used(aidFlagging)),
			}
		},
		Fields: func(r *saves.Result, object map[string]any) {
			object["score"], object["size"], object["grade"] = r.Score, r.Width, view.Clean(r.Grade)
			object["low"], object["high"], object["range"] = r.Low, r.High, numbers(r)
			object["flagging"], object["rules"] = r.Used(aidFlagging), view.Clean(r.Rules)
		},
	}
}
