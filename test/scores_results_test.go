package test

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestHintsAloneScoreNothing(t *testing.T) {
	won := newHome(t).play("import classic" + strings.Repeat("; hint", 9)).Cross
	want(t, "state", won.State, "solved")
	want(t, "score", *won.Score, 0)
}

func TestNothingRefundsHelp(t *testing.T) {
	score := func(script string) int { return *newHome(t).play(script + "; " + winClassic).Cross.Score }
	want(t, "unaided", score("import classic"), 2700)
	for _, script := range []string{
		"import classic; hint; undo", "import classic; hint; restart", "import classic; check",
		"import classic; save a; hint; load a", "import classic; hint; import classic",
		"import classic; save a; hint; load a; load a; new; load a",
	} {
		want(t, script, score(script), 2400)
	}
	for _, script := range []string{"import classic; check on; check off", "import classic; save a; check on; load a", "import classic check; 1 1 1; import classic"} {
		want(t, script, score(script), 2025)
	}
}

func TestSnapshotRefundsNothingOnceItsGameIsDeleted(t *testing.T) {
	h := newHome(t)
	name := h.play("import classic; save a; hint; hint").Cross.Name
	want(t, "hints", h.play("delete "+name+"; load a").Cross.Hints, 2)
}

func TestOneResultAPuzzle(t *testing.T) {
	for _, c := range []struct {
		first, again string
		results      int
	}{
		{"import classic; " + winClassic, "import classic hex", 1},
		{"import classic; save a; " + winClassic, "load a", 1},
		{"import classic; solve", "import classic", 0},
		{"import classic; save a; end", "load a", 0},
		{"import classic; end; restart; 1 1 1", "load", 0},
	} {
		h := newHome(t)
		h.play(c.first)
		want(t, c.again+" is practice", h.play(c.again).Cross.Practice, true)
		want(t, "results after "+c.first, len(h.play("load; " + winClassic + "; scores").Scores["cross"]), c.results)
		want(t, "another player's is practice", h.play("player bo; import classic").Cross.Practice, false)
	}
}

// slideAnswerFor returns the moves that win a scramble, found in a folder of their own.
func slideAnswerFor(t testing.TB, start string) string {
	return "slide " + strings.Trim(fmt.Sprint(newHome(t).play(start+"; solve").Slide.Solution), "[]")
}

func TestSlidingTablesKeepTheTopFiveOfEachVersionAndSize(t *testing.T) {
	h := newHome(t)
	for seed := range 7 {
		start := fmt.Sprintf("slide new 3 seed=%d", seed)
		h.play(start + "; " + slideAnswerFor(t, start))
	}
	h.play("player bo; slide new 3 picture seed=0; " + slideAnswerFor(t, "slide new 3 seed=0"))
	h.play("slide new 2 seed=0; " + slideAnswerFor(t, "slide new 2 seed=0"))
	h.play("slide from 1 2/0 3; slide 3")
	scores := h.play("scores").Scores
	want(t, "numeric", len(scores["numeric"]), 1+5)
	want(t, "picture", len(scores["picture"]), 1)
	for i := 2; i < 6; i++ {
		if scores["numeric"][i-1].Moves > scores["numeric"][i].Moves {
			t.Errorf("equal times are not ranked by moves: %+v", scores["numeric"])
		}
	}
	want(t, "all", len(h.play("scores numeric all").Scores["numeric"]), 8)
	want(t, "by seed", len(h.play("scores seed=0").Scores["numeric"]), 2)
	want(t, "by player", len(h.play("scores player=BO").Scores["numeric"]), 0)
}

func TestMarkedResultsRankLast(t *testing.T) {
	h := newHome(t)
	row := func(player string, seconds, hints int, aids string) string {
		return fmt.Sprintf("  2027-01-02T10:00:00Z,%s,won,numeric,0,50,%ds,%d,%s,4,4,0,0,,,s,p,g\n", player, seconds, hints, aids)
	}
	h.write(h.scoresPath(), scoresHead+row("script", 1, 0, "script")+row("hinted", 2, 1, "")+row("slow", 90, 0, "")+row("quick", 80, 0, "")+"end: crosslide")
	var order []string
	for _, r := range h.play("scores").Scores["numeric"] {
		order = append(order, r.Player)
	}
	want(t, "order", strings.Join(order, " "), "quick slow script hinted")
}

