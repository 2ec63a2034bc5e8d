// Package worksheet is the verbs that give Cross Numbers puzzles to a class: on paper, or as a set of homework.
//
// It has two halves. set.go reads the words that ask for a set of puzzles and deals them, and knows
// nothing of paper. verb.go reads the other words, and has pdf.go print the set, which homework.go
// puts in a file instead. All that they need of the game is in Dealer.
package worksheet

import (
	"context"

	"crosslide/cross/ladder"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
)

// Dealer is where the puzzles come from.
type Dealer struct {
	// ReadOptions reads words of new, and fills in a seed and the defaults. It reports whether the words had a seed.
	// The verb and its own words are for advice on a mistake.
	ReadOptions func(c *repl.Call, words []string, verb string, ownWords ...string) (o options.Options, seeded bool, err error)
	// Deal makes the puzzle that new would or, given a wish, a good one from a seed that starts the same. Several may run at once.
	Deal func(context.Context, options.Options, *ladder.Wish) (*Dealt, error)
	// Open returns the puzzle of the open game.
	Open func(*repl.Call) (*Dealt, error)
}

// Dealt is a puzzle before its first move.
type Dealt struct {
	play.Deal
	Game  repl.Game
	Board *crossboard.Board
	Asked options.Options // what dealt it, seed and all, unless it was typed
}
