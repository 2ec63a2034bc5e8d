package test

import "testing"

// A hint's solution is found in a hurry, so solve must not settle for the rest of it.
func TestSolveAfterAHintOnFiveByFiveIsAsShortAsWithoutOne(t *testing.T) {
	h := newHome(t)
	unhinted := len(h.play("slide new 5 seed=h1; solve").Slide.Solution)
	for _, givingUp := range []string{"solve", "end; solve"} {
		want(t, "moves after "+givingUp, len(h.play("slide new 5 seed=h1; hint shortest; undo; "+givingUp).Slide.Solution), unhinted)
	}
}
