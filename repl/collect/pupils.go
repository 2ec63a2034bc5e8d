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

// sharedLogins are names under which a whole class logs in, and which so name nobody.
var sharedLogins = []string{"student", "pupil", "learner", "user", "guest", "player", "class", "admin", "administrator", "root", "pi"}

// Enter gives each work its pupil's name, and puts the wins in the book. It returns how many were
// not there yet. teacher is the name of the player who is collecting.
func Enter(book *results.Book, works []*Work, teacher string) (entered int, err error) {
	winners, err := book.Winners()
	if err != nil {
		return 0, err
	}
	byPlayer := map[string][]*Work{}
	for _, w := range works {
		if w.Err == nil {
			byPlayer[saves.Fold(w.Player)] = append(byPlayer[saves.Fold(w.Player)], w)
		}
	}
	// Those who played under their own names go first, so that no name made from a file takes theirs.
	var shared []string
	for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
		if isShared(book, winners, byPlayer[player], saves.Fold(teacher)) {
			shared = append(shared, player)
		} else {
			entered += enterAll(book, winners, byPlayer[player])
		}
	}
	for _, player := range shared {
		nameByFile(book, winners, byPlayer[player])
		entered += enterAll(book, winners, byPlayer[player])
	}
	return entered, nil
}

func enterAll(book *results.Book, winners results.Winners, works []*Work) (entered int) {
	for _, w := range works {
		if name, known := winners.Of(&w.Result); known && w.Won() {
			w.Player = name
		} else if w.Won() && book.Enter(w.Result) {
			winners.Note(&w.Result)
			entered++
		}
		w.Player = book.Spelling(w.Player)
	}
	return entered
}

// isShared reports whether works that carry one player's name come from more than one pupil.
func isShared(book *results.Book, winners results.Winners, works []*Work, teacher string) bool {
	player := saves.Fold(works[0].Player)
	sharedLogin := slices.Contains(sharedLogins, player)
	firstOfPuzzle := map[string]*Work{}
	for _, w := range works {
		first := firstOfPuzzle[w.Puzzle]
		switch {
		case sharedLogin && (w.source != works[0].source || player == teacher):
			return true
		case displaced(book, winners, w):
			return true
		case first == nil:
			firstOfPuzzle[w.Puzzle] = w
		case w.Puzzle != "" && first.source != w.source && !continues(w, first) && !continues(first, w):
			return true
		}
	}
	return false
}

// displaced reports whether a win is new to the book, but someone of its player's name has finished
// that puzzle already.
func displaced(book *results.Book, winners results.Winners, w *Work) bool {
	_, known := winners.Of(&w.Result)
	return w.Won() && !known && book.Finished(&w.Result)
}

// continues reports whether a work could be a later copy of an earlier one, as when a pupil hands in twice.
func continues(later, earlier *Work) bool {
	for visit := range earlier.visits {
		if _, shared := later.visits[visit]; !shared {
			return false
		}
	}
	return !earlier.State.Over() || later.Visit == earlier.Visit && later.Time == earlier.Time
}

// nameByFile names the pupils behind one player's name after what each handed in. A pupil whose win
// was entered earlier keeps the name under which it stands.
func nameByFile(book *results.Book, winners results.Winners, works []*Work) {
	player := works[0].Player
	bySource := map[string][]*Work{}
	for _, w := range works {
		bySource[w.source] = append(bySource[w.source], w)
	}
	for source, label := range labels(slices.Collect(maps.Keys(bySource))) {
		own := bySource[source]
		name := fitName(fmt.Sprintf("%s (%s)", player, label))
		if slices.Contains(sharedLogins, saves.Fold(player)) || strings.Contains(saves.Fold(label), saves.Fold(player)) {
			rename(own, fitName(label))
			if !slices.ContainsFunc(own, func(w *Work) bool { return displaced(book, winners, w) }) {
				name = fitName(label)
			}
		}
		for _, w := range own {
			if earlier, known := winners.Of(&w.Result); known && w.Won() {
				name = earlier
			}
		}
		rename(own, name)
	}
}

func rename(works []*Work, name string) {
	for _, w := range works {
		w.Player = name
	}
}

// labels gives each path the shortest name that tells it from the others: ann for in/ann, and also
// for ann/homework beside ben/homework.
func labels(paths []string) map[string]string {
	parts := make([][]string, len(paths))
	for i, path := range paths {
		parts[i] = strings.Split(filepath.ToSlash(path), "/")
		slices.Reverse(parts[i])
	}
	endsOtherwise := func(p []string) bool { return len(p) == 1 || p[0] != parts[0][0] }
	for len(paths) > 1 && !slices.ContainsFunc(parts, endsOtherwise) {
		for i := range parts {
			parts[i] = parts[i][1:]
		}
	}
	found := map[string]string{}
	for depth := 1; len(found) < len(paths); depth++ {
		names := make([]string, len(paths))
		uses := map[string]int{}
		for i, p := range parts {
			ending := slices.Clone(p[:min(depth, len(p))])
			slices.Reverse(ending)
			names[i] = strings.Join(ending, "/")
			uses[saves.Fold(names[i])]++
		}
		for i, path := range paths {
			if _, done := found[path]; !done && (uses[saves.Fold(names[i])] == 1 || depth >= len(parts[i])) {
				found[path] = names[i]
			}
		}
	}
	return found
}

// fitName makes a player's name of any text. It keeps the end, which is where file names differ.
func fitName(text string) string {
	letters := []rune(text)
	letters = letters[max(0, len(letters)-saves.MaxNameLength):]
	for i, letter := range letters {
		if letter != ' ' && saves.CheckName(string(letter)) != nil {
			letters[i] = '?'
		}
	}
	return cmp.Or(strings.TrimSpace(string(letters)), "?")
}
