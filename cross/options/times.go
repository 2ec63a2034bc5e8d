package options

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross"
)

// This file is the option tables=.

// The times tables run from 2 to 12, and each from 1 to 12 times.
const (
	firstTable = 2
	LastTable  = 12
)

// readTables reads a list of tables, in which 2..5 stands for four of them.
func readTables(o *Options, word string) error {
	o.Tables = nil
	for item := range strings.FieldsFuncSeq(valueOf(word), func(char rune) bool { return char == ',' || char == ' ' }) {
		first, last, isRange := cutRange(item)
		if !isRange {
			first, last = item, item
		}
		low, high, err := parseBoth(first, last, 10)
		if err != nil || low < firstTable || high > LastTable || low > high {
			return Refuse("%s takes tables from %d to %d, as in 6,7,8 or 2-5, not %q", Named("tables="), firstTable, LastTable, item)
		}
		for table := low; table <= high; table++ {
			o.Tables = append(o.Tables, int(table))
		}
	}
	slices.Sort(o.Tables)
	o.Tables = slices.Compact(o.Tables)
	return nil
}

func tablesWord(o Options) string {
	count := len(o.Tables)
	if count > 3 && o.Tables[count-1]-o.Tables[0] == count-1 {
		return fmt.Sprintf("tables=%d..%d", o.Tables[0], o.Tables[count-1])
	}
	return wordIf(count > 0, "tables="+strings.ReplaceAll(strings.Trim(fmt.Sprint(o.Tables), "[]"), " ", ","))
}

var brokenTables = regexp.MustCompile(`(?i)^tables=\S*, \d+,?$`)

// JoinTables makes one word of "tables=6, 7, 8". It must see the words before commas part them, or 7 would be a size.
func JoinTables(words []string) []string {
	var joined []string
	for _, word := range words {
		if last := len(joined) - 1; last >= 0 && brokenTables.MatchString(joined[last]+" "+word) {
			joined[last] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// checkTables refuses options that leave no place for the facts of the tables. It needs the range.
func (o Options) checkTables() error {
	if o.Tables == nil {
		return nil
	}
	rules := o.Rules()
	switch {
	case !o.Crossword:
		return Refuse("%s needs a crossword, since a grid's long lines pass beyond the tables; ask for one with %s", Named("tables="), Named("crossword"))
	case o.Mod != 0 || len(rules.Extras()) > 0:
		return errors.New("times tables go only with the signs + - x ÷, and no modulus")
	case !slices.Contains(rules.Operators(), cross.Times) && !slices.Contains(rules.Operators(), cross.Divide):
		return Refuse("%s needs x or ÷ among the signs", Named("tables="))
	}
	for _, table := range o.Tables {
		if !o.Range.Holds(firstTable) || !o.Range.Holds(int64(firstTable*table)) {
			return Refuse("the numbers %s have no room for 2 x %d = %d; without a range or %s, they suit the tables", *o.Range, table, 2*table, Named("within"))
		}
	}
	return nil
}
