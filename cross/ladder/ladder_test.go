package ladder

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"crosslide/cross"
	"crosslide/cross/generate"
	"crosslide/cross/options"
)

var deals = flag.Int("deals", 12, "how many puzzles of each kind to deal; the documented figures take 100")

func optionsOf(t testing.TB, words string) options.Options {
	t.Helper()
	o, err := read(strings.Fields(words))
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return o
}

// chosen deals a run of puzzles, as new and again would.
func chosen(t testing.TB, words string, level *Level) (puzzles []generate.Result) {
	t.Helper()
	wish := Wish{Level: level}
	for seed := range *deals {
		r, _, err := Choose(t.Context(), optionsOf(t, fmt.Sprint(words, " seed=s", seed)), wish, nil)
		if err != nil {
			t.Fatalf("%s: %v", words, err)
		}
		puzzles = append(puzzles, r)
		wish.After = r.Puzzle
	}
	return puzzles
}

func measured(t testing.TB, r generate.Result) Effort {
	t.Helper()
	e, err := Measure(t.Context(), r, false)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func count[T any](values []T, is func(T) bool) (n int) {
	for _, value := range values {
		if is(value) {
			n++
		}
	}
	return n
}

// timesOne reports whether a solved line has a 1 on either side of an x, or after a ÷. It reads the printed text.
func timesOne(r generate.Result) bool {
	for line := range r.Puzzle.Lines {
		text := " " + r.Puzzle.LineText(line, r.Solution)
		if strings.Contains(text, "x 1 ") || strings.Contains(text, "÷ 1 ") || strings.HasPrefix(text, " 1 x") {
			return true
		}
	}
	return false
}

// repeatsAFact reports whether two equations of a crossword have the same three numbers.
func repeatsAFact(r generate.Result) bool {
	seen := map[string]bool{}
	for _, l := range r.Puzzle.Lines {
		numbers := []int{r.Solution[l.Squares[0]], r.Solution[l.Squares[1]], r.Solution[l.Squares[2]]}
		slices.Sort(numbers)
		seen[fmt.Sprint(numbers)] = true
	}
	return len(seen) < len(r.Puzzle.Lines)
}

func TestChosenPuzzlesAreTypicalOfTheirGradeAndNotDull(t *testing.T) {
	for _, shape := range []string{"3", "6", "crossword"} {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			var below []int
			for _, grade := range cross.GradeNames {
				puzzles := chosen(t, shape+" "+grade, nil)
				var lines []int
				noHarder, oneWay := 0, 0
				for _, r := range puzzles {
					e := measured(t, r)
					lines = append(lines, e.Lines)
					noHarder += count(below, func(other int) bool { return e.Lines <= other })
					if e.WaysIn < 2 {
						oneWay++
					}
					if r.Grade.String() != grade {
						t.Errorf("%s was dealt for %s", r.Grade, grade)
					}
				}
				share := 100 * float64(noHarder) / float64(*deals**deals)
				ones, repeats := count(puzzles, timesOne), 0
				if shape == "crossword" {
					repeats = count(puzzles, repeatsAFact)
				}
				t.Logf("%s: longest working %d, %d, %d; no harder in %.1f%% of pairs; x 1 in %d, a repeat in %d, one way in %d",
					grade, percentile(lines, 10), percentile(lines, 50), percentile(lines, 90), share, ones, repeats, oneWay)
				// In a short run, one puzzle that misses its band is in a twelfth of the pairs.
				if share > max(5, 150/float64(*deals)) || shape != "6" && 10*ones > *deals || grade == "easy" && 10*repeats > *deals {
					t.Errorf("%s has too many of one of those", grade)
				}
				below = lines
			}
		})
	}
}

func TestTheLayoutJustPlayedIsPassedOver(t *testing.T) {
	o := optionsOf(t, "crossword 5 easy seed=a")
	first, _, _ := Choose(t.Context(), o, Wish{}, nil)
	next, _, err := Choose(t.Context(), o, Wish{After: first.Puzzle}, nil)
	if err != nil || sameLayout(first.Puzzle, next.Puzzle) || !sameLayout(first.Puzzle, first.Puzzle) {
		t.Errorf("error %v, or the same layout again", err)
	}
}

func TestChoosingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, _, err := Choose(ctx, optionsOf(t, "6 hard seed=a"), Wish{}, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}

