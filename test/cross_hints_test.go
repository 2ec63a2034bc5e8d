package test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

// hintFields is what hint, why, nudge, replay and calc add to a reply.
type hintFields struct {
	Message, Error, Nudge string
	Working               []string
	Hint                  struct {
		Row, Column, Value int
		Working            []string
	}
	Replay struct{ Step, Steps int }
}

// helped runs a script and returns its last reply.
func (h *home) helped(script string) hintFields {
	h.Helper()
	lines := strings.Split(strings.TrimSpace(h.run(script, "--json").out), "\n")
	var fields hintFields
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &fields); err != nil {
		h.Fatal(err)
	}
	return fields
}

func TestALongHintIsShownWholeAndWhyShowsItAgain(t *testing.T) {
	h := newHome(t)
	hint := h.helped("import classic; hint 3 3")
	working := hint.Hint.Working
	want(t, "the square and its number", [3]int{hint.Hint.Row, hint.Hint.Column, hint.Hint.Value}, [3]int{3, 3, 8})
	want(t, "the hint", hint.Message, "Row 3, column 3 is 8.\n"+strings.Join(working, "\n"))
	want(t, "why, in another shell", h.helped("load; set 1 1 2; why").Message, "Row 3, column 3 is 8.\n"+strings.Join(working, "\n"))
	want(t, "hints after why", h.play("load; why; why").Cross.Hints, 1)
}

func TestWhyFollowsAHintOrAFlag(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.helped("import classic; why").Error, "there is nothing to explain yet")
	why := h.helped("import classic check; 1 1 2; 2 1 8; clear 2 1; why")
	want(t, "why", why.Message, `8 cannot go in row 2, column 1.
With your 8, column 1 reads (2 + 8) x A = 33.
From the left: 2 + 8 = 10, so 10 x A = 33, but 33 is not a multiple of 10.`)
	want(t, "why, in another shell", h.helped("load; why").Message, why.Message)
}

func TestANudgeAndItsHintCostOneHint(t *testing.T) {
	h := newHome(t)
	want(t, "the nudge", h.helped("new 3 easy seed=manual; nudge; nudge").Nudge, "Look at column 1, and work back from 11.")
	nudged := h.play("load").Cross
	want(t, "moves", nudged.Moves, 0)
	wantIn(t, h.read(h.savePath(h.play("load; hint").Cross.Name)), "hints: 1\nnudges: 1\nfollowed: 1\n")
	// A hint on another square than the nudged one is paid for in full.
	wantIn(t, h.read(h.savePath(h.play("load; nudge; hint 3 3").Cross.Name)), "hints: 2\nnudges: 2\nfollowed: 1\n")
	wantIn(t, newHome(t).run("new 3 easy seed=manual; nudge; row 1 1 2; 2 2 5; row 3 9 4").out, "hints: 0.3 for 5 blanks")
}

func TestANudgeTellsOfAWrongEntry(t *testing.T) {
	wantIn(t, newHome(t).helped("new 3 easy seed=manual; 2 2 9; nudge").Nudge, "One of your entries in row 2 is wrong. Work that line out again.")
}

func TestCalcOfALineOfThePuzzleIsAHint(t *testing.T) {
	for line, hints := range map[string]int{
		"3 x _ x 6 = 90": 1, "_ x _ x 6 = 90": 1, "written 3 * ? * 6 = 90": 1, "2 x _ + 4 = 6": 1,
		"3 x _ x 6 = 72": 0, "5 x _ x 6 = 90": 0, "3 x 5 x 6 = 90": 0, "3 + _ x 6 = 90": 0,
	} {
		want(t, "hints after calc "+line, newHome(t).play("new 3 easy seed=manual; calc "+line+"; show").Cross.Hints, hints)
	}
	want(t, "hints once the game is over", newHome(t).play("new 3 easy seed=manual; end; calc 3 x _ x 6 = 90; show").Cross.Hints, 0)
}

func TestCalcWithBlanks(t *testing.T) {
	h := newHome(t)
	for line, end := range map[string]string{
		"3 x _ x 6 = 900":    "so A is 50.",
		"1..9 _ + 3 = 53":    "So the line cannot be made true.",
		"1..20 _ x _ = 169":  "B is 13.",
		"hex 0..F _ + A = F": "so P is 5.",
		"-_ + 3 = 1":         "so A is 2.",
		"2 x (_ - 1) = 8":    "so A is 5.",
	} {
		if reply := h.helped("calc " + line); !strings.HasSuffix(reply.Message, end) || len(reply.Working) == 0 {
			t.Errorf("calc %s: %s%s", line, reply.Message, reply.Error)
		}
	}
	wantIn(t, h.helped("calc 1 + _").Error, "needs a target")
	wantIn(t, h.helped("calc "+strings.Repeat("_ + ", 13)+"1 = 20").Error, "at most 12")
}

func TestReplayExplainsEachSquare(t *testing.T) {
	h := newHome(t)
	first := h.helped("new 3 easy seed=manual; hint")
	step := h.helped("load; solve; replay 2; replay back")
	want(t, "the place", step.Replay, struct{ Step, Steps int }{1, 5})
	want(t, "the first step", step.Message, "Step 1 of 5:\n"+first.Message)
	all := h.helped("new 3 hard seed=1; end; replay").Message
	want(t, "steps that a script gets", strings.Count(all, "Step "), h.helped("new 3 hard seed=1; end; replay 0").Replay.Steps)
}

func TestReplayKeepsTheScoreAndTheFlagging(t *testing.T) {
	status := regexp.MustCompile(`Flags on   Score [1-9]\d*\n`)
	shown := status.FindAllString(newHome(t).run("import classic check; "+winClassic+"; replay 1").out, -1)
	if len(shown) != 2 || shown[0] != shown[1] {
		t.Errorf("the win and its replay show %q", shown)
	}
}
