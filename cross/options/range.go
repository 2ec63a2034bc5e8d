package options

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
)

// dashes serve both as a minus and as the joint of a range.
const dashes = "-–−—"

// joints are what people put between the ends of a range, the longest first.
var joints = []string{"...", "..", "…", "to", "-", "–", "−", "—"}

// joinRanges makes one word of a range typed with spaces, as in "1 - 9", "1 to 9" or "1.. 9".
func joinRanges(words []string) []string {
	var joined []string
	for len(words) > 0 {
		count := rangeLength(words)
		joined = append(joined, strings.Join(words[:count], ""))
		words = words[count:]
	}
	return joined
}

// rangeLength returns how many of the first words are one range, or 1. "3 -5" is not one: its dash is a minus.
func rangeLength(words []string) int {
	if len(words) < 2 {
		return 1
	}
	for _, joint := range joints {
		low, found := strings.CutSuffix(words[0], joint)
		if found && looksNumeric(low) && looksNumeric(words[1]) {
			return 2
		}
	}
	if !looksNumeric(words[0]) {
		return 1
	}
	if len(words) >= 3 && slices.Contains(joints, words[1]) && looksNumeric(words[2]) {
		return 3
	}
	high, found := strings.CutPrefix(words[1], "..")
	if found && looksNumeric(high) {
		return 2
	}
	return 1
}

// looksNumeric reports whether a lower-case word could be a number in some base.
func looksNumeric(word string) bool {
	digits := strings.TrimLeft(word, dashes)
	return digits != "" && strings.Trim(digits, "0123456789abcdefxo") == ""
}

// cutRange splits a word that is meant as a range.
func cutRange(word string) (low, high string, found bool) {
	// The joint comes after the low end's minus and digits.
	rest := strings.TrimLeft(strings.TrimLeft(word, dashes), "0123456789abcdefxo")
	low = word[:len(word)-len(rest)]
	for _, joint := range joints {
		high, found = strings.CutPrefix(rest, joint)
		if found && looksNumeric(low) && looksNumeric(high) {
			return low, high, true
		}
	}
	low, high, found = strings.Cut(word, "..")
	return low, high, found && !strings.Contains(word, "=")
}

func isRange(word string) bool {
	_, _, found := cutRange(word)
	return found
}

func rangeWord(o Options) string {
	if o.Range == nil {
		return ""
	}
	return o.Range.Format(10)
}

func readRange(o *Options, word string) error {
	lowWord, highWord, _ := cutRange(word)
	low, high, err := parseEnds(lowWord, highWord, o.Base)
	_, _, hexErr := parseBoth(lowWord, highWord, 16)
	numbers := cross.Range{Low: int(low), High: int(high)}
	switch {
	case lowWord == "" || highWord == "":
		return fmt.Errorf("a range has two ends, as in 1..9, and %q has not", word)
	case err != nil && o.Base <= 10 && hexErr == nil:
		return fmt.Errorf("in the range %q, %w; add hex, or write it in decimal", word, err)
	case err != nil:
		return fmt.Errorf("in the range %q, %w", word, err)
	case min(low, high) < -cross.MaxNumber || max(low, high) > cross.MaxNumber:
		return fmt.Errorf("numbers lie within -9,999..9,999, and %s does not", word)
	case low > high:
		return Refuse("the range %s runs backwards; try %s", numbers, cross.Range{Low: numbers.High, High: numbers.Low})
	case low == high:
		return Refuse("a range needs at least two numbers, and %s has one", numbers)
	case high-low >= cross.MaxNumbers:
		return Refuse("a range holds at most 1,000 numbers, and %s has %d", numbers, numbers.Count())
	}
	return set(&o.Range, &numbers)
}

// parseEnds reads the ends of a range. They are decimal unless prefixed, or unless they can only be in the base, as 0..F.
func parseEnds(lowWord, highWord string, base int) (low, high int64, err error) {
	low, high, err = parseBoth(lowWord, highWord, 10)
	if err != nil && base > 10 {
		return parseBoth(lowWord, highWord, base)
	}
	return low, high, err
}

func parseBoth(lowWord, highWord string, base int) (low, high int64, err error) {
	low, lowErr := cross.ParseNumber(lowWord, base)
	high, highErr := cross.ParseNumber(highWord, base)
	return low, high, cmp.Or(lowErr, highErr)
}
