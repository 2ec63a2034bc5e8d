package options

import (
	"fmt"
	"strings"

	"crosslide/cross"
)

// readWithin reads within=0..20, within=0.. with no top, or within=20, which teachers say for 0..20.
// The word within=any undoes them.
func readWithin(o *Options, word string) error {
	value := valueOf(word)
	if value == "any" {
		return set(&o.Within, nil)
	}
	lowWord, highWord, found := cutRange(value)
	if !found {
		lowWord, highWord = "0", value
	}
	noTop := strings.Trim(highWord, ".") == "" && found
	if noTop {
		highWord = lowWord
	}
	low, high, err := parseEnds(lowWord, highWord, o.Base)
	switch {
	case err != nil:
		return fmt.Errorf("within takes a range such as 0..20, or 0.. for no top, not %q", value)
	case noTop:
		high = cross.NoTop
	case low > high:
		return fmt.Errorf("%s runs backwards; try within=%s..%s", word, highWord, lowWord)
	case low == high:
		return fmt.Errorf("within needs at least two numbers, and %s has one", value)
	}
	o.Within = &cross.Bounds{Low: low, High: high}
	return nil
}

func withinWord(o Options) string {
	if o.Within == nil {
		return ""
	}
	return "within=" + o.Within.Format(10)
}
