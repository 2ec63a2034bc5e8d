package collect

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/results"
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

// Enter puts the wins in the book, and returns how many were not there yet under their names. It first
// finds the works that clash, of which none is entered: only the teacher knows whose they are.
func Enter(book *results.Book, works []*Work, naming Naming) (entered int, err error) {
	findClashes(works)
	var winners []*Work
	var wins []*saves.Result
	for _, w := range works {
		if w.Won() && !w.Clash {
			winners = append(winners, w)
			wins = append(wins, &w.Result)
		}
	}
	fates, err := book.Enter(wins, naming != "")
	for i, fate := range fates {
		switch fate {
		case results.New:
			entered++
		case results.Seen:
			winners[i].Practice = true
		case results.Second:
			winners[i].Clash = true
		}
	}
	for _, w := range works {
		w.Player = book.Spelling(w.Player)
	}
	return entered, err
}

// findClashes finds each name under which one puzzle has more than one line of play.
func findClashes(works []*Work) {
	plays := map[[3]string][]*Work{}
	for _, w := range works {
		if w.Puzzle != "" && !w.Practice && w.touched {
			key := [3]string{saves.Fold(w.Player), w.Table, w.Puzzle}
			plays[key] = append(plays[key], w)
		}
	}
	for _, group := range plays {
		latest := slices.MaxFunc(group, func(a, b *Work) int { return cmp.Or(len(a.visits)-len(b.visits), cmp.Compare(a.Time, b.Time)) })
		clash := slices.ContainsFunc(group, func(w *Work) bool { return w.source != latest.source && !latest.continues(w) })
		for _, w := range group {
			w.Clash = clash
		}
	}
}

// continues reports whether a work could be a later copy of another, as when a pupil hands in twice.
func (w *Work) continues(earlier *Work) bool {
	return w.visits.Cover(earlier.visits) && (!earlier.State.Over() || w.Visit == earlier.Visit)
}
