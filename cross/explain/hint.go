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
	Work        int // what finding it took, in the units of a search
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
	switch {
	case at.Grid.Full():
		return Hint{}, errors.New("no square is empty")
	case square != Anywhere && at.Grid[square] != cross.Empty:
		return Hint{}, fmt.Errorf("%s is not empty", at.Puzzle.SquareName(square))
	}
	b := boardOf(ctx, at)
	hint := b.explain(at, square)
	hint.Work = b.work
	return hint, ctx.Err()
}

// Answer works a whole puzzle out from its givens, a square at a time, as a run of hints would.
func Answer(ctx context.Context, p *cross.Puzzle, solution cross.Grid, unique bool) ([]Hint, error) {
	var hints []Hint
	for at := (Position{Puzzle: p, Grid: slices.Clone(p.Givens), Solution: solution, Unique: unique}); !at.Grid.Full(); {
		hint, err := Explain(ctx, at, Anywhere)
		if err != nil {
			return nil, err
		}
		at.Grid[hint.Square] = hint.Value
		hints = append(hints, hint)
	}
	return hints, nil
}

func (b *board) explain(at Position, square int) Hint {
	wanted := b.blanks
	if square != Anywhere {
		wanted = []int{square}
	}
	if b.start.isSingle() {
		return b.lastNumber(wanted[0])
	}
	s := &search{board: b, solution: at.Solution, wanted: wanted}
	p, ways := s.loneBlank()
	if p == nil {
		if p = s.prove(); p == nil {
			return b.unexplained(at, wanted[0])
		}
		ways = s.settledAsCheaply(p)
	}
	w := b.newWriter()
	w.write(p)
	settled := slices.DeleteFunc(slices.Clone(p.last().squares), func(square int) bool { return !b.isSettled(square) || !slices.Contains(wanted, square) })
	square = settled[0]
	ways = slices.Compact(slices.Sorted(slices.Values(append(ways, settled...))))
	return Hint{Square: square, Value: at.Solution[square], Working: w.working, Nudge: w.nudge(p), WaysIn: len(ways)}
}

// loneBlank returns the cheapest proof that only undoes a line with one blank, or nil, and the squares that have
// such a proof. Nothing else is as easy, even if it is shorter.
func (s *search) loneBlank() (best *proof, squares []int) {
	for i, l := range s.lines {
		if len(l.blanks) == 1 && slices.Contains(s.wanted, l.blanks[0]) && s.prepare(i).isAnswer() && s.prepare(i).simple.left.isLetter() {
			p := s.start(s.stepsOn(i, true)[0], spot{})
			squares = append(squares, l.blanks[0])
			if best == nil || s.price(&p, 0) < s.price(best, 0) {
				best = &p
			}
		}
	}
	return best, squares
}

// settledAsCheaply lists the squares that one step settles at about the price of a proof.
func (s *search) settledAsCheaply(p *proof) (squares []int) {
	for i := range s.lines {
		for _, st := range s.stepsOn(i, true) {
			other := s.start(st, spot{})
			for j, square := range st.squares {
				if st.sets[j].isSingle() && s.price(&other, 0) <= s.price(p, 0)*5/4+lineCost {
					squares = append(squares, square)
				}
			}
		}
	}
	return squares
}

// lastNumber is the hint for a board that has only one number left to place.
func (b *board) lastNumber(square int) Hint {
	w := b.newWriter()
	if b.hasBank {
		w.say(ownLine, "the only number left in the bank is %s", b.start.low)
	} else {
		w.say(ownLine, "the only number left is %s", b.start.low)
	}
	nudge := Nudge{Text: "Look at which numbers have not been used yet."}
	return Hint{Square: square, Value: int(b.start.low), Working: w.working, Nudge: nudge, WaysIn: len(b.blanks)}
}

// unexplained states what the solver found for a square.
func (b *board) unexplained(at Position, square int) Hint {
	number, name := int64(at.Solution[square]), b.squareName(square)
	w := b.newWriter()
	if at.Unique {
		w.say(ownLine, "no working is short enough to show here. A search of the whole board finds that only %s fits in %s", number, name)
	} else {
		w.say(ownLine, "this puzzle has several solutions, and one that agrees with the board has %s in %s", number, name)
	}
	nudge := Nudge{Text: fmt.Sprintf("Try a number in %s, and see how far it takes you.", name), Equations: b.through[square]}
	return Hint{Square: square, Value: int(number), Working: w.working, Nudge: nudge, WaysIn: 1, Unexplained: true}
}

// Refute shows why value cannot go in an empty square, starting from a line through it. The caller must know
// that no solution has it there.
func Refute(ctx context.Context, at Position, square, value int) (Working, error) {
	p, number := at.Puzzle, int64(value)
	at.Grid = slices.Clone(at.Grid)
	at.Grid[square] = value
	b := boardOf(ctx, at)
	w := b.newWriter()
	switch other := p.Duplicate(square, at.Grid); {
	case other >= 0:
		w.say(ownLine, "%s is already in %s, and no number may repeat", number, p.SquareName(other))
	case p.Overused(square, at.Grid):
		w.say(ownLine, "the bank has no %s left", number)
	case !p.Allows(number):
		w.say(ownLine, "%s is not in %s", number, p.Range.Format(p.Rules.Base()))
	default:
		s := &search{board: b, solution: at.Solution, own: p.LinesThrough(square)}
		if proof := s.prove(); proof != nil {
			w.writeFlag(proof, s.own, number)
		} else {
			w.say(ownLine, "with %s in %s, the rest of the board cannot be finished", number, p.SquareName(square))
		}
	}
	return w.working, ctx.Err()
}
