package options

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
)

// rangeJoints are what people put between the ends of a range, the longest first.
var rangeJoints = []string{"...", "..", "…", "-", "–", "−", "—"}

// joinRanges makes one word of a range typed with spaces, as in "1 - 9" or "1 to 9".
func joinRanges(words []string) []string {
	var joined []string
	for i := 0; i < len(words); i++ {
		word := words[i]
		if i > 0 && i+1 < len(words) && (slices.Contains(rangeJoints, word) || strings.EqualFold(word, "to")) {
			joined[len(joined)-1] += ".." + words[i+1]
			i++
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// cutRange splits a word that looks like a range: two runs of digits, in any base, and a joint.
func cutRange(word string) (low, high string, found bool) {
	looksNumeric := func(end string) bool { return end != "" && strings.Trim(end, "-–−—0123456789abcdefxo") == "" }
	for _, joint := range rangeJoints {
		// The search starts past the first byte, which may be a minus sign.
		if at := strings.Index(word[min(1, len(word)):], joint); at >= 0 {
			low, high = word[:at+1], word[at+1+len(joint):]
			return low, high, looksNumeric(low) && looksNumeric(high)
		}
	}
	return "", "", false
}

// parseRange reads a range. It is decimal unless prefixed, or unless it can only be in the base, as 0..F.
func parseRange(word string, base int) (cross.Range, error) {
	lowWord, highWord, _ := cutRange(word)
	low, high, err := parseEnds(lowWord, highWord, 10)
	if err != nil && base > 10 {
		low, high, err = parseEnds(lowWord, highWord, base)
	}
	switch {
	case err != nil:
		return cross.Range{}, fmt.Errorf("in the range %s, %w", word, err)
	case min(low, high) < -cross.MaxNumber || max(low, high) > cross.MaxNumber:
		return cross.Range{}, fmt.Errorf("numbers lie within -9,999..9,999, and %s does not", word)
	case low > high:
		return cross.Range{}, fmt.Errorf("the range %s runs backwards; try %s..%s", word, highWord, lowWord)
	case low == high:
		return cross.Range{}, fmt.Errorf("a range needs at least two numbers, and %s has one", word)
	case high-low >= cross.MaxNumbers:
		return cross.Range{}, fmt.Errorf("a range holds at most 1,000 numbers, and %s has %d", word, high-low+1)
	}
	return cross.Range{Low: int(low), High: int(high)}, nil
}

func parseEnds(lowWord, highWord string, base int) (low, high int64, err error) {
	if low, err = cross.ParseNumber(lowWord, base); err == nil {
		high, err = cross.ParseNumber(highWord, base)
	}
	return low, high, err
}
