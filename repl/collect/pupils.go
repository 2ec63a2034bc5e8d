package collect

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/results"
	"crosslide/saves"
)

// NamePupils sets each work's Player to its pupil's name. That is the name under which it was played,
// unless several pupils used that name: it is a login that a class shares, or two of them played one
// puzzle separately. Then they are named after what they handed in.
func NamePupils(works []*Work) {
	type nameAndPuzzle struct{ name, puzzle string }
	groups := map[nameAndPuzzle][]*Work{}
	for _, w := range works {
		if w.Err == nil && !w.Practice {
			key := nameAndPuzzle{saves.Fold(w.playedAs), w.Puzzle}
			groups[key] = append(groups[key], w)
		}
	}
	// Files are compared puzzle by puzzle, so that round1/ann and round2/ann both give ann. A data
	// folder is in many groups, and takes its label from the largest.
	type nameAndSource struct{ name, source string }
	labelOf := map[nameAndSource]string{}
	largestFirst := func(a, b []*Work) int { return cmp.Or(len(b)-len(a), strings.Compare(a[0].Name, b[0].Name)) }
	for _, group := range slices.SortedFunc(maps.Values(groups), largestFirst) {
		if !saves.IsSharedLogin(group[0].playedAs) && !playedSeparately(group) {
			continue
		}
		for source, label := range labels(group) {
			key := nameAndSource{saves.Fold(group[0].playedAs), source}
			labelOf[key] = cmp.Or(labelOf[key], label)
		}
	}
	for _, w := range works {
		label := labelOf[nameAndSource{saves.Fold(w.playedAs), w.source}]
		if label != "" || saves.IsSharedLogin(w.playedAs) {
			w.Player = w.nameAfter(cmp.Or(label, filepath.Base(w.source)))
		}
	}
}

// playedSeparately reports whether works of one puzzle hold more than one line of play.
func playedSeparately(works []*Work) bool {
	first := works[0]
	return first.Puzzle != "" && slices.ContainsFunc(works, func(w *Work) bool {
		return w.source != first.source && !w.continues(first) && !first.continues(w)
	})
}

// continues reports whether a work could be a later copy of another, as when a pupil hands in twice.
func (w *Work) continues(earlier *Work) bool {
	return w.visits.Cover(earlier.visits) && (!earlier.State.Over() || w.Visit == earlier.Visit)
}

// labels gives each of the works' sources the shortest name that tells it from the others: ann for
// in/ann, and also for ann/homework beside ben/homework.
func labels(works []*Work) map[string]string {
	// What is left of each source once the ending that all of them share is taken off.
	rests := map[string]string{}
	for _, w := range works {
		rests[w.source] = w.source
	}
	for len(rests) > 1 && len(countEndings(rests, 1)) == 1 && filepath.Dir(rests[works[0].source]) != rests[works[0].source] {
		for source, rest := range rests {
			rests[source] = filepath.Dir(rest)
		}
	}
	const longestLabel = 4 // in folders; Enter numbers any that are still alike
	found := map[string]string{}
	for length := 1; len(found) < len(rests); length++ {
		uses := countEndings(rests, length)
		for source, rest := range rests {
			label := ending(rest, length)
			if found[source] == "" && (uses[saves.Fold(label)] == 1 || length == longestLabel) {
				found[source] = cmp.Or(label, rest)
			}
		}
	}
	return found
}

func countEndings(paths map[string]string, length int) map[string]int {
	uses := map[string]int{}
	for _, path := range paths {
		uses[saves.Fold(ending(path, length))]++
	}
	return uses
}

// ending returns the last parts of a path.
func ending(path string, length int) string {
	parts := strings.Split(filepath.ToSlash(path), "/")
	return strings.Join(parts[max(0, len(parts)-length):], "/")
}

// nameAfter returns the pupil's name for a label. The name that was played under stays in it if that
// says something which the label does not.
func (w *Work) nameAfter(label string) string {
	if !saves.IsSharedLogin(w.playedAs) && !strings.Contains(saves.Fold(label), saves.Fold(w.playedAs)) {
		label = fmt.Sprintf("%s (%s)", w.playedAs, label)
	}
	// The end is kept, since that is where the names of files differ.
	letters := []rune(label)
	letters = letters[max(0, len(letters)-saves.MaxNameLength):]
	for i, letter := range letters {
		if letter != ' ' && saves.CheckName(string(letter)) != nil {
			letters[i] = '?'
		}
	}
	return cmp.Or(strings.TrimSpace(string(letters)), "?")
}

// Enter puts the wins in the book, and returns how many were not there yet. A win that is there
// already keeps the name under which it stands.
func Enter(book *results.Book, works []*Work) (entered int, err error) {
	winners, err := book.Winners()
	if err != nil {
		return 0, err
	}
	// Those who played under their own names go first, so that no name made from a file takes theirs.
	ordered := slices.Clone(works)
	slices.SortStableFunc(ordered, func(a, b *Work) int { return cmp.Compare(a.renamed(), b.renamed()) })
	for _, w := range ordered {
		if w.Won() && w.enter(book, winners) {
			entered++
		}
		w.Player = book.Spelling(w.Player)
	}
	return entered, nil
}

func (w *Work) renamed() int {
	if w.Player == w.playedAs {
		return 0
	}
	return 1
}

func (w *Work) enter(book *results.Book, winners results.Winners) (isNew bool) {
	if name, known := winners.Of(&w.Result); known {
		w.Player = name
		return false
	}
	// The book may have the win from when it was played, in this very data folder.
	played := w.Result
	played.Visit = w.playedVisit
	if name, known := winners.Of(&played); known && saves.Fold(name) == saves.Fold(w.playedAs) {
		w.Player = name
		return false
	}
	// If someone of this name was collected earlier, more of the path tells the two apart.
	for attempt := 1; !book.Enter(w.Result); attempt++ {
		label := ending(w.source, min(attempt, 2))
		if attempt > 2 {
			label += fmt.Sprint(" ", attempt-1)
		}
		w.Player = w.nameAfter(label)
	}
	winners.Note(&w.Result)
	return true
}
