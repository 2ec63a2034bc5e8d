// Package generate makes Cross Numbers puzzles. It drafts a full board that is fit for people, digs
// out its givens, and tries again if the grade falls short.
package generate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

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
}

// How many boards are tried: at most, and before one with few blanks or a serious fault will do.
const (
	maxAttempts   = 2000
	fussyAttempts = 8
)

// fewNumbers is the widest range over which digging alone soon reaches expert.
const fewNumbers = 30

// maker makes one puzzle.
type maker struct {
	grade    cross.Grade
	random   *rand.Rand
	progress solve.Progress
	drafted  bool // some board could be filled
	lenient  bool // none could be with every sign

	meter      *propagate.Meter
	propagator *propagate.Propagator
	budget     int64 // for all attempts
	allowance  int64 // for one deduction
	glance     int64 // for one proof that an expert puzzle has one solution
}

// attempt is a puzzle, and whether its draft kept a serious fault.
type attempt struct {
	Result
	faulty bool
}

// Puzzle makes the puzzle that the options and their seed stand for. The options must have been through WithDefaults.
func Puzzle(ctx context.Context, o options.Options, progress solve.Progress) (Result, error) {
	blank := cross.Puzzle{Rules: o.Rules(), Width: o.Width, Height: o.Height, Range: *o.Range, Distinct: o.Distinct}
	if err := checkModulus(&blank); err != nil {
		return Result{}, err
	}
	m := newMaker(ctx, o, progress)
	m.propagator = propagate.New(&blank, m.meter)
	var best attempt
	for tried := 1; tried <= maxAttempts && m.meter.Spent < m.budget && m.meter.Err() == nil; tried++ {
		if a, sound := m.attempt(blank, tried, best.Grade); sound && a.beats(best) {
			best = a
		}
		if best.Grade == m.grade && (tried >= fussyAttempts || !best.faulty && best.fairlyBlank()) {
			break
		}
		m.report()
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if best.Puzzle == nil {
		return Result{}, refusal(&blank, m.drafted)
	}
	return best.Result, nil
}

// attempt makes a puzzle, and reports whether it is sound. Reached is the best grade so far.
func (m *maker) attempt(blank cross.Puzzle, tried int, reached cross.Grade) (attempt, bool) {
	m.allowShare(3)
	// Where only sums are at hand, deductions bite only near the ends of the range.
	struggling := reached != m.grade && (tried > 4*fussyAttempts && m.grade < cross.Expert || m.meter.Spent > m.budget/2)
	m.lenient = m.lenient || !m.drafted && (tried > 4*fussyAttempts || m.meter.Spent > m.budget/2)
	draft := newDraft(blank, tasteFor(&blank, m.grade, m.lenient), m.random, m.meter, struggling && tried%2 == 0)
	cost := draft.mend()
	if cost >= fatal {
		return attempt{}, false
	}
	m.drafted = true
	d := m.newDigger(draft.puzzle)
	if wide := blank.Range.Count() > fewNumbers; m.grade == cross.Expert && (wide || tried > 1 && blank.Width > 3) {
		m.allowShare(8)
		if !d.tieKnot() && wide && tried < maxAttempts/2 && m.meter.Spent < m.budget/2 {
			return attempt{}, false
		}
	}
	result, sound := d.dig()
	return attempt{result, cost >= serious}, sound
}

func newMaker(ctx context.Context, o options.Options, progress solve.Progress) *maker {
	// Other words give another board, so that the easy puzzle of a seed does not give the hard one away.
	words := fmt.Sprint(o.Width, *o.Range, o.Grade, o.Distinct, options.Symbols(o.Rules().Operators()), o.Mod, o.Java, o.Seed)
	numbers := int64(o.Range.Count())
	m := &maker{
		grade: o.Grade, random: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(words)))), progress: progress,
		meter:     propagate.NewMeter(ctx, 0),
		budget:    60_000_000 + 220_000*max(0, numbers-100),
		allowance: max(1_000_000, 6000*numbers),
		glance:    min(solve.ShortBudget, 30_000*max(10, numbers)),
	}
	if slices.ContainsFunc(o.Rules().Operators(), func(op *cross.Operator) bool { return !op.KeepsWhole }) {
		m.budget -= m.budget / 3 // fractions make each unit of work slower
	}
	if o.Width == 2 {
		m.grade = min(m.grade, cross.Medium) // no line has a third square
	}
	return m
}

// allowShare lets the next piece of work take one of so many parts of what is left of the budget.
func (m *maker) allowShare(parts int64) {
	m.meter.Allow(max(m.budget-m.meter.Spent, m.budget/10) / parts)
}

func (m *maker) report() {
	if m.progress != nil {
		m.progress(min(1, float64(m.meter.Spent)/float64(m.budget)))
	}
}

func (a attempt) beats(other attempt) bool {
	if a.Grade == other.Grade && a.faulty != other.faulty {
		return other.faulty
	}
	return other.Puzzle == nil || cmp.Or(int(a.Grade-other.Grade), a.Puzzle.Givens.Blanks()-other.Puzzle.Givens.Blanks()) > 0
}

// fairlyBlank reports whether a puzzle has about two thirds of the blanks that classic signs allow.
func (a attempt) fairlyBlank() bool {
	size := a.Puzzle.Width
	return a.Puzzle.Givens.Blanks() >= min(size*(3+2*int(a.Grade))/4, size*size*2/3)
}
