package explain

import (
	"context"
	"slices"

	"crosslide/cross"
)

// equation is a line of a puzzle, or one typed for calc.
type equation struct {
	name      string // "row 3"
	tree      *cross.Expr
	squares   []int // one for each slot of the tree, and then the result square if hasResult
	hasResult bool
	target    int64
	bracketed bool // it is written with brackets, and not flat as on a board
}

// solver holds what stays the same while one hint or flag is worked out.
type solver struct {
	ctx        context.Context
	rules      cross.Rules
	numerals   cross.Numerals
	equations  []equation
	squareName func(square int) string
	lossy      bool // some sign is not plain

	start   []*fact // what the board shows of each square; nil where there is no square
	blanks  []int
	through [][]int             // the equations that each square is part of
	supply  map[cross.Value]int // how often each number can still be used; nil if as often as one likes
	free    values              // what any blank can be at the start
	hasBank bool
	usesAll bool  // there are just enough numbers for the blanks
	unused  *step // says which numbers the blanks can still be, if supply is set

	mostCases int // the most cases that a table may try
	work      int // counted in cases tried, roughly
	workLimit int
	hurried   bool // any proof will do, and not only the shortest
	walks     int
	readings  map[lineState]*reading
	offers    map[lineState][]*fact
}

// lineState is an equation with the facts about its squares, which is all that its offers depend on.
type lineState struct {
	line  int
	facts [cross.MaxSize]*fact
}

// How many cases a table may try: at first, and once nothing shorter helps.
const (
	fewCases  = 12
	manyCases = 108
)

// hintWork ends the search for a hint after about a tenth of a second.
const hintWork = 3_000_000

func newSolver(ctx context.Context, rules cross.Rules, equations []equation, squares int) *solver {
	s := &solver{
		ctx: ctx, rules: rules, equations: equations, mostCases: fewCases, workLimit: hintWork,
		start: make([]*fact, squares), through: make([][]int, squares),
		readings: map[lineState]*reading{}, offers: map[lineState][]*fact{},
	}
	s.lossy = rules.Modulus() != 0
	for line, e := range equations {
		s.lossy = s.lossy || !s.isAllPlain(e.tree)
		for _, square := range e.squares {
			s.through[square] = append(s.through[square], line)
		}
	}
	if s.lossy {
		s.mostCases = 2 * mostInLine // Tables are the main technique there, and hex has sixteen digits.
	}
	return s
}

// puzzleSolver returns a solver for a puzzle as it stands in a grid.
func puzzleSolver(ctx context.Context, p *cross.Puzzle, g cross.Grid) *solver {
	equations := make([]equation, len(p.Lines))
	for line, l := range p.Lines {
		_, hasResult := l.Result()
		equations[line] = equation{name: p.LineName(line), tree: cross.Tree(p.Rules, l.Signs), squares: l.Squares, hasResult: hasResult, target: l.Target}
	}
	s := newSolver(ctx, p.Rules, equations, len(g))
	s.numerals = p.Numerals()
	s.squareName = p.SquareName
	free := s.countSupply(p, g)
	if s.supply != nil {
		s.mostCases = 3 * mostInLine // Going through the numbers that are left is the main technique there.
	}
	for square, n := range g {
		switch n {
		case cross.Absent:
		case cross.Empty:
			s.addBlank(square, free)
		default:
			s.addNumber(square, int64(n))
		}
	}
	return s
}

func (s *solver) addBlank(square int, numbers values) {
	s.start[square] = &fact{claim: claim{&term{square: square, letters: 1, whole: true}, numbers, s.unused}}
	s.blanks = append(s.blanks, square)
	s.free = numbers
}

func (s *solver) addNumber(square int, n int64) {
	s.start[square] = &fact{claim: claim{term: numberTerm(cross.Whole(n)), values: only(cross.Whole(n))}}
}

func wholeValues(numbers []int) values {
	list := make([]cross.Value, len(numbers))
	for i, n := range numbers {
		list[i] = cross.Whole(int64(n))
	}
	return listOf(list)
}

// apply does a calculation by the rules. It reports false if they allow it no result.
func (s *solver) apply(c calculation) (cross.Value, bool) {
	v, err := c.exact()
	if err == nil {
		v, err = s.rules.Reduce(v)
	}
	return v, err == nil
}

// mustStop reports whether the work is used up or the player has stopped waiting.
func (s *solver) mustStop() bool { return s.work > s.workLimit || s.ctx.Err() != nil }

// state is what is known at one point of a search.
type state struct {
	facts    []*fact // the latest about each square
	accepted []*fact // in order
}

func (s *solver) startState() *state { return &state{facts: slices.Clone(s.start)} }

// branch returns a state that knows the same, can change on its own, and has accepted nothing yet.
func (st *state) branch() *state { return &state{facts: slices.Clone(st.facts)} }

// accept takes a fact as known, with the others from the same table.
func (st *state) accept(f *fact) {
	group := f.siblings
	if group == nil {
		group = []*fact{f}
	}
	for _, each := range group {
		st.take(each)
	}
}

// take takes one fact as known.
func (st *state) take(f *fact) {
	st.facts[f.term.square] = f
	st.accepted = append(st.accepted, f)
}

// offersOf returns the facts that a line, or the rule against repeats, would add to a state.
func (s *solver) offersOf(st *state, source int) []*fact {
	switch source {
	case byRepeats:
		return s.strikeRepeats(st)
	case byLastPlace:
		return s.findLastPlaces(st)
	}
	key := lineState{line: source}
	settled := key
	for _, square := range s.equations[source].squares {
		if s.start[square].term.isLetter() {
			// A typed line may be longer than a board's, but it has no more blanks than a board's has squares.
			slot := slices.Index(key.facts[:], nil)
			key.facts[slot] = st.facts[square]
			if st.facts[square].isSingle() {
				settled.facts[slot] = st.facts[square]
			}
		}
	}
	offers, known := s.offers[key]
	if !known {
		if s.readings[settled] == nil {
			s.readings[settled] = s.read(source, st.facts)
		}
		offers = s.analyze(source, s.readings[settled], st.facts)
		s.offers[key] = offers
	}
	return offers
}
