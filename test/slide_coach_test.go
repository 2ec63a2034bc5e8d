package test

import (
	"fmt"
	"strings"
	"testing"

	"crosslide/repl/slidegame/slideboard"
)

const threeToPark = "slide from 1 2 14 7/13 6 0 5/10 12 15 4/9 8 11 3"

func TestTheJSONOfSlidingHints(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.run(threeToPark+"; nudge; hint", "--json").out,
		`"nudge":"Top row: park the 3 in the corner.\nTake the 3 from row 4, column 4 to row 1, column 4."`, `"hint":{"tile":15,"stage":"row-end","target":3}`)
	wantIn(t, h.run(threeMovesOut+"; hint SHORTEST", "--json").out, `"hint":{"tile":4,"stage":"shortest"}`, "A shortest solution has 2 moves left.")
	wantIn(t, h.refusal(threeMovesOut+"; hint 2 3"), "hint shortest")
}

func TestMarksStayUntilTheirTileIsThere(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	for _, step := range [][2]string{
		{threeToPark + "; why", "0 0"}, {"nudge", "3 3"}, {"why", "3 3"}, {"gap rdd", "3 3"}, {"gap luurdluurd", "0 0"}, {"undo", "0 0"},
		{"hint", "3 3"}, {"why", "3 3"}, {"hint shortest", "0 0"},
	} {
		board := shell.do(step[0]).Board.(*slideboard.Board)
		want(t, step[0], fmt.Sprint(board.MarkedTile, board.MarkedPlace), step[1])
	}
}

func TestANudgeIsPaidForOnceWhileItsTaskLasts(t *testing.T) {
	for moves, nudges := range map[string]int{"5": 1, "gap rddluurd": 1, "gap rddluurdluurd": 2, "hint": 1, "hint shortest": 2} {
		board := newHome(t).bareShell(nil).do(threeToPark + "; nudge; " + moves + "; nudge").Board.(*slideboard.Board)
		want(t, "nudges round "+moves, board.Nudges, nudges)
	}
	h := newHome(t)
	won := h.play("slide from 1 2 3/5 0 6/4 7 8; nudge; right; hint; 7 8")
	wantIn(t, h.read(h.savePath(won.Slide.Name)), "followed: 1")
}

func TestWithoutNumbersAHintSaysWhenTheMarkedPieceMoves(t *testing.T) {
	out := newHome(t).run("slide new 3 picture seed=a; numbers off" + strings.Repeat("; hint", 8)).out
	wantIn(t, out, "The gap is in front of it. The marked piece goes ", "the marked piece. A piece goes ")
	want(t, "the marked piece goes unnamed", strings.Contains(out, "in front of it. A piece"), false)
}

func TestWhyInAReplayExplainsTheStepShown(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	shell.do("slide new 3 seed=a; end")
	shown := shell.do("replay method 20")
	wantIn(t, shown.Message.String(), "Last two rows")
	why := shell.do("why")
	wantIn(t, why.Message.String(), "The trick for the last two rows:")
	want(t, "the marked tile", why.Board.(*slideboard.Board).MarkedTile, shown.Board.(*slideboard.Board).MarkedTile)
	want(t, "the board", flatTiles(why.Board.(*slideboard.Board).Tiles), flatTiles(shown.Board.(*slideboard.Board).Tiles))
}

func TestTheSameScrambleHasOneGrade(t *testing.T) {
	h := newHome(t)
	for typed, dealt := range map[string][2]string{
		"3x3 medium": {"3x3 easy", "With 3 rows, medium is the same as easy."},
		"4x2 easy":   {"4x2", "With 2 rows, easy is the same as hard."},
		"4x2 medium": {"4x2", "With 2 rows, medium is the same as hard."},
	} {
		reply := h.play("slide new seed=a " + typed)
		want(t, typed, reply.Slide.Rebuild, "slide new "+dealt[0]+" seed=a")
		wantIn(t, reply.Message, dealt[1])
	}
}

func TestMarksShowWithoutColour(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.run(threeToPark+"; nudge").out, "│  1 │  2 │ 14 │( 7)│", "│  9 │  8 │ 11 │[ 3]│")
	wantIn(t, h.run("slide new 4 picture seed=k1; nudge").out, "\n(2 ", "[1 ")
}

func TestWhyIsFreeAndMovesNothing(t *testing.T) {
	h := newHome(t)
	reply := h.play("new; " + threeToPark + "; why")
	wantIn(t, reply.Message, "The trick for the end of a row:", "Park the 3 where the 4 belongs", "_ 3")
	want(t, "moves and hints", reply.Slide.Moves+reply.Slide.Hints, 0)
	wantIn(t, h.play("slide new 4 easy picture; numbers off; why").Message, "piece A")
	wantIn(t, h.play(threeMovesOut+"; 4 7 8; why").Message, "The method: ")
}

