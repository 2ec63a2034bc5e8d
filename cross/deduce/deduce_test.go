package deduce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/generate"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
	"crosslide/cross/typed"
)

func generated(t testing.TB, words string, seed int) generate.Result {
	t.Helper()
	o, err := options.Parse(strings.Fields(fmt.Sprint(words, " seed=", seed)))
	if err == nil {
		o, err = o.WithDefaults()
	}
	var r generate.Result
	if err == nil {
		r, err = generate.Puzzle(t.Context(), o, nil)
	}
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return r
}

func TestGradeAgreesWithBruteForce(t *testing.T) {
	seen := map[cross.Grade]int{}
	for seed := range uint64(3000) {
		p, _ := oracle.Random(seed)
		grade, err := Grade(t.Context(), p)
		if want := oracle.Grade(p); err != nil || grade != want {
			t.Fatalf("seed %d: %v, error %v; want %v", seed, grade, err, want)
		}
		seen[grade]++
	}
	if len(seen) != 4 {
		t.Errorf("the puzzles had only the grades %v", seen)
	}
}

// playByHints fills a board by hints, checking each, and with it a chosen square's hint and a flag's reason.
func playByHints(t *testing.T, name string, p *cross.Puzzle, solution cross.Grid, unique bool, seen map[Kind]int) {
	t.Helper()
	check := func(g cross.Grid, steps []Step, room int) (failed bool) {
		t.Helper()
		failed, err := checkSteps(p, g, steps)
		if reasons, _ := tell(steps); err != nil || len(steps) > room {
			t.Fatalf("%s, %v: %v in\n%s", name, g, err, strings.Join(reasons, "\n"))
		}
		for _, step := range steps {
			if seen != nil {
				seen[step.Kind]++
			}
		}
		return failed
	}
	checkHint := func(g cross.Grid, h Hint, err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		last := h.Steps[len(h.Steps)-1]
		if g[h.Square] != cross.Empty || h.Value != solution[h.Square] || last.Square != h.Square ||
			!slices.Equal(last.Numbers, []int{h.Value}) || !slices.Contains(p.Squares(h.Lines[0]), h.Square) {
			t.Fatalf("%s, %v: the hint %+v does not lead to its square's number", name, g, h)
		}
		check(g, h.Steps, hintRoom)
	}
	for g := slices.Clone(p.Givens); !g.Full(); {
		square := slices.Index(g, cross.Empty)
		h, err := At(t.Context(), p, g, solution, unique, square)
		if checkHint(g, h, err); h.Square != square {
			t.Fatalf("%s: asked for square %d, got %d", name, square, h.Square)
		}
		tried := slices.Clone(g)
		tried[square] = p.Range.Low + (solution[square]-p.Range.Low+1+g.Blanks())%p.Range.Count()
		if tried[square] != solution[square] && p.Duplicate(square, tried) < 0 && (unique || oracle.Solutions(p, tried, 1) == nil) {
			if steps := refutation(t.Context(), p, g, square, tried[square]); steps != nil && !check(g, steps, refuteRoom) {
				t.Fatalf("%s, %v: the refutation %v does not fail", name, g, steps)
			}
		}
		h, err = Next(t.Context(), p, g, solution, unique)
		checkHint(g, h, err)
		g[h.Square] = h.Value
	}
}

func TestReasonsAgreeWithBruteForce(t *testing.T) {
	seen := map[Kind]int{}
	for seed := range uint64(600) {
		p, solution := oracle.Random(seed)
		playByHints(t, fmt.Sprint("seed ", seed), p, solution, len(oracle.Solutions(p, p.Givens, 2)) == 1, seen)
	}
	for _, words := range []string{
		"3 expert", "4 expert", "4 hard 1..20", "5 medium", "3 expert distinct", "4 hard distinct", "3 expert distinct ops=+-x÷ java",
		"4 expert programmer", "3 expert 0..6 mod=7", "4 hard 0..F hex programmer java mod=16",
	} {
		for seed := range 8 {
			r := generated(t, words, seed)
			playByHints(t, fmt.Sprint(words, " seed=", seed), r.Puzzle, r.Solution, true, seen)
		}
	}
	for kind := ByLine; kind <= Choosing; kind++ {
		if seen[kind] == 0 {
			t.Errorf("no step of kind %d was checked", kind)
		}
	}
}

