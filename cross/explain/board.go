package explain

import (
	"context"
	"slices"

	"crosslide/cross"
)

// board is the lines and rules that one working is about, with what is known of each letter just now.
type board struct {
	ctx         context.Context
	rules       cross.Rules
	within      *cross.Bounds
	modulus     int64
	modulusText string // in decimal, as it was chosen
	plain       bool   // no modulus and no bounds, so that numbers may be gathered in any order
	numerals    cross.Numerals
	squareName  func(square int) string

	lines   []line
	blanks  []int
	through [][]int       // the lines of each square
	numbers cross.Range   // as the puzzle states them
	start   set           // what any letter can be, before any working
	supply  map[int64]int // how often each number can still be used; nil if as often as one likes
	bank    []int         // as it was dealt, or nil
	counts  bool          // no square is below zero, so the pupils may know no other numbers
	source  string        // where a letter's number comes from: "the bank" or "1 to 9"
	marks   map[int]set

	known []set  // what each letter can still be
	key   uint64 // a hash of known

	steps    map[uint64][]*step // by a line, its key and the manner of reading it
	thorough bool               // steps may go through long lists of numbers
	work     int                // counted in calculations, roughly
}

// line is a line of the puzzle, or one typed for calc.
type line struct {
	name    string   // "row 3"
	written equation // with a letter for each empty square
	blanks  []int

	prepared *reading // the line as simple as the board's own numbers make it, once that is needed
	key      uint64   // a hash of what the working has learnt of its letters, and so 0 before any
}

func newBoard(ctx context.Context, p *cross.Puzzle, squares int) *board {
	b := &board{
		ctx: ctx, rules: p.Rules, within: p.Rules.Within(), modulus: int64(p.Rules.Modulus()),
		plain:    p.Rules.Within() == nil && p.Rules.Modulus() == 0,
		numerals: p.Numerals(), squareName: p.SquareName, numbers: p.Range, start: setOfInts(p.Numbers()),
		through: make([][]int, squares), known: make([]set, squares), marks: map[int]set{}, steps: map[uint64][]*step{},
	}
	b.counts = p.Range.Low >= 0
	b.source = b.numerals.Number(b.start.low) + " to " + b.numerals.Number(b.start.high)
	if b.modulusText = cross.FormatNumber(b.modulus, 10); b.modulusText != cross.FormatNumber(b.modulus, p.Rules.Base()) {
		b.modulusText = "decimal " + b.modulusText
	}
	return b
}

// boardOf returns the board of a puzzle as a pupil has it.
func boardOf(ctx context.Context, at Position) *board {
	p, g := at.Puzzle, at.Grid
	b := newBoard(ctx, p, len(g))
	b.countSupply(p, g)
	leaves := make([]*term, len(g))
	for square, n := range g {
		if n == cross.Empty {
			leaves[square] = b.addBlank(square)
		} else if n != cross.Absent {
			leaves[square] = numberTerm(cross.Whole(int64(n)))
		}
	}
	for square, marks := range at.Marks {
		b.marks[square] = setOfInts(marks).and(b.start)
	}
	for i, l := range p.Lines {
		written := equation{b.termOfTree(cross.Tree(p.Rules, l.Signs), func(slot int) *term { return leaves[l.Squares[slot]] }), numberTerm(cross.Whole(l.Target))}
		if result, ok := l.Result(); ok {
			written.right = leaves[result]
		}
		b.addLine(line{name: p.LineName(i), written: written})
	}
	return b
}

// countSupply leaves out of start the numbers that the bank, or the rule against repeats, has no more of.
func (b *board) countSupply(p *cross.Puzzle, g cross.Grid) {
	if p.Bank == nil && !p.Distinct {
		return
	}
	b.supply, b.source = map[int64]int{}, "the numbers left"
	left := p.Numbers()
	if b.bank = p.Bank; b.bank != nil {
		left, b.source = p.Unplaced(g), "the bank"
	}
	for _, n := range left {
		if !p.Distinct {
			b.supply[int64(n)]++
		} else if !slices.Contains(g, n) {
			b.supply[int64(n)] = 1
		}
	}
	b.start = b.start.where(func(n cross.Value) bool { return b.supply[n.Num] > 0 })
}

// isInSupply reports whether the bank, or the rule against repeats, allows all the numbers of a way together.
func (b *board) isInSupply(w way) bool {
	return b.supply == nil || !slices.ContainsFunc(w, func(n int64) bool { return w.count(n) > max(1, b.supply[n]) })
}

func (b *board) addBlank(square int) *term {
	b.blanks = append(b.blanks, square)
	b.known[square] = b.start
	return letterTerm(square)
}

func (b *board) termOfTree(e *cross.Expr, leaf func(slot int) *term) *term {
	switch {
	case e == nil:
		return nil
	case e.Op == nil:
		return leaf(e.Slot)
	}
	return b.join(b.termOfTree(e.Left, leaf), e.Op, b.termOfTree(e.Right, leaf))
}

func (b *board) addLine(l line) {
	l.blanks = l.written.squares()
	for _, square := range l.blanks {
		b.through[square] = append(b.through[square], len(b.lines))
	}
	b.lines = append(b.lines, l)
}

// learn changes what is known of a letter, and returns what was known before.
func (b *board) learn(square int, numbers set) (before set) {
	before = b.known[square]
	b.known[square] = numbers
	change := mix(uint64(square), before.hash()) ^ mix(uint64(square), numbers.hash())
	b.key ^= change
	for _, i := range b.through[square] {
		b.lines[i].key ^= change
	}
	return before
}

// isNarrowed reports whether the working has ruled out any number for a letter.
func (b *board) isNarrowed(square int) bool { return b.known[square].count() < b.start.count() }

func (b *board) isSettled(square int) bool { return b.known[square].isSingle() && b.isNarrowed(square) }

// settled returns a letter's number, if the working has found or supposed one.
func (b *board) settled(square int) (int64, bool) {
	return b.known[square].low, b.isSettled(square)
}
