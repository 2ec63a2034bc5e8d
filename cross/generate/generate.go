// Package generate makes Cross Numbers puzzles.
package generate

import (
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
	"crosslide/cross/options"
	"crosslide/cross/solve"
)

// Result is a puzzle with its one solution.
type Result struct {
	Puzzle   *cross.Puzzle
	Solution cross.Grid
	Grade    cross.Grade // the true one, which differs from that asked for only where that cannot be reached
}

// Puzzle makes the puzzle that the options and their seed stand for.
func Puzzle(ctx context.Context, o options.Options, progress solve.Progress) (Result, error) {
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(o.Seed))))
	var best Result
	for try := 0; try < 30 && best.Grade != o.Grade; try++ {
		p := &cross.Puzzle{Rules: o.Rules(), Size: o.Size, Range: *o.Range, Distinct: o.Distinct, Lines: make([]cross.Line, 2*o.Size)}
		g, deck, ops := cross.EmptyGrid(o.Size), random.Perm(o.Range.Count()), p.Rules.Operators()
		for i := range g {
			if g[i] = o.Range.Low + random.IntN(len(deck)); o.Distinct {
				g[i] = o.Range.Low + deck[i]
			}
		}
		for line := range p.Lines {
			for range 500 {
				p.Lines[line].Signs = nil
				for len(p.Lines[line].Signs) < o.Size-1 {
					if op := ops[random.IntN(len(ops))]; !op.Unary {
						p.Lines[line].Signs = append(p.Lines[line].Signs, cross.Sign{Op: op})
					}
				}
				if w, _ := p.Work(line, g); w.Err == nil && w.Value.IsWhole() {
					if p.Lines[line].Target = w.Value.Num; max(w.Value.Num, -w.Value.Num) <= 500 {
						break
					}
				}
			}
		}
		if p.Givens = append(p.Givens, g...); !p.SolvedBy(g) {
			continue
		}
		s := sieve.New(p, sieve.NewMeter(ctx, 1e8))
		for _, square := range random.Perm(len(g)) {
			p.Givens[square] = cross.Empty
			b := sieve.NewBoard(p, p.Givens)
			if s.Deduce(b, min(3, int(o.Grade)), 1e5, nil); b.Finished() {
				continue
			}
			if o.Grade == cross.Expert {
				if found, err := solve.Within(ctx, p, p.Givens, 2, 3e5); len(found) == 1 && err == nil {
					continue
				}
			}
			p.Givens[square] = g[square]
		}
		s.Meter.Allow(1e8)
		if grade, exact := s.Grade(sieve.NewBoard(p, p.Givens), 1e7); exact && grade > best.Grade && !p.Givens.Full() {
			best = Result{p, g, grade}
		}
	}
	if best.Puzzle == nil && ctx.Err() == nil {
		return best, errors.New("found no puzzle with one solution under these rules; try other signs or another range")
	}
	return best, ctx.Err()
}
