package test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"crosslide/repl"
	"crosslide/repl/program"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
)

const day = 24 * 60 * 60 // seconds

// Everyone must get the same puzzle on a date, so these lines are fixed.
func TestDailyGetsHarderThroughTheWeek(t *testing.T) {
	h := newHome(t)
	var week []string
	for range 7 {
		week = append(week, h.play("daily").Cross.Rebuild+", "+field[struct{ Rebuild string }](h, "daily slide", "slide").Rebuild)
		h.seconds.Add(day)
	}
	want(t, "the week", strings.Join(week, "\n"), `new 3 1..9 easy seed=daily-2027-01-04, slide new 3x3 seed=daily-2027-01-04
new 4 1..9 easy seed=daily-2027-01-05, slide new 4x3 seed=daily-2027-01-05
new 3 1..9 medium seed=daily-2027-01-06, slide new 5x3 seed=daily-2027-01-06
new 4 1..9 medium seed=daily-2027-01-07, slide new 4x4 seed=daily-2027-01-07
new 4 1..9 hard seed=daily-2027-01-08, slide new 5x4 seed=daily-2027-01-08
new 5 1..9 hard seed=daily-2027-01-09, slide new 5x5 seed=daily-2027-01-09
new 5 1..9 expert seed=daily-2027-01-10, slide new 6x5 seed=daily-2027-01-10`)
	want(t, "a date", newHome(t).play("daily 2027-01-06").Cross.Rebuild, "new 3 1..9 medium seed=daily-2027-01-06")
	wantIn(t, h.refusal("daily 02/01/2027"), "not a date")
}

func TestDailyGoesOnWhereItWasAndBuildsAStreak(t *testing.T) {
	h := newHome(t)
	for range 2 {
		moves := crossMovesFor(t, h.play("daily").Cross.Rebuild)
		h.play("daily; " + moves[0] + "; new")
		want(t, "state", h.play("daily; "+strings.Join(moves[1:], "; ")).Cross.State, "solved")
		want(t, "once it is won, it is practice", h.play("daily").Cross.Practice, true)
		h.seconds.Add(day)
	}
	stats := field[struct{ Wins, Streak int }](h, "stats", "stats")
	want(t, "wins and streak", fmt.Sprint(stats), "{2 2}")
}

func TestAgainDealsAnotherWithTheSameOptions(t *testing.T) {
	for _, start := range []string{"new 4x3 0..15 hard programmer hex", "new crossword 5 easy", "new 3 bank within=0..50", "slide new 3x4 picture goal=spiral"} {
		h := newHome(t)
		kind := map[bool]string{true: "slide", false: "cross"}[strings.HasPrefix(start, "slide")]
		first := field[struct{ Rebuild string }](h, start+" seed=first", kind).Rebuild
		options, seed, _ := strings.Cut(field[struct{ Rebuild string }](h, "load; pause; again", kind).Rebuild, "seed=")
		want(t, start, options+"seed=first", first)
		want(t, "its seed is new", seed != "first", true)
	}
}

func TestClockOffHidesTheTimeAndKeepsTheScore(t *testing.T) {
	h := newHome(t)
	h.play("clock off")
	shown := h.run("slide new; import classic; " + winClassic + "; games").out
	want(t, "a time is shown", strings.Contains(shown, "00:00"), false)
	wantIn(t, shown, "Your score is 2700")
	wantIn(t, h.run("player bo; new").out, "Time 00:00:00")
	want(t, "a paused game", h.play("new; pause; clock on").Cross.State, "paused")
}

func TestUndoAndRedoTakeACount(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.play("import classic; 1 1 2; 1 2 1; 1 3 5; 2 1 9; 2 2 6; undo 2").Message, "Undone: set 2 2 6, set 2 1 9.")
	wantIn(t, h.play("load; undo 99; redo 4").Message, "Redone: 4 moves.")
	wantIn(t, h.refusal("load; undo 0"), "usage")
	wantIn(t, h.refusal("new; undo"), "load goes back")
}

func TestNearMissesLeadSomewhere(t *testing.T) {
	for typed, meant := range map[string]string{"rules": "help rules", "flag on": "check on", "answer": "solve", "another": "again", "timer": "clock"} {
		wantIn(t, newHome(t).refusal(typed), "did you mean "+meant+"?")
	}
}

func TestOnePlayersScoresKeepTheirPlaces(t *testing.T) {
	h := newHome(t)
	h.play("player bo; import classic; " + winClassic + "; player Ann; import classic; hint; " + winClassic + "; player ANN; new 2; solve")
	mine := field[map[string][]struct {
		Place  int
		Player string
	}](h, "scores all player=ann", "scores")
	want(t, "the row", fmt.Sprint(mine["cross"]), "[{2 Ann}]")
}

