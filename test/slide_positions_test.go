package test

import "testing"

// Each length was found by breadth-first search.
func TestAGapLeftEmptyAndAGoalAboveTheStart(t *testing.T) {
	h := newHome(t)
	for name, shortest := range map[string]int{"space-gap.txt": 20, "corner-gap.tsv": 4, "goal-first.txt": 5} {
		want(t, name, len(h.play("slide from testdata/positions/"+name+"; solve").Slide.Solution), shortest)
	}
}

func TestLetterTilesAreRefusedAsSuch(t *testing.T) {
	h := newHome(t)
	for _, words := range []string{"testdata/positions/letters.txt", "adeb.chfg", "a d e/b . c/h f g", "ade b.c hfg"} {
		wantIn(t, h.refusal("slide from "+words), "the tiles are letters")
	}
}
