package crossgame

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"time"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// What a tally remembers of the settings.
const (
	aidFlagging = saves.Flagging
	aidDecimal  = "decimal"
)

// game implements repl.Game.
type game struct {
	repl.NoExtras
	*play.Game
	asked    options.Options // what dealt the puzzle; see options. A typed one has no seed, nor any of the rest.
	line     lineState
	level    int // of the ladder, if it was dealt for one
	flagging bool

	frame       *crossboard.Board // what no move changes
	explained   []int             // the flagged squares whose working has been given
	explainedAt int               // the length of the game's log at that time
	questions   []play.Question   // what the last hint or flags explained, for why
	remark      string            // what why repeats instead, if the latest help had no working
	nudged      []int             // the squares that a nudge has been paid for, until a hint fills them
	worked      workedAnswer      // for replay, once it has been asked for
}

func (g *game) Kind() string { return kindName }

// options returns those that deal another puzzle like this one: all that it was dealt with but the
// seed, in the base that it is now shown in. For a typed puzzle they are the nearest.
func (g *game) options() options.Options {
	p := g.Puzzle
	o := g.asked
	if g.asked.Seed == "" {
		o = options.Like(p)
		o.Grade = g.Grade
	}
	o.Base = options.OfRules(p.Rules).Base
	o.Check = false
	o.Seed = ""
	return o
}

func (g *game) formatAll(numbers []int) string { return formatIn(g.Puzzle.Rules.Base(), numbers) }

func formatIn(base int, numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = cross.FormatSquare(n, base)
	}
	return strings.Join(words, " ")
}

func (g *game) Again() workspace.Game {
	return &game{Game: play.New(g.Deal), asked: g.asked, line: g.line, level: g.level}
}

// Flags cost points, so they do not carry over.
func (g *game) DealAnother(c *repl.Call) error {
	if g.flagging {
		c.Say("Flags are off for this puzzle.")
	}
	if g.level != 0 && c.Session.Set() == nil {
		return playLevel(c)
	}
	c.Args = g.options().Words()
	return newPuzzle(c)
}

func (g *game) Inspect(*repl.Call) error {
	return view.WithTip(fmt.Errorf("%s has no picture", title), "show alone draws the board")
}

func (g *game) AsDealt() bool {
	for square := range g.Grid() {
		if g.Changed(square) {
			return false
		}
	}
	return true
}

func (g *game) Reveal(c *repl.Call) error {
	if g.Unique {
		c.Say("This is the solution. The game is over, unscored.")
		return nil
	}
	verdict := g.Judge(c.Context, progress(c, "solving"))
	if err := c.Context.Err(); err != nil {
		return err
	}
	g.Solution = verdict.Witness
	c.Say("This is one solution, which keeps your right entries. The game is over, unscored.")
	return nil
}

func (g *game) Aids() []string {
	var aids []string
	if g.Puzzle.Rules.Base() == 10 {
		aids = append(aids, aidDecimal)
	}
	if g.flagging {
		aids = append(aids, aidFlagging)
	}
	return aids
}

func (g *game) score(t saves.Tally) (int, []play.Factor) {
	return g.Score(play.Effort{Seconds: int(t.Time / time.Second), Hints: t.HintCost(), Flagging: t.Used(aidFlagging), Decimal: t.Used(aidDecimal)})
}

func (g *game) Celebrate(c *repl.Call, tally saves.Tally) {
	points, factors := g.score(tally)
	c.Say("%s! Your score is %d:", c.SolvedIn(tally), points)
	product := 1.0
	for i, factor := range factors {
		product *= factor.Times
		times := fmt.Sprintf("x %.3f", factor.Times)
		if i == 0 {
			times = ""
		}
		c.Say("  %-24s %7s %6.0f", factor.Name, times, math.Round(product))
	}
}

func (g *game) Result(tally saves.Tally) saves.Result {
	p := g.Puzzle
	rules := options.OfRules(p.Rules)
	rules.Distinct = p.Distinct
	points, _ := g.score(tally)
	return saves.Result{
		Table: kindName, Score: points, Width: p.Width, Height: p.Height, Low: p.Range.Low, High: p.Range.High,
		Grade: g.Grade.String(), Rules: strings.Join(rules.Words(), " "), Variant: variant(p), Seed: g.asked.Seed, Puzzle: fingerprint(p),
	}
}

// fingerprint is the same for a puzzle however it came, and whatever its base, range, repeats and
// bounds, which do not hide an answer once seen. Score files hold it, so it must not change.
func fingerprint(p *cross.Puzzle) string {
	text := fmt.Append(nil, cross.HasPrecedence(p.Rules), p.Rules.Modulus(), []int(p.Givens))
	for _, line := range p.Lines {
		text = fmt.Append(text, line.Signs, line.Target)
	}
	if p.Width != p.Height || !p.IsGrid() {
		// The lines of other shapes could lie anywhere, and a crossword's bank may be all that sets it apart.
		text = fmt.Append(text, p.Width, p.Bank)
		for _, line := range p.Lines {
			text = fmt.Append(text, line.Squares)
		}
	}
	hash := sha256.Sum256(text)
	return fmt.Sprintf("%x", hash[:8])
}

func progress(c *repl.Call, note string) solve.Progress {
	return func(fraction float64) { c.Caller.Progress(note, fraction) }
}
