package explain

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"crosslide/cross"
)

// Position is a puzzle as far as a pupil has got with it.
type Position struct {
	Puzzle *cross.Puzzle
	Grid   cross.Grid // the givens and the right entries
	// Marks holds the pupil's pencil marks, by square and in ascending order. Each list must hold the
	// square's number in Solution, since a working may take it that the square is one of them.
	Marks    map[int][]int
	Solution cross.Grid // one that agrees with Grid
	Unique   bool       // there is no other solution
}

// Hint is a square, its number, and the working that finds it.
type Hint struct {
	Square, Value int
	Working       Working
	Nudge         Nudge
	// WaysIn counts the squares that could have been found about as easily, this one among them.
	WaysIn int
	// Unexplained says that no technique settles the square, and the working only reports what the solver found.
	Unexplained bool
}

// Nudge says where to look and what to try, and gives no number away.
type Nudge struct {
	Text      string
	Equations []int // the puzzle's lines that it names
}

// Anywhere asks Explain to choose the square.
const Anywhere = -1

// Explain works out an empty square, or for Anywhere the one that a person would find easiest.
func Explain(ctx context.Context, at Position, square int) (Hint, error) {
	p, g := at.Puzzle, at.Grid
	s := puzzleSolver(ctx, p, g)
	squares := s.blanks
	if square != Anywhere {
		squares = []int{square}
	}
	switch {
	case len(squares) == 0:
		return Hint{}, errors.New("no square is empty")
	case g[squares[0]] != cross.Empty:
		return Hint{}, fmt.Errorf("%s is not empty", p.SquareName(square))
	}
	hint := s.explain(squares, at.Solution, at.Unique)
	hint.WaysIn = 1
	return hint, ctx.Err()
}

// explain works out the easiest of some squares. If it cannot, it takes the one with the fewest numbers left.
func (s *solver) explain(squares []int, solution cross.Grid, unique bool) Hint {
	if s.start[squares[0]].isSingle() {
		return s.lastNumber(squares[0])
	}
	settles := settlesOneOf(squares)
	st := s.startState()
	found := s.prove(st, settles, efforts, numbersOf(solution))
	if found == nil {
		square := slices.MinFunc(squares, func(a, b int) int { return st.facts[a].count() - st.facts[b].count() })
		return s.unexplained(square, solution, unique)
	}
	proof := s.shortProof(st, found, settles)
	w := s.newWriter()
	w.writeProof(proof)
	last := proof.last()
	return Hint{Square: last.term.square, Value: int(last.single().Num), Working: w.working, Nudge: w.nudge(proof)}
}

func settlesOneOf(squares []int) goal {
	return func(f *fact) bool { return f.isSingle() && slices.Contains(squares, f.term.square) }
}

func numbersOf(solution cross.Grid) func(square int) int64 {
	return func(square int) int64 { return int64(solution[square]) }
}

// lastNumber is the hint for a board that has only one number left to place.
func (s *solver) lastNumber(square int) Hint {
	w := s.newWriter()
	w.writeStep(s.unused)
	nudge := Nudge{Text: "Look at which numbers have not been used yet."}
	return Hint{Square: square, Value: int(s.start[square].single().Num), Working: w.working, Nudge: nudge}
}

// unexplained states what the solver found for a square.
func (s *solver) unexplained(square int, solution cross.Grid, unique bool) Hint {
	number := cross.Whole(int64(solution[square]))
	name := s.squareName(square)
	w := s.newWriter()
	if unique {
		w.say("No working is short enough to show here. A search of the whole board finds that only %s fits in %s.", number, name)
	} else {
		w.say("This puzzle has several solutions, and one that agrees with the board has %s in %s.", number, name)
	}
	nudge := Nudge{Text: fmt.Sprintf("Try a number in %s, and see how far it takes you.", name), Equations: s.through[square]}
	return Hint{Square: square, Value: solution[square], Working: w.working, Nudge: nudge, Unexplained: true}
}

// Answer works a whole puzzle out from its givens, a square at a time, as a run of hints would.
func Answer(ctx context.Context, p *cross.Puzzle, solution cross.Grid, unique bool) ([]Hint, error) {
	var hints []Hint
	for g := slices.Clone(p.Givens); !g.Full(); {
		hint, err := Explain(ctx, Position{Puzzle: p, Grid: g, Solution: solution, Unique: unique}, Anywhere)
		if err != nil {
			return nil, err
		}
		g[hint.Square] = hint.Value
		hints = append(hints, hint)
	}
	return hints, nil
}
