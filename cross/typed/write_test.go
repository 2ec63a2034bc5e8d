package typed

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// drawPuzzle draws a puzzle of any size, rules and range. It need not have a solution.
func drawPuzzle(t *rapid.T) *cross.Puzzle {
	pool := rapid.SampledFrom([][]*cross.Operator{programmer.All(), {cross.Plus, cross.Minus, cross.Times, cross.Divide}}).Draw(t, "pool")
	binary := slices.DeleteFunc(slices.Clone(pool), func(op *cross.Operator) bool { return op.Unary })
	binary = rapid.SliceOfN(rapid.SampledFrom(binary), 1, 30).Draw(t, "signs")
	o := options.Options{Ops: programmer.InOrder(binary), Java: rapid.Bool().Draw(t, "java"), Base: rapid.IntRange(2, 16).Draw(t, "base")}
	prefixes := []*cross.Operator{nil}
	if slices.Contains(pool, programmer.Not) {
		if rapid.Bool().Draw(t, "not") {
			o.Ops, prefixes = append(o.Ops, programmer.Not), append(prefixes, programmer.Not)
		}
		o.Mod = rapid.OneOf(rapid.Just(0), rapid.IntRange(programmer.MinModulus, programmer.MaxModulus)).Draw(t, "mod")
	}
	size := rapid.IntRange(cross.MinSize, cross.MaxSize).Draw(t, "size")
	low := rapid.IntRange(-cross.MaxNumber, cross.MaxNumber-1).Draw(t, "low")
	high := rapid.IntRange(low+1, min(cross.MaxNumber, low+cross.MaxNumbers-1)).Draw(t, "high")
	// Options give the one form of each set of rules that can be compared whole.
	p := &cross.Puzzle{Rules: options.OfRules(o.Rules()).Rules(), Width: size, Height: size, Range: cross.Range{Low: low, High: high}, Givens: cross.EmptyGrid(size, size)}
	p.Distinct = p.Range.Count() >= size*size && rapid.Bool().Draw(t, "distinct")
	for square := range p.Givens {
		p.Givens[square] = rapid.OneOf(rapid.Just(cross.Empty), rapid.IntRange(low, high)).Draw(t, "given")
		if p.Duplicate(square, p.Givens) >= 0 {
			p.Givens[square] = cross.Empty
		}
	}
	for _, shape := range cross.GridLines(size, size) {
		line := cross.Line{Squares: shape.Squares, Target: rapid.Int64Range(-math.MaxInt64, math.MaxInt64).Draw(t, "target")}
		for range size - 1 {
			line.Signs = append(line.Signs, cross.Sign{Op: rapid.SampledFrom(binary).Draw(t, "op"), Prefix: rapid.SampledFrom(prefixes).Draw(t, "prefix")})
		}
		p.Lines = append(p.Lines, line)
	}
	return p
}

func checkReadsAs(t *rapid.T, text string, want *cross.Puzzle) {
	got, _, err := readPuzzle(text, nil)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s\ncame back as\n%s", text, written(got))
	}
}

func TestWriteRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		lines := exact.Write(p)
		checkReadsAs(t, strings.Join(lines, "\n"), p)
		for count := range len(lines) + 1 {
			if Complete(strings.Join(lines[:count], "\n"), nil) != (count == len(lines)) {
				t.Fatalf("Complete is wrong after %d lines of:\n%s", count, written(p))
			}
		}
	})
}

func TestAnyPuzzleReadsFromCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		separator := rapid.SampledFrom([]string{",", ";", "\t", " "}).Draw(t, "separator")
		margin := strings.Repeat(separator, rapid.IntRange(0, 2).Draw(t, "margin"))
		var dropped []string
		if rapid.Bool().Draw(t, "no equals") {
			dropped = append(dropped, "=", "")
		}
		if separator != " " && rapid.Bool().Draw(t, "empty cells") {
			dropped = append(dropped, "_", "")
		}
		text := exact.Write(p)[0] + "\n"
		for _, cells := range exact.Table(p) {
			if slices.Contains(dropped, "=") {
				cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "=" })
			}
			text += margin + swap(strings.Join(cells, separator), dropped...) + margin + "\n"
		}
		checkReadsAs(t, text, p)
	})
}

func TestWriteAligns(t *testing.T) {
	for _, want := range []string{Classic, `numbers -20..20 programmer mod=16 java hex
-14 &! _ = F
|!     /
_   %  A = 0
=      =
-1F    3
`, `numbers 1..999 distinct
_   ÷ _ = 2
x     +
_   - _ = -1
=     =
12345 67890
`} {
		got := written(mustRead(t, want))
		if got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
	}
}

func TestVariants(t *testing.T) {
	for _, c := range []struct {
		words, sign string
		want        []string
	}{
		{"", "+", nil},
		{"java", "-", nil},
		{"ops=+÷", "+", nil},
		{"distinct", "x", []string{"add java: 1..9 distinct java; _ + _ x _", "add repeats: 1..9; _ + _ x _"}},
		{"java", "÷", []string{"add written: 1..9 ops=+-x÷; _ + _ ÷ _", "add programmer and write any ÷ as /: 1..9 ops=+-x/ java; _ + _ / _"}},
		{"programmer", "/", []string{"add java: 1..9 programmer java; _ + _ / _", "add ops=+-x÷: 1..9 ops=+-x÷; _ + _ ÷ _"}},
		{"programmer mod=5", "/", []string{"add java: 1..9 programmer mod=5 java; _ + _ / _"}},
		{"programmer", "/!", []string{"add java: 1..9 programmer java; _ + _ /! _"}},
	} {
		text := "numbers 1..9 " + c.words + "\n_+_" + c.sign + "_=1\n+++\n_+_+_=1\n+++\n_+_+_=1\n1 1 1"
		p := mustRead(t, text)
		var got []string
		reading, _ := Import(text, nil)
		for _, v := range reading.Variants() {
			start, _, _ := strings.Cut(summary(v.Puzzle), " = ")
			got = append(got, v.Advice+": "+start)
			advised := mustRead(t, swap(text, "_÷", "_/"), strings.Fields(v.Advice)[1])
			if !reflect.DeepEqual(advised.Lines, v.Puzzle.Lines) || advised.Distinct != v.Puzzle.Distinct || cross.HasPrecedence(advised.Rules) != cross.HasPrecedence(v.Puzzle.Rules) {
				t.Errorf("%q gives %s, not %s", v.Advice, summary(advised), summary(v.Puzzle))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q with %s:\n got %q\nwant %q", c.words, c.sign, got, c.want)
		}
		if !reflect.DeepEqual(p, mustRead(t, text)) {
			t.Errorf("%q with %s: the puzzle itself was changed", c.words, c.sign)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	p := mustRead(b, Classic)
	for b.Loop() {
		exact.Write(p)
	}
}
