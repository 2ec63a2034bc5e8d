package generate

import (
	"slices"
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

func TestEveryProductIsAFactOfTheTables(t *testing.T) {
	for _, words := range []string{
		"tables=6,7,8", "tables=7 easy", "tables=2 hard", "tables=12 expert", "crossword 5 tables=2,5,10 1..100", "tables=2..12", "tables=7 ops=x",
		"tables=3,4 ops=÷", "tables=9 ops=x÷", "crossword 3 tables=8", "crossword 12 tables=6 easy", "tables=6,7 within=0..50", "crossword 5 tables=3..9 distinct", "tables=5 -20..60",
	} {
		facts, lines := 0, 0
		for seed := range 12 {
			r := made(t, words, seed)
			p, o := r.Puzzle, parsed(t, words)
			if seed == 0 && p.Width < 7 && len(oracle.Solutions(p, p.Givens, 2)) != 1 {
				t.Errorf("%s has several solutions", words)
			}
			for line, l := range p.Lines {
				lines++
				a, b, c := r.Solution[l.Squares[0]], r.Solution[l.Squares[1]], r.Solution[l.Squares[2]]
				if !o.Range.Holds(int64(min(a, b, c))) || !o.Range.Holds(int64(max(a, b, c))) {
					t.Errorf("%s seed=%d: %s leaves the range", words, seed, p.LineText(line, r.Solution))
				}
				if l.Signs[0].Op == cross.Divide {
					a, c = c, a
				} else if l.Signs[0].Op != cross.Times {
					if max(a, b, c) > 100 {
						t.Errorf("%s seed=%d: %s passes 100", words, seed, p.LineText(line, r.Solution))
					}
					continue
				}
				facts++
				if a*b != c || min(a, b) < 2 || max(a, b) > 12 || !slices.Contains(o.Tables, a) && !slices.Contains(o.Tables, b) {
					t.Errorf("%s seed=%d: %s is no fact of those tables", words, seed, p.LineText(line, r.Solution))
				}
			}
		}
		if 5*facts < 2*lines {
			t.Errorf("%s: only %d of %d lines are facts", words, facts, lines)
		}
	}
}
