package test

import "testing"

// A hint's solution is found in a hurry, so solve must not settle for the rest of it.
func TestSolveAfterAHintOnFiveByFiveIsAsShortAsWithoutOne(t *testing.T) {
	h := newHome(t)
	hinted := h.play("slide new 5 seed=h1; hint shortest; undo; solve").Slide
	want(t, "moves", len(hinted.Solution), len(h.play("slide new 5 seed=h1; solve").Slide.Solution))
}
