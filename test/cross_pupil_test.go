package test

import (
	"fmt"
	"strings"
	"testing"
)

const multipliesFirst = "new 3 medium within=0..100 seed=p2; 2 1 4; "

func TestAFlagStartsWithThePupilsOwnLineAndNamesTheSlip(t *testing.T) {
	const own = `Row 3 misses: (5 + 8) x 2 = 26, not 21.
  5 + 8 = 13
  13 x 2 = 26
It looks as if you multiplied first: 5 + (8 x 2) = 21.
In this puzzle a line is worked from the left.`
	h := newHome(t)
	want(t, "the flag", h.play(multipliesFirst+"check on; row 3 8 2").Message,
		"Flagged: 8 cannot go in row 3, column 2, and 2 cannot go in row 3, column 3.\n"+own)
	wantIn(t, h.play("load; why").Message, own)
	wantIn(t, h.play("load; why 3 2").Message, own)
	wantIn(t, newHome(t).play(multipliesFirst+"row 3 8 2; row 1 1 1; row 2 4 4 4").Message, "The board is full", own)
}

func TestWhySpeaksOfTheLatestHelpOrTheChosenFlag(t *testing.T) {
	h := newHome(t)
	nudge := h.play("import classic; hint; nudge").Message
	want(t, "why after a nudge, even in a new shell", h.play("load; why").Message, nudge)
	wantIn(t, h.play("new 3 easy seed=manual check; 1 1 9; 3 3 9; why 1 1").Message, "9 cannot go in row 1, column 1.")
	wantIn(t, h.refusal("load; why 1 2"), "has no flag")
	// A single check pays for one look, and not for every entry after it.
	wantIn(t, newHome(t).refusal("import classic; 1 1 3; 1 1 4; check; undo; why 1 1"), "has no flag")
	want(t, "the game that why speaks of", h.try("load; slide new; why")[2].Cross == nil, true)
}

func TestWhySpeaksOfAFlagAsTheBoardNowStands(t *testing.T) {
	const rubbedOut = "new 3 1..9 medium distinct seed=m304 check; 3 2 8; 1 2 8; clear 3 2; why"
	want(t, "after another entry has gone", newHome(t).play(rubbedOut).Message, newHome(t).play(rubbedOut+" 1 2").Message)
	wantIn(t, newHome(t).play("import classic check; 1 1 3; 1 1 4; undo; why").Message, "3 cannot go in row 1, column 1.")
	full := newHome(t).play("new 3 1..9 easy seed=s193 check; 2 3 4; 2 1 7; 1 3 9; 1 2 8; 3 2 4; why").Message
	want(t, "tellings of each miss on a full board", [2]int{strings.Count(full, "Row 3 misses"), strings.Count(full, "Column 2 misses")}, [2]int{1, 1})
}

func TestAFlagSaysWhatTheBankLacks(t *testing.T) {
	wantIn(t, newHome(t).play("new crossword 7 1..20 hard within=0..20 seed=s127 check; 2 5 5").Message, "5 + 5 = 10, but the bank has no 5 left.")
	wantIn(t, newHome(t).play("new 3 1..9 hard bank seed=m655 check; 2 1 6").Message, "So A is 2 or 5.\nBut nothing from the bank fits.")
}

func TestOfTwoSlipsAFlagNamesTheMoreTelling(t *testing.T) {
	// The 3 is also one row out in the 4 times table, in row 2.
	wantIn(t, newHome(t).play("new 6 1..9 easy within=0..20 seed=m956 check; 4 4 1; 2 4 3").Message, "Column 4 misses", "you multiplied first")
}

func TestANudgeWithAWrongEntrySpeaksOnlyOfThat(t *testing.T) {
	want(t, "in an open line", newHome(t).play("import classic; 2 2 1; nudge").Message, "One of your entries in row 2 is wrong.")
	want(t, "in a full line", newHome(t).play("import classic; column 1 2 9 4; nudge").Message,
		"One of your entries in column 1 is wrong. Work that line out again.")
}

func TestMarksThatHaveLostTheAnswerArePointedOut(t *testing.T) {
	const lost = "Your pencil marks in row 1, column 1 have lost the answer."
	for _, help := range []string{"nudge", "hint 3 3", "check", "check on"} {
		wantIn(t, newHome(t).play("import classic; mark 1 1 3 4; "+help).Message, lost)
		want(t, help+" minds sound marks", strings.Contains(newHome(t).play("import classic; mark 1 1 2 4; "+help).Message, "lost"), false)
	}
	wantIn(t, newHome(t).run("import classic check; mark 1 1 3 4; 3 3 1").out, ">{3,4}<", ">1<")
	want(t, "unasked", newHome(t).play("import classic; mark 1 1 3 4").Message, "")

	shell := newHome(t).bareShell(nil)
	want(t, "while a person is pencilling", shell.do("import classic check; mark 1 1 3").Message.String(), "")
	want(t, "once they go on", shell.do("mark 2 2 6").Message.String(), lost)
}

func TestPlacingANumberThatIsSpentRubsItOutOfTheMarks(t *testing.T) {
	marks := func(script string) string {
		return fmt.Sprint(field[struct{ Marks []struct{ Values []int } }](newHome(t), script, "cross").Marks)
	}
	const marked = "; mark 1 2 1 2 3; mark 3 3 2; 1 1 2"
	want(t, "with repeats", marks("import classic"+marked), "[{[1 2 3]} {[2]}]")
	want(t, "distinct", marks("import classic distinct"+marked), "[{[1 3]}]")
	want(t, "under a flagged entry", marks("import classic distinct check; mark 1 2 1 3; 1 1 1"), "[{[1 3]}]")
	want(t, "after undo", marks("import classic distinct"+marked+"; undo"), "[{[1 2 3]} {[2]}]")
	const bank = "new crossword 5 easy within=0..20 seed=manual; mark 2 1 2 3; 1 4 2"
	want(t, "while the bank has another", marks(bank), "[{[2 3]}]")
	want(t, "once it has none", marks(bank+"; 3 2 2"), "[{[3]}]")
	wantIn(t, newHome(t).play(bank+"; 3 2 2; undo").Message, "Undone: set 3 2 2.")
}

func TestAFullBoardNamesOneSlipAndANudgeOnItPointsOneWay(t *testing.T) {
	const full = "new 3 medium within=0..100 seed=p2; row 1 3 3; row 2 4 2 6; row 3 8 2"
	want(t, "slips", strings.Count(newHome(t).play(full).Message, "It looks as if"), 1)
	want(t, "the nudge", newHome(t).play(full+"; nudge").Message, "One of your entries in column 2 is wrong. Work that line out again.")
}

func TestANudgeMovesOnAfterOneMark(t *testing.T) {
	const nudged = "new 3 medium seed=rv1; nudge"
	wantIn(t, newHome(t).play(nudged).Message, "Pencil in what row 2, column 2 could be.")
	wantIn(t, newHome(t).play(nudged+"; mark 2 2 3; nudge").Message, "follow it into column 2")
}

func TestALoneBlankOfCalcMayBeNegative(t *testing.T) {
	wantIn(t, newHome(t).play("calc _ + 5 = 3").Message, "3 - 5 = -2, so A is -2.")
	wantIn(t, newHome(t).play("calc 1..9 _ + 5 = 3").Message, "5 is already more than 3.")
}
