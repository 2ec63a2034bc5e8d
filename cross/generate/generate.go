// Package generate makes Cross Numbers puzzles that have exactly one solution.
//
// One attempt has three steps. It drafts a full board on which every line is true: draft.go does
// that for a grid and crossword.go for a crossword. It then digs, which is to take out givens for as
// long as the puzzle stays within its grade (dig.go). Last, it grades what is left. Puzzle repeats
// this until an attempt is good enough or the budget is spent, and returns the best.
//
// People print the words and seed of a puzzle, so those must always give that puzzle. It depends on
// the order in which random numbers are drawn and on how work is counted against the budget: take
// care with both. The test of testdata/pinned.tsv notices a change.
package generate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/options"
	"crosslide/cross/solve"
)

// Result is a puzzle with its one solution.
type Result struct {
	Puzzle   *cross.Puzzle
	Solution cross.Grid
	Grade    cross.Grade // the true one, which differs from that asked for only where that cannot be reached
	Work     int64       // what making it took, in the units of the budget
}

const (
	maxAttempts = 2000
	// For this many attempts, a puzzle of the right grade is still passed over if it has few blanks or a flawed draft.
	strictAttempts = 8
	// After this many attempts without success, the options count as hard to satisfy.
	manyAttempts = 32
)

// generator makes one puzzle.
type generator struct {
	options   options.Options
	blank     cross.Puzzle      // the size, numbers and rules, with no lines or givens yet
	operators []*cross.Operator // those of the rules that could have a place
	grade     cross.Grade       // the one to aim for
	random    *rand.Rand
	progress  solve.Progress
	drafted   bool // some board could be filled
	lenient   bool // none could be for a long time, so a draft may now leave a sign out

	meter      *propagate.Meter
	propagator *propagate.Propagator
	budget     int64 // the work for all attempts
	lineWork   int64 // the most work for analyzing one line
}

// attempt is a puzzle that could be the result.
type attempt struct {
	Result
	flawed bool // its draft has a serious fault, such as a very large running value
}

// Puzzle makes the puzzle that the options and their seed stand for. The options must have been through WithDefaults.
func Puzzle(ctx context.Context, o options.Options, progress solve.Progress) (Result, error) {
	g := newGenerator(ctx, o, progress)
	if g.modulusHidesEveryNumber() {
		return Result{}, g.ambiguous()
	}
	var best attempt
	wanted := 1 // puzzles of the right grade
	if g.grade == cross.Expert && g.hasBank() {
		wanted = 2 // Hard leaves a bank so few givens that expert has more blanks only as the better of two.
	}
	for tried := 1; tried <= maxAttempts && g.mayGoOn(best.Grade); tried++ {
		a, ok := g.attempt(tried, best.Grade)
		if ok && a.beats(best) {
			best = a
		}
		if ok && a.Grade == g.grade {
			wanted--
		}
		if wanted <= 0 && (tried >= strictAttempts || !best.flawed && best.hasEnoughBlanks()) {
			break
		}
		g.report()
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case !g.drafted:
		return Result{}, g.unfillable()
	case best.Puzzle == nil:
		return Result{}, g.ambiguous()
	}
	best.Work = g.meter.Spent
	return best.Result, nil
}

// mayGoOn reports whether there is work left for another attempt. The search for a first expert puzzle may take twice the budget.
func (g *generator) mayGoOn(reached cross.Grade) bool {
	budget := g.budget
	if g.grade == cross.Expert && reached < cross.Expert {
		budget *= 2
	}
	return g.meter.Spent < budget && g.meter.Err() == nil
}

func newGenerator(ctx context.Context, o options.Options, progress solve.Progress) *generator {
	numbers := int64(o.Range.Count())
	g := &generator{
		options:  o,
		blank:    cross.Puzzle{Rules: o.Rules(), Width: o.Width, Height: o.Height, Range: *o.Range, Distinct: o.Distinct},
		grade:    o.Grade,
		random:   randomFor(o),
		progress: progress,
		meter:    propagate.NewMeter(ctx, 0),
		budget:   60_000_000 + 220_000*max(0, numbers-100),
		lineWork: max(1_000_000, 6000*numbers),
	}
	g.operators = slices.DeleteFunc(slices.Clone(g.blank.Rules.Operators()), g.neverFits)
	g.propagator = propagate.New(&g.blank, g.meter)
	if slices.ContainsFunc(g.blank.Rules.Operators(), func(op *cross.Operator) bool { return !op.KeepsWhole }) {
		g.budget -= g.budget / 3 // fractions make each unit of work slower
	}
	if max(o.Width, o.Height) == 2 {
		g.grade = min(g.grade, cross.Medium) // no line has a third square
	}
	return g
}

