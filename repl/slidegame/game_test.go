package slidegame

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/solve"
)

func testFactory(t *testing.T) factory {
	f := factory{solve.New("")}
	return f
}

func TestWordsOfSlideNew(t *testing.T) {
	for words, want := range map[string]string{
		"":                         "4x4 usual",
		"5X3, Snake":               "5x3 snake",
		"GOAL=snail 3":             "3x3 spiral",
		"goal=1,2,3/4,5,0":         "3x2 usual",
		"2x3 goal=5,4,3,2,1,0":     "2x3 5 4/3 2/1 0",
		"3 goal=1,2/3,0":           "the goal is 2x2, not 3x3",
		"3 4":                      "the size is given twice; write width and height as one word, such as 3x4",
		"11":                       "a sliding board has 2 to 10 tiles a side, not 11x11",
		"goal=1 2/3 0":             "goal= needs a name, or tiles in quotes",
		"picture cat.png dog.png":  `"dog.png" is not a size`,
		"picture cat.png spiral 2": "2x2 spiral",
	} {
		var goal slide.Board
		o, err := readNewOptions(strings.Fields(words))
		if err == nil {
			goal, err = o.solvedBoard(slide.Goal(4, 4))
		}
		var got string
		if err != nil {
			got = err.Error()
		} else {
			got = goal.Size() + " " + goal.GoalText()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", words, got, want)
		}
	}
}

func TestEachGoalIsAnotherPuzzle(t *testing.T) {
	start := slide.Goal(3, 3).Scrambled("a")
	usual := testFactory(t).newGame(start, "", "a", nil).Result(saves.Tally{})
	gapFirst := testFactory(t).newGame(start.WithGoal(slide.NamedGoal(slide.GapFirst, 3, 3).Tiles), "", "a", nil).Result(saves.Tally{})
	// Score files of earlier releases hold this fingerprint.
	if usual.Puzzle != "af27b76de4fe3e70" || gapFirst.Puzzle == usual.Puzzle {
		t.Errorf("the fingerprints are %s for the usual goal and %s with the gap first", usual.Puzzle, gapFirst.Puzzle)
	}
}

func TestPlannerKeepsToItsPlan(t *testing.T) {
	g := testFactory(t).newGame(slide.NamedGoal(slide.Spiral, 3, 3).Scrambled("a"), "", "a", nil)
	plan, err := g.planQuickly(t.Context(), g.Board)
	if err != nil {
		t.Fatal(err)
	}
	onPlan, _ := g.Board.After(plan.Moves[:3])
	if rest, known := g.planFrom(onPlan); !known || !slices.Equal(rest.Moves, plan.Moves[3:]) {
		t.Errorf("three moves on, the plan is %v", rest)
	}
	if _, known := g.planFrom(g.Board); known {
		t.Error("the plan leads from a board that it has left behind")
	}
	if length, known := g.shortestNow(t.Context()); !known || length != len(plan.Moves) {
		t.Errorf("the shortest length is %d, want %d", length, len(plan.Moves))
	}
}

func TestASaveKeepsTheGoalAndThePlan(t *testing.T) {
	f := testFactory(t)
	g := f.newGame(slide.NamedGoal(slide.Snake, 3, 3).Scrambled("a"), "", "a", nil)
	plan, err := g.planQuickly(t.Context(), g.Board)
	if err != nil {
		t.Fatal(err)
	}
	saved := g.Record(saves.ForPlayer).Body.(body)
	restored, err := f.restore(saved, nil)
	if err != nil {
		t.Fatal(err)
	}
	if restored.rebuild != "slide new 3x3 goal=snake seed=a" || !slices.Equal(restored.plan.Moves, plan.Moves) {
		t.Errorf("it came back as %s with the plan %v", restored.rebuild, restored.plan)
	}
	saved.Goal = slide.NamedGoal(slide.Spiral, 3, 3).Rows()
	if _, err := f.restore(saved, nil); err == nil {
		t.Error("a plan for another goal was accepted")
	}
}

func TestBackgroundSearchLeavesSlotsForKeysOnlyWhileItRuns(t *testing.T) {
	slow, err := slide.ParsePosition("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1")
	if err != nil {
		t.Fatal(err)
	}
	before := runtime.GOMAXPROCS(0)
	g := testFactory(t).newGame(slow, "", "", nil)
	g.startBackgroundSearch()
	during := runtime.GOMAXPROCS(0)
	g.Close()
	if during != before+spareSlots || runtime.GOMAXPROCS(0) != before {
		t.Errorf("there were %d slots before, %d during and %d after", before, during, runtime.GOMAXPROCS(0))
	}
}
