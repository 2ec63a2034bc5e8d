package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl/collect"
	"crosslide/repl/view"
	"crosslide/saves"
)

// MarkBooks returns a table for each set of homework among the works. class may list pupils who have no work.
func MarkBooks(works []*collect.Work, class []string) (tables []view.Table) {
	sets := map[saves.Set][]*collect.Work{}
	for _, w := range works {
		if w.Set != nil {
			key := saves.Set{ID: w.Set.ID, Of: w.Set.Of}
			sets[key] = append(sets[key], w)
		}
	}
	byTitle := func(a, b []*collect.Work) int {
		return cmp.Or(cmp.Compare(a[0].Set.Title, b[0].Set.Title), cmp.Compare(a[0].Set.ID, b[0].Set.ID))
	}
	for _, set := range slices.SortedFunc(maps.Values(sets), byTitle) {
		tables = append(tables, markBook(set[0].Set, set, class))
	}
	return tables
}

func markBook(set *saves.Set, works []*collect.Work, class []string) view.Table {
	key := "help: won with hints or flags; -: untouched"
	table := view.Table{Tight: true, Columns: []view.Column{{Name: "Pupil", Least: 20}}} // Eight puzzles then fit in 80 columns.
	for number := range set.Of {
		table.Columns = append(table.Columns, view.Column{Name: strconv.Itoa(number + 1)})
	}
	table.Columns = append(table.Columns, view.Column{Name: "Wrong", Number: true}, view.Column{Name: "Flags"})
	for _, pupil := range collect.ByPupil(works) {
		row := slices.Repeat([]string{"-"}, 1+set.Of)
		row[0] = pupil[0].Player
		wrong, flags := 0, ""
		for _, w := range pupil {
			row[w.Set.Number] = outcomeOf(w)
			wrong += w.WrongTries()
			if w.Used(saves.Flagging) {
				flags = "on"
			}
			if w.Clash {
				row[0], table.Columns[0].Least = pupilOf(w), 0 // A path must stay whole.
			}
		}
		table.Rows = append(table.Rows, append(row, strconv.Itoa(wrong), flags))
	}
	missing, _ := collect.Absent(class, works)
	for _, name := range missing {
		table.Rows = append(table.Rows, slices.Concat([]string{name}, slices.Repeat([]string{"none"}, set.Of), []string{"", ""}))
	}
	if len(missing) > 0 {
		key += "; none: not handed in"
	}
	table.Title = fmt.Sprintf("%s (%s)", view.Clean(set.Title), key)
	return table
}

func outcomeOf(w *collect.Work) string {
	switch {
	case !w.Touched:
		return "-"
	case !w.State.Over():
		return "begun"
	case w.State != view.Solved:
		return "quit"
	case w.Practice:
		return "seen"
	case w.Helped() || w.Used(saves.Flagging):
		return "help"
	}
	return "won"
}

// commonest returns what most pupils have in common, the commonest first, and how many have each.
// found lists what one work shows.
func commonest(pupils [][]*collect.Work, most int, found func(*collect.Work) []string) (findings []string, counts map[string]int) {
	counts = map[string]int{}
	for _, works := range pupils {
		var own []string
		for _, w := range works {
			own = append(own, found(w)...)
		}
		for _, what := range slices.Compact(slices.Sorted(slices.Values(own))) {
			counts[what]++
		}
	}
	delete(counts, "")
	findings = slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], len(a)-len(b), cmp.Compare(a, b))
	})
	return findings[:min(len(findings), most)], counts
}

// ToTeach returns at most five lines on what to teach next. Each counts pupils, and says only what their moves show.
func ToTeach(works []*collect.Work) (lines []string) {
	pupils := collect.ByPupil(works)
	// A guess may fit a slip by chance, so the teacher is also told how many of all the wrong tries do.
	fitting, all := map[string]int{}, 0
	for _, w := range slices.Concat(pupils...) {
		for _, try := range w.Tries {
			fitting[try.Slip] += try.Wrong
			all += try.Wrong
		}
	}
	slips, counts := commonest(pupils, 3, (*collect.Work).Slips)
	for _, slip := range slips {
		lines = append(lines, fmt.Sprintf("%s: fits %d of %d wrong tries, by %s.", view.Capital(slip), fitting[slip], all, view.Count(counts[slip], "pupil")))
	}
	facts, counts := commonest(pupils, 3, func(w *collect.Work) (facts []string) {
		for _, try := range w.Tries {
			facts = append(facts, try.Fact)
		}
		return facts
	})
	for i, fact := range facts {
		facts[i] = fmt.Sprintf("%s (%s)", fact, view.Count(counts[fact], "pupil"))
	}
	if len(facts) > 0 {
		lines = append(lines, "Facts that most got wrong: "+strings.Join(facts, ", ")+".")
	}
	puzzles, counts := commonest(pupils, 1, func(w *collect.Work) []string {
		if w.Set == nil || w.Hints == 0 && w.Tries == nil && outcomeOf(w) != "quit" {
			return nil
		}
		return []string{fmt.Sprintf("puzzle %d of %s", w.Set.Number, w.Set.Title)}
	})
	for _, puzzle := range puzzles {
		lines = append(lines, fmt.Sprintf("Most stuck on %s: %s went wrong, took hints or quit.", puzzle, view.Count(counts[puzzle], "pupil")))
	}
	return lines
}