// neverFits reports whether a unary operator breaks the within rule for every number of the range,
// as ! does where no step may be negative.
func (g *generator) neverFits(op *cross.Operator) bool {
	step := &cross.Expr{Op: op, Right: &cross.Expr{}}
	return op.Unary && !slices.ContainsFunc(g.blank.Numbers(), func(n int) bool {
		_, err := step.Eval(g.blank.Rules, []int64{int64(n)})
		return err == nil
	})
}

// randomFor returns the random numbers for a puzzle. Every option that shapes the puzzle goes into
// them, so that the easy puzzle of a seed does not give the hard one away.
func randomFor(o options.Options) *rand.Rand {
	text := fmt.Sprint(o.Width, *o.Range, o.Grade, o.Distinct, options.Symbols(o.Rules().Operators()), o.Mod, o.Java, o.Seed)
	// The other options add their words only when set, so that a new option changes no existing puzzle.
	others := options.Options{Crossword: o.Crossword, Bank: o.Bank, Within: o.Within, Tables: o.Tables}
	if o.Width != o.Height {
		others.Width, others.Height = o.Width, o.Height
	}
	text += strings.Join(slices.Insert(others.Words(), 0, ""), " ")
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(text))))
}

// attempt makes one puzzle, or reports false. Reached is the best grade so far.
func (g *generator) attempt(tried int, reached cross.Grade) (attempt, bool) {
	g.allowShare(3)
	halfSpent := g.meter.Spent > g.budget/2
	g.lenient = g.lenient || !g.drafted && (tried > manyAttempts || halfSpent)
	start := g.meter.Spent
	var full *cross.Puzzle
	var cost int64
	if g.options.Crossword {
		full, cost = g.draftCrossword()
	} else {
		// With only + and -, a line rules numbers out only if its squares lie near the ends of the
		// range. So when the grade proves hard to reach, every second draft uses such numbers.
		struggling := reached != g.grade && (tried > manyAttempts && g.grade < cross.Expert || halfSpent)
		full, cost = g.draftGrid(struggling && tried%2 == 0)
	}
	if cost >= fatal {
		return attempt{}, false
	}
	g.drafted = true
	draftWork := g.meter.Spent - start
	result, ok := g.newDigger(full).dig()
	// Most digs end short of expert, so a costly draft is dug again, until the digs have cost as much as it did.
	for g.grade == cross.Expert && result.Grade < cross.Expert && g.meter.Spent < start+2*draftWork && g.meter.Err() == nil {
		if again, sound := g.newDigger(full).dig(); sound && again.Grade == cross.Expert {
			result, ok = again, true
		}
	}
	return attempt{result, cost >= serious}, ok
}

func (g *generator) hasBank() bool { return g.options.Bank || g.options.Crossword }

// allowShare lets the next piece of work take one of so many parts of what is left of the budget.
func (g *generator) allowShare(parts int64) {
	g.meter.Allow(max(g.budget-g.meter.Spent, g.budget/10) / parts)
}

func (g *generator) report() {
	if g.progress != nil {
		g.progress(min(1, float64(g.meter.Spent)/float64(g.budget)))
	}
}

// beats prefers the higher grade, then a draft without flaws, then more blanks. Digging never passes the grade asked for.
func (a attempt) beats(other attempt) bool {
	switch {
	case a.Grade != other.Grade:
		return a.Grade > other.Grade
	case a.flawed != other.flawed:
		return other.flawed
	}
	return a.Puzzle.Givens.Blanks() > other.Puzzle.Givens.Blanks()
}

// hasEnoughBlanks reports whether a puzzle has about two thirds of the blanks that classic signs allow.
func (a attempt) hasEnoughBlanks() bool {
	p := a.Puzzle
	return p.Givens.Blanks() >= min(len(p.Lines)*(3+2*int(a.Grade))/8, p.SquareCount()*2/3)
}
