package crossgame

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"crosslide/cross/generate"
	"crosslide/cross/ladder"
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
	unknown, isUnknown := errors.AsType[options.UnknownWordError](err)
	switch {
	case !isUnknown:
		return err
	case verb == "new" && strings.HasPrefix(unknown.Word, "level"):
		return view.WithTip(err, "level is a command of its own, as in level 5")
	}
	return interp.Advise(err, unknown.Word, append(moreWords, options.New.Vocabulary()...), "help "+verb+" lists them")
}

// readOptions fills in the defaults, and a fresh seed if the words give none. It reports whether they gave one.
func readOptions(c *repl.Call, words []string, verb string, moreWords ...string) (o options.Options, seeded bool, err error) {
	o, err = options.Parse(words)
	if err != nil {
		return o, false, adviseOn(err, verb, moreWords...)
	}
	seeded = o.Seed != ""
	if !seeded {
		o.Seed = c.Workspace.FreshSeed()
	}
	o.Seed, err = saves.ParseSeed(o.Seed)
	if err == nil {
		o, err = o.WithDefaults()
	}
	return o, seeded, err
}

// deal makes the puzzle of the options' seed or, given a wish, a good one from a seed that starts the same.
func deal(ctx context.Context, o options.Options, wish *ladder.Wish, progress solve.Progress) (g *game, err error) {
	var made generate.Result
	level := 0
	if wish == nil {
		made, err = generate.Puzzle(ctx, o, progress)
	} else {
		made, o.Seed, err = ladder.Choose(ctx, o, *wish, progress)
		level = cmp.Or(wish.Level, &ladder.Level{}).Number
	}
	if err != nil {
		return nil, err
	}
	dealt := play.Deal{Puzzle: made.Puzzle, Solution: made.Solution, Unique: true, Grade: made.Grade}
	return &game{Game: play.New(dealt), asked: o, line: lineTrue, level: level, flagging: o.Check}, nil
}

// dealAsAsked makes the puzzle for some words of new. The level may be nil.
func dealAsAsked(c *repl.Call, words []string, level *ladder.Level) (*game, error) {
	o, seeded, err := readOptions(c, words, "new")
	if err != nil {
		return nil, err
	}
	wish := &ladder.Wish{Level: level}
	if last, open := repl.Peek[*game](c); open {
		wish.After = last.Puzzle
	}
	if seeded {
		wish = nil
	}
	return deal(c.Context, o, wish, progress(c, "making a puzzle"))
}

func newPuzzle(c *repl.Call) error {
	g, err := dealAsAsked(c, interp.SplitCommas(options.JoinTables(c.Args)), nil)
	if err != nil {
		return err
	}
	if g.Grade != g.asked.Grade {
		c.Say("No %s puzzle was found for these options, so this is the nearest grade: %s.", g.asked.Grade, g.Grade)
	}
	start(c, g)
	return nil
}

func start(c *repl.Call, g *game) {
	c.Start(g)
	if g.flagging {
		c.Say("Flags are on. They lower the score by a quarter.")
	}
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
	o.Seed = g.asked.Seed
	line := "new " + interp.CommandLine(o.Words()...)
	if o.Java && !o.Programmer { // Scores and saves hold the word java, but a child has not met it.
		return strings.Replace(line, " java ", " precedence ", 1)
	}
	return line
}

// tryLine finds out what the puzzle's seed deals, if that is not known yet.
func (g *game) tryLine(c *repl.Call) {
	if g.asked.Seed == "" || g.line != lineUntried {
		return
	}
	o, _, err := readOptions(c, append(g.options().Words(), "seed="+g.asked.Seed), "new")
	var dealt *game
	if err == nil {
		dealt, err = deal(c.Context, o, nil, progress(c, "opening"))
	}
	switch {
	case err == nil && fingerprint(dealt.Puzzle) == fingerprint(g.Puzzle) && dealt.Puzzle.Range == g.Puzzle.Range:
		g.line = lineTrue
		g.frame = nil
	case c.Context.Err() == nil:
		g.line = lineUntrue
	}
}
