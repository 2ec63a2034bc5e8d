package coach

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"crosslide/slide"
)

var seeds = flag.Int("seeds", 2, "how many scrambles of each size and goal the sweep plays")

// position reads rows, and perhaps a goal. Unlike a player's, they need not be solvable, since most
// tasks look at only two tiles.
func position(t *testing.T, text string) slide.Board {
	t.Helper()
	rows, goal, _ := strings.Cut(text, " goal=")
	b, err := slide.ParseGoal(rows, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	return b.WithGoal(slide.NamedGoal(goal, b.Width, b.Height).Tiles)
}

func distance(b slide.Board, from, to int) int {
	down, across := to/b.Width-from/b.Width, to%b.Width-from%b.Width
	return max(down, -down) + max(across, -across)
}

// finishedRows lists the whole rows that are done, from the top down to the gap's row or the last two. Once
// all of those are done, it goes on from the bottom up.
func finishedRows(b slide.Board) (rows []int) {
	goal := b.GoalTiles()
	done := func(row int) bool {
		return slices.Equal(b.Tiles[row*b.Width:][:b.Width], goal[row*b.Width:][:b.Width])
	}
	last := min(b.Home(slide.Gap)/b.Width, b.Height-2)
	for row := 0; row < last && done(row); row++ {
		rows = append(rows, row)
	}
	for row := b.Height - 1; len(rows) >= last && row > last+1 && done(row); row-- {
		rows = append(rows, row)
	}
	return rows
}

// take makes a step's move, and checks that it keeps what is finished and that all it says is true.
func take(t *testing.T, s Step) slide.Board {
	b := s.Board
	after, moved := b.After(s.Moves[:1])
	end, all := b.After(s.Moves)
	check := func(holds bool, fault string) {
		if !holds {
			t.Fatalf("%v to %v: %s %s Tile %d goes %s. But %s", b.Rows(), b.AtGoal().Rows(), s.Aim(true), s.Means(true), moved[0], s.Move(), fault)
		}
	}
	check(end.Place(s.Tile) == s.Place && slices.Contains(all, s.Tile), "its moves do not take the tile to its place")
	if s.Stage == Shortcut {
		check(end.Solved() && len(s.Moves) <= 12, "that is no shortcut")
		return after
	}
	check(!slices.Contains(finishedRows(b), b.Place(moved[0])/b.Width), "that disturbs a finished row")
	if s.Stage == LastThree {
		check(end.Solved() && len(slices.Compact(slices.Sorted(slices.Values(all)))) <= 3, "three tiles do not finish it")
		return after
	}
	nearer := distance(b, after.Place(s.Tile), s.Place) < distance(b, b.Place(s.Tile), s.Place)
	check(nearer == (moved[0] == s.Tile), "the tile does not get nearer")
	check(nearer == strings.Contains(s.Means(true), "is in front"), "the words are of another move")
	check(s.task != lineUp || !slices.Contains(all, s.first), "the parked tile moves")
	check(s.task != lead || !slices.Contains(all, s.second), "the second tile moves too soon")
	return after
}

// play follows the coach to a win, with a few random moves now and then if it is given a source of them.
func play(t *testing.T, b slide.Board, random *rand.Rand) (hints int) {
	seen := map[string]bool{}
	for slips := 0; !b.Solved(); hints++ {
		key := fmt.Sprint(b.Tiles)
		if seen[key] {
			t.Fatalf("the hints go round in a circle at %v to %v", b.Rows(), b.AtGoal().Rows())
		}
		seen[key] = true
		b = take(t, Next(b))
		if random != nil && slips < 3 && random.IntN(2*len(b.Tiles)) == 0 {
			slips++
			clear(seen)
			for range 1 + random.IntN(12) {
				b.Move(slide.Directions[random.IntN(4)])
			}
		}
	}
	return hints
}

func TestSweepOfSizesAndGoals(t *testing.T) {
	for width := 2; width <= 6; width++ {
		for height := 2; height <= 6; height++ {
			t.Run(fmt.Sprintf("%dx%d", width, height), func(t *testing.T) {
				t.Parallel()
				for seed := range *seeds {
					random := rand.New(rand.NewPCG(uint64(seed), 0))
					own := slide.Goal(width, height).WithGoal(random.Perm(width * height))
					play(t, own.Scrambled(fmt.Sprint(seed)), random)
					for _, goal := range slide.GoalNames {
						start := slide.NamedGoal(goal, width, height).Scrambled(fmt.Sprint(seed))
						play(t, start, random)
						if goal == slide.Usual {
							play(t, start, nil)
						}
					}
				}
			})
		}
	}
}

func TestTheLargestAndNarrowestBoards(t *testing.T) {
	for _, goal := range []slide.Board{slide.Goal(2, 10), slide.Goal(10, 2), slide.NamedGoal(slide.GapFirst, 10, 3), slide.NamedGoal(slide.Spiral, 10, 10)} {
		play(t, goal.Scrambled("a"), nil)
	}
}

func TestMeanLengths(t *testing.T) {
	for side, most := range map[int]int{3: 40, 4: 120, 5: 260} {
		count, sum := max(*seeds, 20), 0
		for seed := range count {
			sum += len(Solution(slide.Goal(side, side).Scrambled(fmt.Sprint(seed))))
		}
		t.Logf("%dx%d takes a mean of %.1f moves", side, side, float64(sum)/float64(count))
		if sum > most*count {
			t.Errorf("%dx%d takes a mean of %d moves, which is over %d", side, side, sum/count, most)
		}
	}
}

// The coach sees only a pair and the gap, so trying every three places for them tries all that it can meet.
func TestAPairGoesInFromEverywhere(t *testing.T) {
	for _, size := range [][2]int{{2, 3}, {2, 5}, {3, 3}, {4, 4}, {3, 2}, {5, 2}} {
		goal := slide.Goal(size[0], size[1])
		places := lines(goal)[0].places
		settled, pair := places[:len(places)-2], places[len(places)-2:]
		for _, b := range everyPlacing(goal, settled, goal.Tiles[pair[0]], goal.Tiles[pair[1]], slide.Gap) {
			for moves := 0; b.Tiles[pair[0]] != goal.Tiles[pair[0]] || b.Tiles[pair[1]] != goal.Tiles[pair[1]]; moves++ {
				if b = take(t, ByMethod(b)); moves > 60 {
					t.Fatalf("the pair never goes in from %v", b.Rows())
				}
			}
		}
	}
}

func everyPlacing(b slide.Board, taken []int, tiles ...int) (boards []slide.Board) {
	if len(tiles) == 0 {
		return []slide.Board{b}
	}
	for place := range b.Tiles {
		if !slices.Contains(taken, place) {
			next := b.Clone()
			next.Tiles[b.Place(tiles[0])], next.Tiles[place] = b.Tiles[place], tiles[0]
			boards = append(boards, everyPlacing(next, append(slices.Clip(taken), place), tiles[1:]...)...)
		}
	}
	return boards
}

func TestWithinADozenMovesTheCoachIsShortest(t *testing.T) {
	for _, goal := range []slide.Board{slide.Goal(3, 2), slide.NamedGoal(slide.Spiral, 3, 3)} {
		seen := map[string]bool{fmt.Sprint(goal.Tiles): true}
		ring := []slide.Board{goal}
		for length := 1; length <= 12; length++ {
			var next []slide.Board
			for _, b := range ring {
				for _, d := range slide.Directions {
					after := b.Clone()
					if after.Move(d); !seen[fmt.Sprint(after.Tiles)] {
						seen[fmt.Sprint(after.Tiles)] = true
						next = append(next, after)
					}
				}
			}
			ring = next
			for _, b := range ring[:min(len(ring), 60)] {
				if got := len(Solution(b)); got != length {
					t.Fatalf("%v takes %d moves, and can be done in %d", b.Rows(), got, length)
				}
			}
		}
	}
}

// A shortcut's words speak of moves, so the last move of all must be the method's own.
func TestOneMoveIsNeverAShortcut(t *testing.T) {
	for width := 2; width <= 6; width++ {
		for height := 2; height <= 6; height++ {
			goal := slide.Goal(width, height)
			for _, placed := range everyPlacing(goal, nil, slide.Gap) {
				for _, d := range slide.Directions {
					b := placed.WithGoal(placed.Tiles).Clone()
					if _, ok := b.Move(d); ok && Next(b).Stage == Shortcut {
						t.Errorf("%v to %v", b.Rows(), placed.Rows())
					}
				}
			}
		}
	}
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"15 0 1 8/6 12 2 11/13 5 4 3/14 9 7 10": "Top row: bring the 1 home. The gap is in front of it.",
		"1 2 3 7/13 6 0 5/10 12 14 4/9 8 15 11": "Top row: park the 3 in the corner, or the 4 cannot get in. First walk the gap round to the right of the 3.",
		"1 2 7 3/13 6 0 5/10 12 14 4/9 8 15 11": "Top row: put the 4 under the 3, which stays parked. First walk the gap round above the 4.",
		"1 2 7 3/13 6 0 4/10 12 5 14/9 8 15 11": "Top row: slide the 3 home, so that the 4 can follow. First walk the gap round to the left of the 3.",
		"1 2 3 0/13 6 7 4/10 12 5 14/9 8 15 11": "Top row: slide the 4 home after the 3. The gap is in front of it.",
		"1 2 3 4/5 6 8 7/13 15 0 12/14 9 11 10": "Row 2: the 8 is trapped. Take it out of the way, and let the 7 go. The gap is in front of it.",
		"1 2 3 4/5 6 7 8/15 10 12 14/13 0 9 11": "Last two rows, left column: park the 13 in the 9's place, or the 9 cannot get in. First walk the gap round above the 13.",
		"1 2 11 4/5 7 10 0/12 15 3 9/8 14 13 6": "Top row: take the 4 out of the way, or parking the 3 could trap it. The gap is in front of it.",
		"1 2 14 7/13 6 0 5/10 12 15 4/9 8 11 3": "Top row: park the 3 in the corner. First walk the gap round above the 3.",
		"1 2 3/0 5 6/4 7 8":                     "Last two rows, left column: slide the 4 home, so that the 7 can follow. The gap is in front of it.",
		"1 2 3/4 0 5/7 8 6":                     "Last three tiles: slide them round their square until they are home. ",
		"0 1 3/4 2 5/7 8 6":                     "Top row: bring the 1 home. The gap is in front of it.",
		"1 2 3 4/5 6 7 8/9 15 14 11/13 10 0 12": "Shortcut: 7 moves finish the puzzle, and the 10 gets home first. ",
		"7 2 4/5 0 6/8 3 1 goal=gap-first":      "Bottom row: bring the 6 home. The gap is in front of it.",
	} {
		step := Next(position(t, text))
		if got := step.Aim(true) + " " + step.Means(true); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAPictureIsTurnedAsItsLineIs(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 3 7/13 6 0 5/10 12 14 4/9 8 15 11": `
  · 3  →  · 3  →  _ 3  →  3 4
  · ·     · 4     · 4     · _`,
		"1 2 3 4/5 6 8 7/13 15 0 12/14 9 11 10": `
  8 7  →  · ·  →  · 7  →  · 7
  · ·     · ·     · ·     · 8
  · ·     8 ·     8 ·     · ·`,
		"5 1 2/0 4 3 goal=gap-first": `
  · · 5  →  · · ·  →  · · 5  →  · 2 5
  · · 2     2 · ·     2 · ·     · · ·`,
	} {
		if got := strings.Join(ByMethod(position(t, text)).Trick(true)[1:], "\n"); got != want[1:] {
			t.Errorf("%s:\n%s\nwant%s", text, got, want)
		}
	}
}

func TestWithoutNumbersNoTextNamesATile(t *testing.T) {
	named := regexp.MustCompile(`(?i)tile|the \d|^ .*\d`)
	for seed := range 10 {
		for _, s := range Solution(slide.Goal(4, 4).Scrambled(fmt.Sprint(seed))) {
			for _, text := range append(ByMethod(s.Board).Trick(false), s.Aim(false), s.Means(false), s.Journey(false), s.Stage.Title(false), Method(false)) {
				if named.MatchString(text) {
					t.Fatal(text)
				}
			}
		}
	}
}

func timeHint(b slide.Board) (slide.Direction, time.Duration) {
	start := time.Now()
	return Next(b).Move(), time.Since(start)
}

// BenchmarkHint plays whole games, and reports the mean time of a hint and the longest.
func BenchmarkHint(b *testing.B) {
	for _, side := range []int{4, 5, 6, 10} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			var longest time.Duration
			board, games := slide.Goal(side, side), 0
			for b.Loop() {
				if board.Solved() {
					games++
					board = board.Scrambled(fmt.Sprint(games))
				}
				move, took := timeHint(board)
				if took > longest { // It may only have waited for a processor, so it gets a second try.
					_, again := timeHint(board)
					longest = max(longest, min(took, again))
				}
				board.Move(move)
			}
			b.ReportMetric(longest.Seconds()*1000, "longest-ms")
		})
	}
}
