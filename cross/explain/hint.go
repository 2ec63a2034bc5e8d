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
	Hurried  bool       // a square is to go unexplained if it needs the dogged search, which may take seconds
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
	s := &search{board: b, solution: at.Solution, unique: at.Unique, hurried: at.Hurried, wanted: wanted}
	// Nothing is as easy as undoing a line with one blank, even if it is shorter.
	easy := s.settledAtOnce(longestProof, func(i int) bool { return len(b.lines[i].blanks) == 1 && b.prepare(i).simple.left.isLetter() })
	var p *proof
	if len(easy) > 0 {
		p = &proof{step: slices.MinFunc(easy, func(s, t *step) int { return s.cost - t.cost })}
	} else if p = s.prove(); p != nil {
		easy = s.settledAtOnce(p.cost*5/4+lineCost, func(i int) bool { return len(b.lines[i].blanks) > 0 })
	} else {
		return b.unexplained(at, wanted[0])
	}
	w := b.newWriter()
	w.write(p)
	isOpen := func(square int) bool { return !b.isSettled(square) || !slices.Contains(wanted, square) }
	waysIn := slices.DeleteFunc(slices.Clone(p.last().squares), isOpen)
	square = waysIn[0]
	for _, st := range easy {
		for i, other := range st.squares {
			if st.sets[i].isSingle() && !slices.Contains(waysIn, other) {
				waysIn = append(waysIn, other)
			}
		}
	}
	return Hint{Square: square, Value: at.Solution[square], Working: w.working, Nudge: w.nudge(p), WaysIn: len(waysIn)}
}

// settledAtOnce lists the first steps, on some of the lines, that settle a wanted square within a cost.
func (s *search) settledAtOnce(cost int, isTried func(line int) bool) (steps []*step) {
	for i := range s.lines {
		if isTried(i) {
			steps = append(steps, s.stepsOn(i, atFirst)...)
		}
	}
	return slices.DeleteFunc(steps, func(st *step) bool { return st.cost > cost || !s.settlesWanted(st, spot{}) })
}

// lastNumber is the hint for a board that has only one number left to place.
func (b *board) lastNumber(square int) Hint {
	w := b.newWriter()
	if b.bank != nil {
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
	// A flag comes unasked. It can afford a dogged search for the right number only up to a 6x6 over twelve numbers.
	at.Hurried = len(at.Grid)*at.Puzzle.Range.Count() > 6*6*12
	p, number, before := at.Puzzle, int64(value), at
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
		s := &search{board: b, solution: at.Solution, unique: at.Unique, own: p.LinesThrough(square)}
		if proof := s.prove(); proof != nil {
			w.writeFlag(proof, s.own, number)
			break
		}
		// An entry that breaks nothing nearby is shown to be wrong by finding the right number, if only one is right.
		if at.Unique {
			if hint, _ := Explain(ctx, before, square); !hint.Unexplained {
				return hint.Working, ctx.Err()
			}
		}
		w.say(ownLine, "with %s in %s, the rest of the board cannot be finished", number, p.SquareName(square))
	}
	return w.working, ctx.Err()
}

// writeFlag writes a proof that the board cannot be finished with a pupil's entry. It starts from one of their own lines.
func (w *writer) writeFlag(p *proof, own []int, number int64) {
	w.entry = "with your " + w.word(number)
	if first := p.find(func(s *step) bool { return slices.Contains(own, s.line) }); first == nil {
		w.entry += " used up"
	} else if first != p.step {
		w.writeStep(&step{line: first.line, shown: w.lines[first.line].written, isFirst: true}, nil)
	}
	if w.write(p); p.hasCases() {
		w.line = noLine
		w.say(ownLine, "so no way works with your %s", number)
	}
}
