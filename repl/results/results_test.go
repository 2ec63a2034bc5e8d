package results

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"crosslide/saves"
)

var (
	monday = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	points = &Table{Name: "points", Compare: func(a, b *saves.Result) int { return b.Score - a.Score }}
	race   = &Table{Name: "race", Timed: true, Compare: func(a, b *saves.Result) int { return cmp.Compare(a.Time, b.Time) }}
)

// shell is one program's view of a data folder.
type shell struct {
	*Book
	store *saves.Store
}

func newShell(dir string) shell {
	store := saves.NewStore(saves.SystemDisk{}, dir)
	return shell{NewBook(store.Scores, []*Table{points, race}), store}
}

func (s shell) flush(t *testing.T) {
	t.Helper()
	if err := s.store.Locked(t.Context(), time.Second, s.Flush); err != nil {
		t.Fatal(err)
	}
}

func (s shell) open(player, table, visit string) *Account {
	a := s.Account(visit, func(saves.Tally) saves.Result {
		return saves.Result{Date: monday, Player: player, Table: table, Puzzle: "p", Seed: "s"}
	})
	a.Recall()
	return a
}

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

var aHint = saves.Tally{Hints: 1, Time: time.Second}

// Shells open, copy and charge one puzzle in any order. The model is a plain count of the hints taken.
func TestEveryHintIsChargedExactlyOnce(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		dir := t.TempDir()
		shells := []shell{newShell(dir), newShell(dir), newShell(dir)}
		accounts := make([]*Account, len(shells))
		copies := []saves.Visits{nil}
		taken := 0
		for step := range 40 {
			i := random.IntN(len(shells))
			switch action := random.IntN(4); {
			case accounts[i] == nil || action == 0:
				accounts[i] = shells[i].open([]string{"ann", "ANN"}[step%2], "points", fmt.Sprint("visit", step))
				accounts[i].Include(copies[random.IntN(len(copies))])
			case action == 1:
				copies = append(copies, accounts[i].Visits())
				shells[i].flush(t)
			default:
				accounts[i].Charge(aHint)
				accounts[i].Record()
				taken++
			}
		}
		for _, s := range shells {
			s.flush(t)
		}
		last := newShell(dir)
		check(t, "hints of the win", last.open("Ann", "points", "last").Win().Hints, taken)
		check(t, "hints of the other version", last.open("Ann", "race", "other").Total().Hints, taken)
		check(t, "another player's hints", last.open("Bo", "points", "bo").Total().Hints, 0)
	}
}

func TestASaveBringsWhatWasSpentElsewhere(t *testing.T) {
	s := newShell(t.TempDir())
	a := s.open("ann", "points", "here")
	a.Include(saves.Visits{"at home": aHint})
	a.Record()
	check(t, "hints of a fresh deal", s.open("ann", "points", "again").Total().Hints, 1)
}

func TestPracticeChargesOnlyItsOwnPlayersHelp(t *testing.T) {
	s := newShell(t.TempDir())
	practice := s.open("ann", "points", "practice")
	practice.Practice = true
	practice.Include(saves.Visits{"the teacher's": {Hints: 5, Aids: []string{"flagging"}}})
	practice.Charge(aHint)
	practice.Record()
	fresh := s.open("ann", "points", "fresh")
	check(t, "a fresh deal", fmt.Sprint(fresh.Total().Hints, fresh.Total().Aids, fresh.Practice), "1 [] false")
	check(t, "the row of a win in practice", practice.Win(), nil)
	check(t, "the row of a win after that", fresh.Win(), nil)
}

func TestANudgeAndItsHintCostOneHint(t *testing.T) {
	check(t, "a nudge", saves.Tally{Nudges: 1}.HintCost(), 1.0/3)
	check(t, "and its hint", saves.Tally{Nudges: 1, Hints: 1, Followed: 1}.HintCost(), 1)
}

// win enters a win, which is of a puzzle named after its seed and width.
func (s shell) win(r saves.Result) *saves.Result {
	r.Outcome = saves.Won
	r.Table = cmp.Or(r.Table, "points")
	r.Height = r.Width
	r.Puzzle = fmt.Sprint(r.Seed, r.Width)
	if r.Date.IsZero() {
		r.Date = monday
	}
	return s.add(r)
}

func (s shell) ranked(t *testing.T, q Query) string {
	rankings, err := s.Rankings(q)
	if err != nil {
		t.Fatal(err)
	}
	var tables []string
	for _, ranking := range rankings {
		var players []string
		for _, r := range ranking.Wins {
			players = append(players, r.Player)
		}
		tables = append(tables, strings.Join(players, " "))
	}
	return strings.Join(tables, " | ")
}