func TestHintsNeedNoMoreThanTheGrade(t *testing.T) {
	for _, words := range []string{"6 easy", "6 medium", "6 hard", "8 hard 1..100", "6 hard programmer"} {
		for seed := range 10 {
			r := generated(t, words, seed)
			for g := slices.Clone(r.Puzzle.Givens); !g.Full(); {
				h, err := Next(t.Context(), r.Puzzle, g, r.Solution, true)
				beyond := func(step Step) bool { return step.Kind > ByLines }
				if err != nil || slices.ContainsFunc(h.Steps, beyond) || r.Grade == cross.Easy && len(h.Steps) > 2 {
					t.Fatalf("%s seed=%d: %q, error %v", words, seed, h.Reasons, err)
				}
				g[h.Square] = h.Value
			}
		}
	}
}

const blank = cross.Empty

func classic(t *testing.T, words ...string) (*cross.Puzzle, cross.Grid) {
	p, _, err := typed.Read("numbers 1..9\n_ + _ x _ = 15\n+ x +\n_ - _ x _ = 21\nx + +\n_ x _ + _ = 20\n= = =\n33 10 20\n", words)
	if err != nil {
		t.Fatal(err)
	}
	return p, cross.Grid{2, 1, 5, 9, 6, 7, 3, 4, 8}
}

func TestHintWording(t *testing.T) {
	p, solution := classic(t)
	g := cross.Grid{blank, blank, blank, 9, 6, blank, blank, blank, blank}
	for base, want := range map[int]string{
		10: "Row 2: 9 - 6 x _ = 21, and only 7 fits.",
		2:  "Row 2: 1001 - 0110 x _ = 10101, and only 111 fits.",
	} {
		p.Rules = options.Options{Base: base}.Rules()
		h, err := Next(t.Context(), p, g, solution, true)
		if err != nil || h.Square != 5 || !slices.Equal(h.Reasons, []string{want}) || !slices.Equal(h.Lines, []int{1}) {
			t.Errorf("base %d: %+v, error %v; want %q", base, h, err, want)
		}
	}
}

func TestRefuteWording(t *testing.T) {
	g := cross.Grid{blank, blank, blank, 9, 6, blank, blank, blank, blank}
	for _, c := range []struct {
		word          string
		square, value int
		want          string
	}{
		{"1..9", 5, 5, "Row 2: 9 - 6 x 5 = 21 is false, since it comes to 15. [1]"},
		{"1..9", 0, 1, "Column 1: 1 + 9 x _ = 33, and no number from 1..9 fits. [3]"},
		{"1..9", 0, 10, "10 is not in 1..9. []"},
		{"distinct", 0, 9, "9 is already in row 2, column 1, and no number may repeat. []"},
	} {
		p, _ := classic(t, c.word)
		reasons, lines, err := Refute(t.Context(), p, g, c.square, c.value)
		if got := fmt.Sprint(strings.Join(reasons, " "), " ", lines); err != nil || got != c.want {
			t.Errorf("got %q, error %v; want %q", got, err, c.want)
		}
	}
}

func TestNumbersText(t *testing.T) {
	p, _ := classic(t)
	for want, numbers := range map[string][]int{
		"7": {7}, "1, 2 or 3": {1, 2, 3}, "-1 to 2": {-1, 0, 1, 2}, "1, 2, 3 or 5": {1, 2, 3, 5}, "some of 1 to 10": {1, 2, 3, 4, 5, 6, 7, 8, 10},
	} {
		if got := numbersText(p, numbers...); got != want {
			t.Errorf("%v: got %q, want %q", numbers, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	p, solution := classic(t)
	if _, err := Next(t.Context(), p, solution, solution, true); err == nil {
		t.Error("a full board got a hint")
	}
	if _, err := At(t.Context(), p, solution, solution, true, 0); err == nil {
		t.Error("a filled square got a hint")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, gradeErr := Grade(ctx, p)
	_, hintErr := Next(ctx, p, p.Givens, solution, true)
	_, _, refuteErr := Refute(ctx, p, p.Givens, 0, 1)
	for i, err := range []error{gradeErr, hintErr, refuteErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d, cancelled: error %v", i, err)
		}
	}
}
