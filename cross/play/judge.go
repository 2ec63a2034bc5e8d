package play

import (
	"context"
	"slices"

	"crosslide/cross"
	"crosslide/cross/solve"
)

// Verdict says which entries are wrong. Taken in the order made, an entry is wrong when no solution
// holds it together with the earlier ones that are not.
type Verdict struct {
	Wrong   []int      // the earliest first
	Trusted cross.Grid // the givens and the right entries
	Witness cross.Grid // a solution that agrees with Trusted
}

// entryVerdict is the verdict on one entry of a puzzle with several solutions, kept because it takes a search.
type entryVerdict struct {
	square, value int
	wrong         bool
	witness       cross.Grid
}

// Judge gives the verdict. An entry that the search cannot settle is neither wrong nor trusted.
func (g *Game) Judge(ctx context.Context, progress solve.Progress) Verdict {
	var entries []int
	for square, n := range g.grid {
		if n != cross.Empty && !g.Given(square) {
			entries = append(entries, square)
		}
	}
	slices.SortFunc(entries, func(a, b int) int { return g.notes[a].turn - g.notes[b].turn })
	v := Verdict{Trusted: slices.Clone(g.Puzzle.Givens), Witness: g.Solution}
	for i, square := range entries {
		r := entryVerdict{square, g.grid[square], g.grid[square] != v.Witness[square], v.Witness}
		if !g.Unique {
			r = g.judgeEntry(ctx, i, r, v.Trusted, progress)
		}
		v.Witness = r.witness
		if r.wrong {
			v.Wrong = append(v.Wrong, square)
		} else if r.value == r.witness[square] {
			v.Trusted[square] = r.value
		}
	}
	if ctx.Err() != nil {
		g.settled = nil
	}
	return v
}

// judgeEntry judges the i-th entry of a puzzle with several solutions. r.wrong comes in true if the
// entry differs from the witness; a search then looks for another solution that has it.
func (g *Game) judgeEntry(ctx context.Context, i int, r entryVerdict, trusted cross.Grid, progress solve.Progress) entryVerdict {
	if i < len(g.settled) && g.settled[i].square == r.square && g.settled[i].value == r.value {
		return g.settled[i]
	}
	if r.wrong {
		trial := slices.Clone(trusted)
		trial[r.square] = r.value
		solutions, err := solve.Solutions(ctx, g.Puzzle, trial, 1, progress)
		r.wrong = len(solutions) == 0 && err == nil
		if len(solutions) > 0 {
			r.witness = solutions[0]
		}
	}
	g.settled = append(g.settled[:i], r)
	return r
}

// JudgeMarks returns the pencil marks of empty squares that still hold the square's number, and the squares
// whose marks have lost it. With several solutions a square has no one number, so its marks are in neither.
func (g *Game) JudgeMarks() (sound map[int][]int, lost []int) {
	sound = map[int][]int{}
	for square, n := range g.grid {
		switch marks := g.Marks(square); {
		case n != cross.Empty || len(marks) == 0 || !g.Unique:
		case slices.Contains(marks, g.Solution[square]):
			sound[square] = marks
		default:
			lost = append(lost, square)
		}
	}
	return sound, lost
}