const scoresHead = "format: 1\nresults: |\n  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game\n"

func TestFollowingHintsEndsEvenFromShellToShell(t *testing.T) {
	h := newHome(t)
	h.play("slide new 5x3 seed=a")
	first := h.play("load; hint shortest")
	var left int
	if _, err := fmt.Sscanf(first.Message[strings.Index(first.Message, "has"):], "has %d", &left); err != nil {
		t.Fatal(first.Message)
	}
	for range left - 1 {
		h.play("load; hint shortest")
	}
	want(t, "state", h.play("load; hint shortest").Slide.State, "solved")
}

func TestTheBoardsNewLineRebuildsIt(t *testing.T) {
	for _, words := range []string{
		"6x6 1-9 HARD", "3 distinct check", "4 ops=+-x", "3 ops=+-x/%&|^!", "programmer ops=&^ java", "4 0..F hex mod=16", "-5..5 ops=+÷",
		"2 expert", `seed='a;"b'`, "base=3 written repeats",
	} {
		h := newHome(t)
		first := h.play("new " + words).Cross
		puzzle := h.play("load; export").Message
		want(t, first.Rebuild, newHome(t).play(first.Rebuild+"; export").Message, puzzle)
		want(t, "export of "+words, newHome(t).play("import "+h.file("p.txt", puzzle)+"; export").Message, puzzle)
	}
}

func TestAnAnswerOnceSeenScoresNothingInAnotherGuise(t *testing.T) {
	want(t, "a wider range", newHome(t).play("import classic; solve; import classic 1..10 distinct").Cross.Practice, true)
	win := "; slide new 3 picture seed=a; " + slideAnswerFor(t, "slide new 3 seed=a") + "; scores"
	want(t, "results after solve", len(newHome(t).play("slide new 3 seed=a; solve" + win).Scores["picture"]), 0)
	want(t, "hints of the other version", newHome(t).play("slide new 3 seed=a; hint; hint" + win).Scores["picture"][0].Hints, 2)
	both := newHome(t).play(strings.Replace(win, "picture", "numeric", 1) + win).Scores
	want(t, "a win in each version", len(both["numeric"])+len(both["picture"]), 2)
}

func TestAnotherPlayersMovesScoreNothing(t *testing.T) {
	h := newHome(t)
	fresh, played := h.dir+"/fresh.yaml", h.dir+"/played.yaml"
	h.play("import classic; save " + fresh + "; 1 1 2; save " + played)
	want(t, "a file with moves", h.play("player bo; load "+played).Cross.Practice, true)
	want(t, "a file with none", h.play("player cy; load "+fresh).Cross.Practice, false)
	want(t, "one's own file", h.play("load "+played).Cross.Practice, false)
}

func TestNeitherASecondShellNorLookingFirstRefundsAnything(t *testing.T) {
	for script, score := range map[string]int{"hint": 2400, "check on; 1 1 1": 2025, "1 1 1; check on": 2025} {
		h := newHome(t)
		open := h.live()
		for command := range strings.SplitSeq("import classic;"+script, ";") {
			open.send(command)
		}
		want(t, script, *h.play("import classic; " + winClassic).Cross.Score, score)
		open.end()
	}
	h := newHome(t)
	looking := h.live()
	looking.send("import classic")
	h.seconds.Add(810)
	looking.end()
	want(t, "score after looking for the par time", *h.play("import classic; " + winClassic).Cross.Score, 1350)
}

func TestAnotherPlayersWinIsNotRecordedAgain(t *testing.T) {
	h := newHome(t)
	name := h.play("import classic; " + winClassic + "; save " + h.dir + "/won.yaml; show").Cross.Name
	want(t, "results", len(h.play("player bo; load " + h.dir + "/won.yaml; load " + name + "; scores").Scores["cross"]), 1)
}

func TestGivingUpOutlastsADamagedScoreFile(t *testing.T) {
	h := newHome(t)
	h.write(h.scoresPath(), "junk")
	wantIn(t, h.run("import classic; solve; save shown").err, "the result is not recorded yet")
	os.Remove(h.scoresPath())
	want(t, "practice", h.play("load shown; import classic").Cross.Practice, true)
}
