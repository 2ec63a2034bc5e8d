package cross

import (
	"errors"
	"slices"
	"testing"
)

// sample is  4 ÷ _ = 2  over  _ + _ = 4,  with the columns  4 - _ = 3  and  _ x _ = 6.
func sample() *Puzzle {
	line := func(first int, op *Operator, second int, target int64) Line {
		return Line{Squares: []int{first, second}, Signs: []Sign{{Op: op}}, Target: target}
	}
	return &Puzzle{
		Rules: Classic{}, Width: 2, Height: 2, Range: Range{0, 4}, Givens: Grid{4, Empty, Empty, Empty},
		Lines: []Line{line(0, Divide, 1, 2), line(2, Plus, 3, 4), line(0, Minus, 2, 3), line(1, Times, 3, 6)},
	}
}

func TestLinesAndSquares(t *testing.T) {
	p := &Puzzle{Width: 3, Height: 3, Lines: GridLines(3, 3)}
	if row, column := p.Squares(1), p.Squares(5); !slices.Equal(row, []int{3, 4, 5}) || !slices.Equal(column, []int{2, 5, 8}) {
		t.Errorf("row 2 is %v and column 3 is %v", row, column)
	}
	if lines, name := p.LinesThrough(5), p.SquareName(5); !slices.Equal(lines, []int{1, 5}) || name != "row 2, column 3" {
		t.Errorf("square 5 is on %v, named %s", lines, name)
	}
	if p := sample(); p.LineText(2, p.Givens) != "4 - _ = 3" || p.Givens.Blanks() != 3 || p.Givens.Full() {
		t.Errorf("column 1 is %s, with %d blanks in all", p.LineText(2, p.Givens), p.Givens.Blanks())
	}
}

func TestMisses(t *testing.T) {
	for second, want := range map[int]bool{Empty: false, 2: false, 3: true, 0: true} {
		if got := sample().Misses(0, Grid{4, second, Empty, Empty}); got != want {
			t.Errorf("4 ÷ %d = 2: misses is %v", second, got)
		}
	}
}

func TestSolvedBy(t *testing.T) {
	answer := Grid{4, 2, 1, 3}
	if !sample().SolvedBy(answer) || sample().SolvedBy(Grid{4, 2, 1, Empty}) {
		t.Error("the answer, and only the whole of it, must solve the puzzle")
	}
	for name, change := range map[string]func(*Puzzle){
		"range":  func(p *Puzzle) { p.Range.Low = 2 },
		"given":  func(p *Puzzle) { p.Givens[3] = 2 },
		"row":    func(p *Puzzle) { p.Lines[1].Target++ },
		"column": func(p *Puzzle) { p.Lines[3].Target++ },
	} {
		p := sample()
		if change(p); p.SolvedBy(answer) {
			t.Errorf("still solved with another %s", name)
		}
	}
}

func TestDistinct(t *testing.T) {
	p, repeating := sample(), Grid{4, 2, 2, 3}
	p.Lines[1].Target, p.Lines[2].Target = 5, 2
	if !p.SolvedBy(repeating) || p.Duplicate(1, repeating) != -1 {
		t.Error("a repeat is refused without distinct")
	}
	p.Distinct = true
	if p.SolvedBy(repeating) || p.Duplicate(1, repeating) != 2 || p.Duplicate(1, p.Givens) != -1 {
		t.Error("distinct misses a repeat, or takes empty squares for one")
	}
}

func TestGradeNames(t *testing.T) {
	if GradeNamed("easy") != Easy || GradeNamed("expert") != Expert || GradeNamed("tricky") != 0 || Hard.String() != "hard" {
		t.Error("grades and their names disagree")
	}
}

// sampleCrossword is  _ x 2 = _  across, and from its end  _ ÷ _ = 12  down, with the bank 2, 12 and 24.
func sampleCrossword() *Puzzle {
	across := StraightLine(0, 1, 3, 2)
	across.Signs[0].Op = Times
	down := StraightLine(2, 3, 3, 2)
	down.Signs[0].Op = Divide
	p := &Puzzle{
		Rules: Classic{}, Width: 3, Height: 3, Lines: []Line{across, down},
		Givens: Grid{Empty, 2, Empty, Absent, Absent, Empty, Absent, Absent, 12},
	}
	p.SetBank([]int{24, 2, 12})
	return p
}

func TestLinesThatEndInASquare(t *testing.T) {
	p := sampleCrossword()
	if across, down := p.LineText(0, p.Givens), p.LineText(1, p.Givens); across != "_ x 2 = _" || down != "_ ÷ _ = 12" {
		t.Errorf("the lines are %s and %s", across, down)
	}
	if p.LineName(1) != "column 3" || p.SquareCount() != 5 || p.IsGrid() || !sample().IsGrid() {
		t.Errorf("line 1 is %s, of %d squares", p.LineName(1), p.SquareCount())
	}
	g := slices.Clone(p.Givens)
	g[0] = 12
	for result, want := range map[int]bool{Empty: false, 24: false, 2: true} {
		g[2] = result
		if p.Misses(0, g) != want {
			t.Errorf("%s: misses is %v", p.LineText(0, g), !want)
		}
	}
}

func TestLinesThatShareARowAreToldApart(t *testing.T) {
	p := &Puzzle{Width: 7, Height: 3, Lines: []Line{StraightLine(0, 1, 3, 2), StraightLine(4, 1, 3, 2), StraightLine(0, 7, 3, 2)}}
	for line, want := range []string{"row 1 (columns 1 to 3)", "row 1 (columns 5 to 7)", "column 1"} {
		if got := p.LineName(line); got != want {
			t.Errorf("line %d is %q, want %q", line, got, want)
		}
	}
}

func TestGivensUseNothingFromTheBank(t *testing.T) {
	p := sampleCrossword()
	g := Grid{12, 2, 24, Absent, Absent, 2, Absent, Absent, 12}
	if !p.SolvedBy(g) || len(p.Unplaced(g)) != 0 || !slices.Equal(p.Unplaced(p.Givens), []int{2, 12, 24}) {
		t.Errorf("%v is refused, or leaves %v", g, p.Unplaced(g))
	}
	g[5] = 12
	if !p.Overused(5, g) || p.Overused(8, g) || p.Overused(2, g) || p.Allows(3) {
		t.Error("only the entries of 12 are overused, and 3 is not in the bank")
	}
}

func TestAStepOutsideTheBoundsMakesALineFalse(t *testing.T) {
	r := Classic{Bounds: &Bounds{Low: 0, High: NoTop}}
	for op, step := range map[*Operator]string{Minus: "-3", Divide: "2/5"} {
		w := Work(r, Tree(r, []Sign{{Op: op}, {Op: Plus}}), []int64{2, 5, 9})
		want := "a step comes to " + step + ", and every step must be a whole number from 0 up"
		if !errors.Is(w.Err, ErrNotWithin) || w.Err.Error() != want || len(w.Steps) != 1 {
			t.Errorf("2 %s 5 + 9 gives %v after %d steps", op.Symbol, w.Err, len(w.Steps))
		}
	}
}
