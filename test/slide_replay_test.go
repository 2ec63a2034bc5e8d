package test

import (
	"fmt"
	"path/filepath"
	"testing"

	"crosslide/repl/slidegame/slideboard"
)

const threeMovesOut = "slide from 1 2 3/0 5 6/4 7 8"

func TestReplayStepsThroughASlidingAnswer(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	wantIn(t, shell.do(threeMovesOut+"; replay").Err.Error(), "until the game is over")
	shell.do("end")
	for _, step := range [][3]string{
		{"replay", "[1 2 3 0 5 6 4 7 8]", "The answer takes 3 steps from here.\nreplay next takes one."},
		{"replay next", "[1 2 3 4 5 6 0 7 8]", "Step 1 of 3:\nTile 4 goes up."},
		{"replay 3; replay next", "[1 2 3 4 5 6 7 8 0]", "Step 3 of 3:\nTile 8 goes left."},
		{"replay back; new; slide; replay", "[1 2 3 4 5 6 7 0 8]", "Step 2 of 3:\nTile 7 goes left."},
	} {
		reply := shell.do(step[0])
		want(t, step[0], fmt.Sprint(reply.Board.(*slideboard.Board).Tiles), step[1])
		want(t, step[0], reply.Message.String(), step[2])
	}
	wantIn(t, shell.do("replay 4").Err.Error(), "0 to 3")
}

func TestASlidingAnswerStaysWithItsGame(t *testing.T) {
	h := newHome(t)
	name := h.play(threeMovesOut + "; solve; new; slide").Slide.Name
	wantIn(t, h.play("load "+name).Message, "4 7 8")
	wantIn(t, h.play("load "+name+"; replay").Message, "Step 1 of 3:\nTile 4 goes up.\nStep 2", "Tile 8 goes left.")
	wantIn(t, h.play(threeMovesOut+"; down; up; 4 7 8; replay").Message, "Step 3 of 3:")
}

func TestASlidingNudgeAndItsHintCostOneHint(t *testing.T) {
	h := newHome(t)
	want(t, "the nudge", h.play(threeMovesOut+"; nudge; nudge").Message, "Last two rows, left column: slide the 4 home, so that the 7 can follow.\nTake the 4 from row 3, column 1 to row 2, column 1.")
	wantIn(t, h.read(h.savePath(h.play("load; hint; nudge").Slide.Name)), "hints: 1\nnudges: 2\nfollowed: 1\n")
}

func TestAReplayOfAHandInShowsItsHints(t *testing.T) {
	h := newHome(t)
	file := filepath.Join(t.TempDir(), "ann.yaml")
	h.play("slide new 4 seed=a; hint; hint; save " + file)
	want(t, "sliding hints", h.play("replay "+file).Slide.Hints, 2)
	h.play("new seed=a; hint; check; hint; save " + file + " replace")
	want(t, "two hints and a check", h.play("replay "+file).Cross.Hints, 3)
	want(t, "the first hint and the check", h.play("replay "+file+"; replay 1").Cross.Hints, 2)
}

func TestEachGameRefusesTheOthersWords(t *testing.T) {
	h := newHome(t)
	for commands, expected := range map[string]string{
		"new; hint shortest":      "in Cross Numbers, only a row and a column may follow, as in 2 3",
		"new; end; replay method": `this replay takes next, back, all or a step's number, not "method"; help replay says more`,
		"slide new; why 1 2":      "in the sliding puzzle, why takes nothing after it",
	} {
		want(t, commands, h.refusal(commands), expected)
	}
}