func TestRankings(t *testing.T) {
	s := newShell(t.TempDir())
	s.win(saves.Result{Player: "large", Width: 12, Score: 9000, Seed: "cup", Grade: "easy"})
	s.win(saves.Result{Player: "typed", Width: 3, Score: 900})
	s.win(saves.Result{Player: "script", Width: 3, Score: 800, Seed: "a", Tally: saves.Tally{Aids: []string{AidScript}}})
	s.win(saves.Result{Player: "pasted", Width: 3, Score: 700, Seed: "a", Moves: 11, Tally: saves.Tally{Time: 549 * time.Millisecond}})
	s.win(saves.Result{Player: "quick", Width: 3, Score: 100, Seed: "cup", Grade: "hard", Moves: 11, Tally: saves.Tally{Time: 550 * time.Millisecond}})
	s.win(saves.Result{Player: "shaped", Width: 3, Score: 1, Seed: "a", Variant: "crossword"})
	newest := s.win(saves.Result{Player: "few", Width: 3, Score: 200, Seed: "cupboard", Moves: 10})
	check(t, "all", s.ranked(t, Query{}), "few quick script pasted typed | large | shaped")
	check(t, "3 hard", s.ranked(t, Query{Width: 3, Height: 3, Words: []string{"hard"}}), "quick")
	check(t, "a seed", s.ranked(t, Query{Seed: "cup"}), "quick | large")
	check(t, "the newest's place", fmt.Sprint(s.Place(newest)), "1 5 <nil>")
}

func TestTotalsCountOnlyEachRoundsOwnPuzzle(t *testing.T) {
	s := newShell(t.TempDir())
	for _, r := range []saves.Result{
		{Player: "ann", Seed: "cup-1", Score: 10}, {Player: "bo", Seed: "cup-1", Score: 30}, {Player: "ANN", Seed: "cup-10", Score: 25},
		{Player: "bo", Seed: "cup-1", Width: 12, Score: 9000}, {Player: "bo", Seed: "cup-final", Score: 50},
	} {
		s.win(r)
	}
	q := Query{Seed: "cup"}
	check(t, "tables", s.ranked(t, q), "bo ann | bo | ANN")
	rankings, _ := s.Rankings(q)
	got := ""
	for _, total := range q.Totals(points, rankings) {
		got += fmt.Sprint(s.Spelling(total.Player), " ", total.Rounds, total.Score, "; ")
	}
	check(t, "totals", got, "ann 2 35; bo 1 30; ")
}

func TestAveragesAndPersonalBests(t *testing.T) {
	s := newShell(t.TempDir())
	bests := ""
	for i, seconds := range []time.Duration{20, 30, 10, 10, 1, 90, 8} {
		r := saves.Result{Player: "ann", Table: "race", Seed: fmt.Sprint(i), Moves: 14, Tally: saves.Tally{Time: seconds * time.Second}}
		if seconds == 1 {
			r.Hints = 3
		}
		if s.IsPersonalBest(s.win(r)) {
			bests += fmt.Sprint(int(seconds), " ")
		}
	}
	check(t, "personal bests", bests, "10 8 ")
	stats, _ := s.Stats("Ann", monday)
	series := stats.Series[0]
	check(t, "wins and best", fmt.Sprint(stats.Wins, series.Best()), "7 8s")
	check(t, "average of 5", fmt.Sprint(series.Average(5)), "16.67s true")
	check(t, "average of 12", fmt.Sprint(series.Average(12)), "0s false")
	check(t, "pace", series.MovesPerSecond(12), 0.5)
}

func TestStreaksCountDaysOnWhichThatDaysPuzzleWasWon(t *testing.T) {
	s := newShell(t.TempDir())
	day := func(n int) time.Time { return monday.AddDate(0, 0, n) }
	for _, n := range []int{0, 1, 2, 4, 5} {
		s.win(saves.Result{Player: "ann", Seed: saves.DailySeed(day(n)), Date: day(n), Tally: saves.Tally{}.With(saves.OnItsDay)})
	}
	s.win(saves.Result{Player: "ann", Seed: saves.DailySeed(day(3)), Date: day(5)})
	for today, want := range map[int]string{5: "2 3", 6: "2 3", 7: "0 3"} {
		stats, _ := s.Stats("ann", day(today))
		check(t, fmt.Sprint("streaks on day ", today), fmt.Sprint(stats.Streak, stats.BestStreak), want)
	}
}