func TestAWinTellsWhichStageNeededHelpEvenAfterLoading(t *testing.T) {
	h := newHome(t)
	h.play(threeMovesOut + "; nudge; hint")
	h.play("load; hint")
	won := h.play("load; hint")
	wantIn(t, won.Message, "You needed the most help with the last two rows: 2 times out of 3.")
	wantIn(t, h.play("load "+won.Slide.Name).Message, "2 times out of 3.")
	wantIn(t, h.play(threeMovesOut+"; 4 7; hint").Message, "You needed help only with the last three tiles.")
	wantIn(t, h.play(threeMovesOut+"; hint shortest; 7; hint").Message, "You needed the most help with the last two rows: 1 time out of 2.")
	want(t, "a word of help with none", strings.Contains(h.play(threeMovesOut+"; 4 7 8").Message, "help"), false)
}

func TestReplayShowsEitherWay(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	shell.do("slide new 3 seed=a; end")
	method := shell.do("replay method").Replay.Steps
	wantIn(t, shell.do("replay next").Message.String(), fmt.Sprintf("Step 1 of %d:\nTop row: ", method))
	wantIn(t, shell.do("show").Message.String(), "A shortest solution from here has", "The game is over, unscored.")
	want(t, "the end", shell.do("replay method all").Board.(*slideboard.Board).Solved(), true)
	shortest := shell.do("replay shortest").Replay
	want(t, "the step", shortest.Step, 0)
	want(t, "it is shorter", shortest.Steps < method, true)
	wantIn(t, shell.do("replay next").Message.String(), fmt.Sprintf("Step 1 of %d:\nTile ", shortest.Steps))
	want(t, "with nothing to do", shell.do("slide from 1 2/3 0; end; replay method").Replay.Steps, 0)
}

func TestGentleStartsKeepTheirGradeAndRankApart(t *testing.T) {
	h := newHome(t)
	for _, grade := range []string{"easy", "medium"} {
		dealt := h.play("slide new 3x4 seed=a " + grade).Slide
		want(t, "the rebuild line", dealt.Rebuild, "slide new 3x4 "+grade+" seed=a")
		want(t, "the top row", flatTiles(dealt.Tiles[:3]), "1 2 3")
		for _, another := range []string{"again", "mode picture", "end; restart"} {
			wantIn(t, h.play(dealt.Rebuild+"; hint; "+another+"; hint").Slide.Rebuild, " "+grade+" ")
			wantIn(t, h.play("load").Slide.Rebuild, " "+grade+" ")
		}
	}
	h = newHome(t)
	for _, words := range []string{"easy", "medium", "hard", "easy goal=spiral"} {
		start := "slide new 3x4 seed=a " + words
		wantIn(t, h.play(start+"; slide "+newHome(t).play(start+"; solve").Slide.Directions).Message, "Place 1 of 1")
	}
	want(t, "easy wins", len(h.play("scores easy").Scores["numeric"]), 2)
	want(t, "spiral wins", len(h.play("scores spiral").Scores["numeric"]), 1)
}

// Before each of these moves of the lesson, the coach must ask for what the lesson goes on to do.
func TestTheCoachAgreesWithTheLesson(t *testing.T) {
	h := newHome(t)
	aims := map[string]string{
		"2 12 6 15": "bring the 1 home", "12 11 3": "park the 3 in the corner", "4": "put the 4 under the 3", "11 12 8": "slide the 3 home",
		"8 6 5 13 15 5": "bring the 5 home", "12 8 7 12 11 10 8": "the 8 is trapped", "11 12 7": "park the 7 in the 8's place",
		"12 10 9 14 15 13": "park the 13 in the 9's place", "14 9 11 14 9": "put the 9 to the right of the 13", "13 9": "slide the 13 home",
		"11 12": "Last three tiles",
	}
	shell := h.bareShell(nil)
	for line := range strings.Lines(h.read("../repl/term/lessons/sliding.txt")) {
		line = strings.TrimSpace(line)
		if aim, listed := aims[line]; listed {
			wantIn(t, shell.do("nudge").Message.String(), aim)
			delete(aims, line)
		}
		if !strings.HasPrefix(line, "#") {
			shell.do(line)
		}
	}
	want(t, "moves that the lesson lacks", len(aims), 0)
}