func TestEachLevelTakesMoreEffortAndAPupilSettlesAtTheirOwn(t *testing.T) {
	var points [][]float64 // of each level's puzzles
	for i, level := range Levels {
		points = append(points, nil)
		for _, r := range chosen(t, level.Words, level) {
			points[i] = append(points[i], measured(t, r).Points())
		}
		t.Logf("level %d: %.1f, %.1f, %.1f", level.Number, percentile(points[i], 10), percentile(points[i], 50), percentile(points[i], 90))
		if i > 0 && percentile(points[i], 50) <= percentile(points[i-1], 50) {
			t.Errorf("level %d takes no more effort than the one below", level.Number)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i, level := range Levels {
		// The pupil wins three in four of the puzzles that match their skill, and half of those a fifth harder.
		skill := percentile(points[i], 50)
		for _, stars := range []Stars{0, Levels[len(Levels)-1].Foot()} {
			const settling, settled = 100, 200
			var visited []int
			wins := 0
			for game := range settling + settled {
				at := stars.Level().Number
				effort := points[at-1][random.IntN(*deals)]
				won := random.Float64() < 1/(1+math.Pow(effort/skill, 6)/3)
				stars = stars.After(won, 0)
				if game >= settling {
					visited = append(visited, at)
				}
				if game >= settling && won {
					wins++
				}
			}
			if rung := percentile(visited, 50); rung < level.Number-1 || rung > level.Number+1 || wins < 0.65*settled || wins > 0.85*settled {
				t.Errorf("a pupil of level %d settles at %d, and wins %d of %d", level.Number, rung, wins, settled)
			}
		}
	}
}

func TestALevelUsesTheRuleThatItAdds(t *testing.T) {
	for number, needed := range map[int]string{8: `[+-] \d+ x`, 10: `-\d`} {
		level := Levels[number-1]
		for _, r := range chosen(t, level.Words, level) {
			var text string
			for line := range r.Puzzle.Lines {
				text += r.Puzzle.LineText(line, r.Solution) + "\n"
			}
			if !regexp.MustCompile(needed).MatchString(text) {
				t.Errorf("level %d deals\n%s", number, text)
			}
		}
	}
}

func TestNoLevelWorksFromTheLeftWhereThatMatters(t *testing.T) {
	for i, level := range Levels {
		o := optionsOf(t, level.Words)
		if mixes := !o.Crossword && slices.Contains(o.Rules().Operators(), cross.Times); mixes && !o.Java {
			t.Errorf("level %d would have 4 + 2 x 3 come to 18", level.Number)
		}
		if level.Number != i+1 || LevelOf(strings.Fields(level.Words+" seed=a")) != level {
			t.Errorf("level %d is not found by its number or its words", level.Number)
		}
	}
}

func TestStars(t *testing.T) {
	for _, c := range []struct {
		before Stars
		won    bool
		hints  float64
		after  Stars
	}{{0, true, 0, 1}, {5, true, 0.67, 6}, {5, true, 1, 5}, {5, true, 2, 2}, {5, false, 0, 2}, {1, false, 0, 0}, {48, true, 0, 48}, {999, false, 0, 48}} {
		if got := c.before.After(c.won, c.hints); got != c.after {
			t.Errorf("%+v gives %d", c, got)
		}
	}
}

// A teacher prints a level's sheet again from its words and seed, so the choice must be the same in every version.
func TestSeededLevelsNeverChange(t *testing.T) {
	pinned, err := os.ReadFile("testdata/pinned.txt")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, level := range Levels {
		got.WriteString(strings.Join(level.Options().Words(), " "))
		for number := 1; number <= 4; number++ {
			r, seed, err := Choose(t.Context(), optionsOf(t, fmt.Sprint(level.Words, " seed=w-", number)), Wish{Level: level, Lasting: true}, nil)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&got, "; %s has %s", seed, r.Puzzle.LineText(0, r.Solution))
		}
		got.WriteString("\n")
	}
	if got.String() != string(pinned) {
		t.Errorf("the levels now give:\n%s", &got)
	}
}

// BenchmarkChoose times unseeded deals. A large board's time is also given as a multiple of one seed's.
func BenchmarkChoose(b *testing.B) {
	for _, shape := range []string{"3", "6", "crossword", "12", "crossword 12", "6 1..1000"} {
		for _, grade := range cross.GradeNames {
			b.Run(shape+" "+grade, func(b *testing.B) {
				var times, plain []time.Duration
				for b.Loop() {
					o := optionsOf(b, fmt.Sprint(shape, " ", grade, " seed=s", len(times)))
					start := time.Now()
					_, _, chooseErr := Choose(b.Context(), o, Wish{}, nil)
					times = append(times, time.Since(start))
					start = time.Now()
					_, err := generate.Puzzle(b.Context(), o, nil)
					plain = append(plain, time.Since(start))
					if err := errors.Join(chooseErr, err); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(percentile(times, 95).Seconds()*1000, "p95-ms")
				b.ReportMetric(float64(percentile(times, 95))/float64(percentile(plain, 95)), "times-one-seed")
			})
		}
	}
}
