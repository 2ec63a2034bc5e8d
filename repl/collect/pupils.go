package collect

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/results"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// Naming says where pupils' names come from. With none, a pupil has the name that they played under.
type Naming string

// The words of names=.
const (
	ByFile   Naming = "files"
	ByFolder Naming = "folders"
)

// nameFor returns the name of a file's pupil. A whole data folder goes by its own name either way, since
// the files and folders in it were named by the program.
func (n Naming) nameFor(file File, playedAs string) (string, error) {
	name := filepath.Base(file.source)
	switch {
	case n == "":
		return playedAs, nil
	case n == ByFolder && !file.inDataFolder:
		name = filepath.Base(filepath.Dir(file.source))
	}
	name = strings.TrimSpace(name)
	if err := saves.CheckName(name); err != nil || name == "." {
		return "", fmt.Errorf("names=%s gives %q, which cannot be a pupil's name", n, name)
	}
	return name, nil
}

// Enter puts the wins in the book, and counts what became of them. It first
// finds the works that clash, of which none is entered: only the teacher knows whose they are.
func Enter(book *results.Book, works []*Work) (map[results.Entered]int, error) {
	findClashes(works)
	var winners []*Work
	var wins []*saves.Result
	for _, w := range works {
		if w.Won() && !w.Clash {
			winners = append(winners, w)
			wins = append(wins, &w.Result)
		}
	}
	fates, err := book.Enter(wins)
	counts := map[results.Entered]int{}
	for i, fate := range fates {
		counts[fate]++
		switch fate {
		case results.Seen:
			winners[i].Practice = true
		case results.Second:
			winners[i].Clash = true
		}
	}
	for _, w := range works {
		w.Player = book.Spelling(w.Player)
	}
	return counts, err
}

// findClashes finds each name under which one puzzle has several plays, and each play that has several names.
func findClashes(works []*Work) {
	byName, byVisit := map[[3]string][]*Work{}, map[[3]string][]*Work{}
	for _, w := range works {
		if w.Puzzle != "" && !w.Practice && (w.Touched || w.Set != nil) {
			name, visit := [3]string{w.Table, w.Puzzle, saves.Fold(w.Player)}, [3]string{w.Table, w.Puzzle, w.Visit}
			byName[name] = append(byName[name], w)
			if w.Won() {
				byVisit[visit] = append(byVisit[visit], w)
			}
		}
	}
	for _, groups := range []map[[3]string][]*Work{byName, byVisit} {
		for _, group := range groups {
			isLast := func(last *Work) bool { return !slices.ContainsFunc(group, last.cannotFollow) }
			clash := !slices.ContainsFunc(group, isLast)
			for _, w := range group {
				w.Clash = w.Clash || clash
			}
		}
	}
}

// cannotFollow reports whether a work is anything but the same pupil's later copy of another, as when they
// hand in twice, or go on at home. One player's games in one data folder always go together.
func (w *Work) cannotFollow(earlier *Work) bool {
	switch {
	case saves.Fold(w.Player) != saves.Fold(earlier.Player):
		return true
	case w.source == earlier.source && w.playedAs == earlier.playedAs:
		return false
	case earlier.State.Over():
		return w.Visit != earlier.Visit
	}
	_, follows := w.visits[earlier.Visit]
	return !follows
}

// ByPupil groups works by pupil, in their order. Of several copies of one game it keeps the furthest along.
// Where a name clashes, each source is taken to be a pupil.
func ByPupil(works []*Work) (pupils [][]*Work) {
	clashes := map[string]bool{}
	for _, w := range works {
		clashes[saves.Fold(w.Player)] = clashes[saves.Fold(w.Player)] || w.Clash
	}
	places := map[[2]string]int{}
	for _, w := range works {
		pupil := [2]string{saves.Fold(w.Player)}
		if clashes[pupil[0]] {
			pupil[1] = w.source
		}
		if w.Err != nil {
			continue
		}
		if _, known := places[pupil]; !known {
			places[pupil] = len(pupils)
			pupils = append(pupils, nil)
		}
		own := &pupils[places[pupil]]
		if at := slices.IndexFunc(*own, func(other *Work) bool { return other.id == w.id }); at < 0 {
			*own = append(*own, w)
		} else if other := (*own)[at]; cmp.Or(workspace.Worth(w.State, w.Practice)-workspace.Worth(other.State, other.Practice), w.steps-other.steps) > 0 {
			(*own)[at] = w
		}
	}
	return pupils
}
