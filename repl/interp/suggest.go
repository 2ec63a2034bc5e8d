package interp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/repl/view"

	"github.com/agnivade/levenshtein"
)

// Advise adds a way out to an error about a mistyped word: the nearest known word, or else a tip on what to type.
func Advise(err error, typed string, known []string, tip string) error {
	nearest := Suggest(typed, known)
	if nearest == "" {
		return view.WithTip(err, "%s", tip)
	}
	return fmt.Errorf("%w%s", err, nearest)
}

// Suggest returns "; did you mean X?" for the known word nearest to a mistyped one, or "" if none is near.
func Suggest(typed string, known []string) string {
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	if len(known) == 0 || length == 0 || length > 100 {
		return ""
	}
	// Swapping two letters costs two edits, so hnit is as far from hint as from quit. Counting the
	// typed letters that a word does not have breaks that tie.
	distance := func(word string) (edits, unshared int) {
		word = strings.ToLower(word)
		for _, char := range typed {
			if !strings.ContainsRune(word, char) {
				unshared++
			}
		}
		if length > 1 && strings.HasPrefix(word, typed) {
			return 0, 0
		}
		return levenshtein.ComputeDistance(typed, word), unshared
	}
	nearest := slices.MinFunc(known, func(a, b string) int {
		editsA, unsharedA := distance(a)
		editsB, unsharedB := distance(b)
		return cmp.Or(editsA+unsharedA-editsB-unsharedB, editsA-editsB)
	})
	if edits, unshared := distance(nearest); edits > max(2, length/3) || 2*unshared > length || edits >= length {
		return ""
	}
	return "; did you mean " + nearest + "?"
}
