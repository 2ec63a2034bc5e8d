package typed

import (
	"context"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/generate"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
)

func checkSame(t *testing.T, text string, want *cross.Puzzle) {
	t.Helper()
	got := mustRead(t, text)
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s\ncame back as\n%s\n got %+v\nwant %+v", text, written(got), got, want)
	}
}

func TestEveryShapeReadsBack(t *testing.T) {
	for seed := range uint64(1500) {
		p, _ := oracle.RandomShape(seed)
		if len(p.Lines) == 0 || p.Bank == nil && p.Range.Count() == 1 {
			continue // nothing deals or imports such a puzzle
		}
		o := options.OfRules(p.Rules)
		o.Base = []int{0, 0, 2, 16}[seed%4]
		p.Rules = o.Rules()
		checkSame(t, written(p), p)
	}
}

// dealt returns the puzzle that new deals for these words.
func dealt(t testing.TB, words string, seed int) *cross.Puzzle {
	t.Helper()
	p, err := deal(words, seed)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func deal(words string, seed int) (*cross.Puzzle, error) {
	o, err := options.Parse(append(strings.Fields(words), "seed="+strconv.Itoa(seed)))
	if err == nil {
		o, err = o.WithDefaults()
	}
	if err != nil {
		return nil, err
	}
	made, err := generate.Puzzle(context.Background(), o, nil)
	return made.Puzzle, err
}

// drawOptions draws words for every option of new that shapes a puzzle. It keeps clear of the numbers and
// rules that allow no puzzle, since the generator takes long to give up.
func drawOptions(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] + " " }
	words := "easy " + pick("", "java") + pick("", "", "hex", "base="+strconv.Itoa(2+random.IntN(8)), "base="+strconv.Itoa(11+random.IntN(5)))
	signs := pick("", "", "programmer", "ops=+-x÷", "ops=+÷", "ops=+|", "ops=&|^", "ops=+-/", "ops=-%", "ops=+&!")
	if random.IntN(5) < 2 {
		return words + signs + "crossword " + pick("3", "3", "4", "4", "5", "5x3", "4x6", "7") + pick("", "", "0..15", "-12..12", "mod=16", "within=0..20", "distinct")
	}
	return words + signs + pick("2", "2", "3", "2x3", "4x2", "2x5") + pick("", "bank") +
		pick("", "0..15", "-9..9", "-9..-1", "3560..3570", "distinct", "mod=16", "mod=97", "within=0..", "-5..5 within=-20..100")
}

func TestDealtPuzzlesComeBackFromASaveAndFromAnExport(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 0))
	for seed, count := 0, 0; count < 4000; seed++ {
		words := drawOptions(random)
		p, err := deal(words, seed)
		if err != nil {
			continue // these options do not go together
		}
		count++
		saved, err := exact.Read(exact.Write(p))
		if err != nil || !reflect.DeepEqual(saved, p) {
			t.Fatalf("new %s seed=%d does not come back from a save (%v):\n%s", words, seed, err, written(p))
		}
		checkSame(t, written(p), p)
		if count%8 == 0 {
			checkSame(t, swap("Year 4, sheet 2\n\n"+written(p)+"\nGood luck!\n", "\n", "\r\n"), p)
			overridden := mustRead(t, written(p), "written", "1..5", "repeats")
			if cross.HasPrecedence(overridden.Rules) || overridden.Range.High != 5 || overridden.Bank != nil || !reflect.DeepEqual(overridden.Lines, p.Lines) {
				t.Fatalf("import's words make\n%sof\n%s", written(overridden), written(p))
			}
		}
	}
}
