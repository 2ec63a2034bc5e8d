package worksheet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"crosslide/cross"
	"crosslide/cross/ladder"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/saves"
)

const (
	defaultCount = 6
	maxCount     = saves.MaxSet
	maxTitle     = 120 // letters
)

// setWords are the words that every verb for a set takes beside those of new.
var setWords = []string{"level=", "count=", "title=", "replace"}

// set is what the words for a set of puzzles ask for.
type set struct {
	title    string
	count    int           // 0 if it was not given
	grades   []cross.Grade // from the easiest up
	newWords []string      // the other options of new
	level    *ladder.Level // if level= was given
	seed     string        // once it is dealt, the one that was given, if any
}

// readSet reads title=, count=, level=, the grades and the options of new. It first offers each word to the
// verb's own reader.
func readSet(args []string, takeOwn func(word string) (bool, error)) (s set, err error) {
	for _, word := range interp.SplitCommas(options.JoinTables(args)) {
		taken, err := takeOwn(word)
		if !taken {
			err = s.readWord(word)
		}
		if err != nil {
			return s, err
		}
	}
	if s.level != nil {
		if s.grades != nil || slices.ContainsFunc(s.newWords, func(word string) bool { return options.New.Takes(word) && !isSeed(word) }) {
			return s, errors.New("level= chooses the puzzles, so seed= is the only option of new that goes with it")
		}
		s.newWords = append(s.level.Options().Words(), s.newWords...)
	}
	slices.Sort(s.grades)
	s.grades = slices.Compact(s.grades)
	if s.count != 0 && s.count < len(s.grades) {
		return s, fmt.Errorf("%d grades need at least %[1]d puzzles, not %d", len(s.grades), s.count)
	}
	return s, nil
}

func isSeed(word string) bool {
	_, found := interp.Option(word, "seed")
	return found
}

func (s *set) readWord(word string) error {
	if title, found := interp.Option(word, "title"); found {
		// Some systems type an accent as a character of its own, which a font has only joined to its letter.
		s.title = norm.NFC.String(strings.Join(strings.Fields(title), " "))
		if utf8.RuneCountInString(s.title) > maxTitle {
			return fmt.Errorf("a title has at most %d letters", maxTitle)
		}
	} else if count, found := interp.Option(word, "count"); found {
		s.count, _ = strconv.Atoi(count)
		if s.count < 1 || s.count > maxCount {
			return fmt.Errorf("count is 1 to %d, not %q", maxCount, count)
		}
	} else if number, found := interp.Option(word, "level"); found {
		level, err := ladder.LevelNamed(number)
		if err == nil && s.level != nil && level != s.level {
			err = errors.New("a set has one level")
		}
		s.level = level
		return err
	} else if grade := cross.GradeNamed(strings.ToLower(word)); grade != 0 {
		s.grades = append(s.grades, grade)
	} else {
		s.newWords = append(s.newWords, word)
	}
	return nil
}

// mostRepeats is how many deals in a row may all repeat earlier puzzles, before there are taken to be no more.
const mostRepeats = 100

// deal makes count different puzzles, or as many as it finds. They rise through the grades in equal shares.
//
// Puzzle i has the seed SEED-i. One that repeats an earlier puzzle is dealt again, with the next number
// after count that is still free. In a set with a level or without a seed, letters may follow, for a better puzzle.
// The verb and its own words are for advice on a mistake.
func (s *set) deal(c *repl.Call, dealer Dealer, verb string, ownWords []string) ([]*Dealt, error) {
	o, seeded, err := dealer.ReadOptions(c, s.newWords, verb, ownWords...)
	if err != nil {
		return nil, err
	}
	if seeded {
		s.seed = o.Seed
	}
	if s.grades == nil {
		s.grades = []cross.Grade{o.Grade}
	}
	count := cmp.Or(s.count, defaultCount)
	s.count = count
	numbered := func(n int) string { return fmt.Sprintf("%s-%d", o.Seed, n) }
	var wish *ladder.Wish
	room := ""
	if s.level != nil || !seeded {
		wish = &ladder.Wish{Level: s.level, Lasting: seeded}
		room = strings.Repeat("x", ladder.SuffixRoom)
	}
	puzzles := make([]*Dealt, count)
	missing := make([]int, count) // the places in the set that have no puzzle yet
	for place := range missing {
		missing[place] = place
	}
	seen := map[string]bool{}
	dealt, repeats := 0, 0
	for len(missing) > 0 && repeats < mostRepeats {
		if _, err := saves.ParseSeed(numbered(dealt+len(missing)) + room); err != nil && dealt == 0 {
			return nil, fmt.Errorf("the seed leaves no room for the puzzle's number: %w", err)
		} else if err != nil {
			break
		}
		err := c.OnEveryCore("making puzzles", len(missing), func(ctx context.Context, i int) (err error) {
			own := o
			own.Seed = numbered(dealt + i + 1)
			own.Grade = s.grades[missing[i]*len(s.grades)/count]
			puzzles[missing[i]], err = dealer.Deal(ctx, own, wish)
			return err
		})
		if err != nil {
			return nil, err
		}
		dealt += len(missing)
		missing = slices.DeleteFunc(missing, func(place int) bool {
			puzzle := puzzles[place].Game.Result(saves.Tally{}).Puzzle
			if seen[puzzle] {
				puzzles[place] = nil
				repeats++
				return false
			}
			seen[puzzle] = true
			repeats = 0
			return true
		})
	}
	return slices.DeleteFunc(puzzles, func(p *Dealt) bool { return p == nil }), nil
}

// sayShortfall tells where the puzzles are not what the set asked for.
func (s *set) sayShortfall(c *repl.Call, puzzles []*Dealt) {
	if len(puzzles) < s.count {
		c.Say("That is too few: you asked for %d, and no more different puzzles were found. A larger size or range gives more.", s.count)
	}
	offGrade := map[cross.Grade]int{}
	for _, p := range puzzles {
		if p.Grade != p.Asked.Grade {
			offGrade[p.Asked.Grade]++
		}
	}
	for _, grade := range s.grades {
		if offGrade[grade] > 0 {
			c.Say("No %s puzzle was found for %d of them, which carry the nearest grade.", grade, offGrade[grade])
		}
	}
}