func TestAPastedSolutionIsMarkedLikeAScripts(t *testing.T) {
	h := newHome(t)
	shell := h.bareShell(nil)
	wantIn(t, shell.do("slide new 4 seed=a; "+slideAnswerFor(t, "slide new 4 seed=a")).Message.String(), "faster than a hand")
	want(t, "scripted", h.play("scores").Scores["numeric"][0].Scripted, true)
}

func TestSeedsAreFoldedAsNamesAre(t *testing.T) {
	for _, seeds := range [][2]string{{"caf\u00e9", "CAFE\u0301"}, {"ΟΔΟΣ", "οδος"}} {
		for _, start := range []string{"new seed=%s; export", "slide new seed=%s"} {
			h := newHome(t)
			first, second := h.run(fmt.Sprintf(start, seeds[0])).out, newHome(t).run(fmt.Sprintf(start, seeds[1])).out
			want(t, start, second, first)
		}
		start := "slide new 2 seed=" + seeds[0]
		want(t, "results", len(newHome(t).play(start + "; " + slideAnswerFor(t, start) + "; scores seed=" + seeds[1]).Scores["numeric"]), 1)
	}
}

func TestPathsMeanWhatTheySay(t *testing.T) {
	h, home := newHome(t), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	h.run("new; save game.yml", "--dir=~/cs")
	for _, path := range []string{"game.yml", filepath.Join("cs", "games", "ada")} {
		_, err := os.Stat(filepath.Join(home, path))
		want(t, path, err, nil)
	}
}

// dailyAt runs commands by hand at a moment, in that moment's time zone.
func (h *home) dailyAt(now time.Time, commands string) *view.Reply {
	w := h.world(nil, nil, nil)
	shell := bareShell{verbs.AddTo(repl.New(repl.Config{Dir: h.dir, Player: "ada", Now: func() time.Time { return now }, Random: w.Random, Kinds: program.Kinds(w)})), h}
	defer shell.Close()
	return shell.do(commands)
}

func TestAStreakKeepsItsDaysWhereverItIsCounted(t *testing.T) {
	zone := func(name string) *time.Location {
		location, err := time.LoadLocation(name)
		if err != nil {
			t.Skip(err)
		}
		return location
	}
	// In Santiago the clocks go from 23:59 on 4 September 2027 to 01:00.
	for _, place := range []*time.Location{zone("America/New_York"), zone("America/Santiago")} {
		h := newHome(t)
		var night time.Time
		for day := 3; day <= 7; day++ {
			night = time.Date(2027, 9, day, 23, 30, 0, 0, place)
			date := night.Format(time.DateOnly)
			h.dailyAt(night, "daily")
			h.dailyAt(night.Add(time.Hour), "daily "+date+";"+strings.Join(crossMovesFor(t, "daily "+date), ";"))
		}
		h.dailyAt(night, "daily 2027-09-02;"+strings.Join(crossMovesFor(t, "daily 2027-09-02"), ";"))
		for _, now := range []time.Time{night, night.Add(time.Hour), night.In(zone("Europe/London"))} {
			wantIn(t, h.dailyAt(now, "stats").Message.String(), "6 wins", "Daily streak: 5 days; the longest is 5.")
		}
	}
}

func TestAPersonCannotSpoilAFutureDaily(t *testing.T) {
	h := newHome(t)
	wantIn(t, fmt.Sprint(h.bareShell(nil).do("daily 2027-01-05").Err), "5 January 2027 has not come yet")
	want(t, "today's", h.bareShell(nil).do("daily 2027-01-04").Err, nil)
}

func TestAStreakFromFormatTwoIsKept(t *testing.T) {
	h := newHome(t)
	h.write(h.scoresPath(), `format: 2
results: |
  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game,nudges,followed,variant
  2027-01-03T09:00:00Z,ada,won,cross,1,1,9s,0,,3,3,1,9,easy,,daily-2027-01-01,a,a,0,0,
  2027-01-03T03:00:00Z,ada,won,cross,1,1,9s,0,,3,3,1,9,easy,,daily-2027-01-02,b,b,0,0,
  2027-01-04T03:00:00Z,ada,won,cross,1,1,9s,0,,3,3,1,9,easy,,daily-2027-01-03,c,c,0,0,
end: crosslide`)
	wantIn(t, h.play("stats").Message, "Daily streak: 2 days")
	h.play("import classic; " + winClassic)
	wantIn(t, h.play("stats").Message, "4 wins", "Daily streak: 2 days")
}
