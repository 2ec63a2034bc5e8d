package ladder

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross/options"
)

// Level is a rung of the ladder.
type Level struct {
	Number int
	Name   string // short enough for a button
	Words  string // of new. Seeded sheets of the level depend on them.
	points band   // see Effort.Points
	Adds   string // a sentence for the child who has just got there
}

// Levels is the ladder from the bottom up. Each rung adds one thing. A line that mixes x with + or - always has precedence.
var Levels = []*Level{
	{1, "Add to 10", "crossword 5x3 1..10 easy ops=+", band{4, 7.3}, "Add numbers up to 10."},
	{2, "Take away", "crossword 5 1..10 easy ops=+-", band{7.4, 8.6}, "Now some lines take away."},
	{3, "Up to 20", "crossword 5 1..20 easy ops=+-", band{8.7, 11}, "Now the numbers go up to 20."},
	{4, "Up to 100", "crossword 5 4..100 easy ops=+-", band{11, 13.8}, "Now the numbers go up to 100."},
	{5, "Easy tables", "crossword 5 1..100 easy tables=2,5,10", band{13.8, 15.4}, "Now x and ÷ come in, with the 2, 5 and 10 times tables."},
	{6, "All tables", "crossword 6 easy tables=3,4,6,7,8,9,11,12", band{15.4, 17}, "Now come the other times tables, up to 12 x 12."},
	{7, "Grids", "3 1..30 easy within=0..100 ops=+-", band{17, 18.5}, "Now it is a grid, with three numbers to a line and no bank."},
	{8, "x before +", "3 2..10 easy within=0..100 precedence", band{18.5, 22}, "Now lines mix x with + and -, and x comes first: 4 + 2 x 3 is 10."},
	{9, "Two blanks", "3 2..10 medium within=0..100 precedence", band{22, 32}, "Now you must find the pairs that fit a line with two blanks."},
	{10, "Negatives", "3 -6..6 medium precedence", band{32, 48}, "Now numbers can be negative: -2 x 3 is -6, and -2 x -3 is 6."},
	{11, "Three blanks", "3 -6..6 hard precedence", band{48, 76}, "Now you must work on a line with three blanks."},
	{12, "Expert", "3 -6..6 expert precedence", band{80, 135}, "Now you must try a number, and follow it through several lines."},
}

// LevelNamed returns the level of a number as it was typed.
func LevelNamed(word string) (*Level, error) {
	number, _ := strconv.Atoi(word)
	if number < 1 || number > len(Levels) {
		return nil, fmt.Errorf("a level is 1 to %d, not %q", len(Levels), word)
	}
	return Levels[number-1], nil
}

// Options returns those that deal the level's puzzles, without a seed.
func (l *Level) Options() options.Options {
	o, _ := read(strings.Fields(l.Words)) // A test deals every level.
	return o
}

// LevelOf returns the level whose puzzles some words of new ask for, whatever their seed, or nil.
func LevelOf(words []string) *Level {
	o, err := read(words)
	o.Seed = ""
	for _, level := range Levels {
		if err == nil && slices.Equal(level.Options().Words(), o.Words()) {
			return level
		}
	}
	return nil
}

func read(words []string) (options.Options, error) {
	o, err := options.Parse(words)
	if err != nil {
		return o, err
	}
	return o.WithDefaults()
}

// Stars is how far a player has climbed, counted from the foot of the ladder.
type Stars int

const (
	// StarsPerLevel is how many stars lead from one level to the next.
	StarsPerLevel = 4
	// A failure undoes three wins, so a player comes to rest where they win three times in four.
	starsLost = 3
)

// Rule says how a player moves.
const Rule = "A win without a hint earns a star, giving up or taking two hints loses three, and four stars make a level."

// Foot returns the stars with which a player starts the level.
func (l *Level) Foot() Stars { return Stars(StarsPerLevel * (l.Number - 1)) }

// Level returns the level that the stars have reached.
func (s Stars) Level() *Level { return Levels[min(max(0, int(s)/StarsPerLevel), len(Levels)-1)] }

// After returns the stars after a puzzle of their level. A nudge is a fraction of a hint.
func (s Stars) After(won bool, hints float64) Stars {
	switch {
	case !won || hints >= 2:
		s -= starsLost
	case hints < 1:
		s++
	}
	return min(max(0, s), Stars(StarsPerLevel*len(Levels)))
}
