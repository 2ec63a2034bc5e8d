package crossgame

import (
	"context"
	"errors"

	"crosslide/cross/generate"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// adviseOn adds the way out to an error about a word that is no option.
func adviseOn(err error, verb string, moreWords ...string) error {
	if unknown, ok := errors.AsType[options.UnknownWordError](err); ok {
		return interp.Advise(err, unknown.Word, append(moreWords, options.New.Vocabulary()...), "help "+verb+" lists them")
	}
	return err
}

func readOptions(c *repl.Call, words []string, verb string, moreWords ...string) (options.Options, error) {
	o, err := options.Parse(words)
	if err != nil {
		return o, adviseOn(err, verb, moreWords...)
	}
	if o.Seed == "" {
		o.Seed = c.Workspace.FreshSeed()
	}
	o.Seed, err = saves.ParseSeed(o.Seed)
	if err != nil {
		return o, err
	}
	return o.WithDefaults()
}

func deal(ctx context.Context, o options.Options, progress solve.Progress) (*game, error) {
	made, err := generate.Puzzle(ctx, o, progress)
	if err != nil {
		return nil, err
	}
	dealt := play.Deal{Puzzle: made.Puzzle, Solution: made.Solution, Unique: true, Grade: made.Grade}
	return &game{Game: play.New(dealt), seed: o.Seed, asked: o, line: lineTrue, flagging: o.Check}, nil
}

func newPuzzle(c *repl.Call) error {
	o, err := readOptions(c, c.Args, "new")
	if err != nil {
		return err
	}
	g, err := deal(c.Context, o, progress(c, "making a puzzle"))
	if err != nil {
		return err
	}
	if g.Grade != o.Grade {
		c.Say("No %s puzzle was found for these options, so this is the nearest grade: %s.", o.Grade, g.Grade)
	}
	start(c, g)
	return nil
}

func start(c *repl.Call, g *game) {
	c.Start(g)
	c.Tip("%s to fill, with set ROW COLUMN NUMBER. hint helps.", view.Count(g.Puzzle.Givens.Blanks(), "square"))
}

func toFront(c *repl.Call) error {
	if _, ok := repl.Front[*game](c); ok {
		return nil
	}
	return newPuzzle(c)
}

// lineState says whether a puzzle's seed and options still deal it. A save from an earlier version may hold
// a puzzle whose seed now gives another, as an expert one does.
type lineState int

const (
	lineUntried lineState = iota
	lineTrue
	lineUntrue
)

// rebuild returns the command that deals the puzzle again, if that is known to be so.
func (g *game) rebuild() string {
	if g.line != lineTrue {
		return ""
	}
	o := g.options()
	o.Seed = g.seed
	return "new " + interp.CommandLine(o.Words()...)
}

// tryLine finds out what the puzzle's seed deals, if that is not known yet.
func (g *game) tryLine(c *repl.Call) {
	if g.seed == "" || g.line != lineUntried {
		return
	}
	o, err := readOptions(c, append(g.options().Words(), "seed="+g.seed), "new")
	var dealt *game
	if err == nil {
		dealt, err = deal(c.Context, o, progress(c, "opening"))
	}
	switch {
	case err == nil && fingerprint(dealt.Puzzle) == fingerprint(g.Puzzle) && dealt.Puzzle.Range == g.Puzzle.Range:
		g.line = lineTrue
		g.frame = nil
	case c.Context.Err() == nil:
		g.line = lineUntrue
	}
}
