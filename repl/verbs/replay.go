package verbs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func replayVerb() *repl.Verb {
	return &repl.Verb{
		Name: "replay", Group: repl.EitherGame, Usage: []string{"replay [next|back|N|all]"}, MaxArgs: 1, Near: []string{"step", "review"},
		Summary: "Step through the answer of a game that is over",
		Help: "next and back take one step, N goes to that step, and all gives every step at once. " +
			"replay alone goes on from where you were: at the prompt, Enter and the arrows then step and q leaves. In a script it gives every step.",
		Examples: []string{"solve; replay", "replay next", "replay all"},
		Complete: repl.Choices("next", "back", "all"),
		Run:      onFront(replay),
	}
}

func replay(c *repl.Call) error {
	if !c.Session.State().Over() {
		return view.WithTip(errors.New("replay shows the answer, so it waits until the game is over"), "hint gives the next step, and solve gives up")
	}
	word := strings.ToLower(nameIn(c))
	steps, err := c.Game().PrepareReplay(c)
	if err != nil {
		return err
	}
	last, err := replayStep(c, word, steps)
	if err != nil {
		return err
	}
	first := max(1, last)
	if word == "all" || word == "" && c.Scripted() {
		first, last = 1, steps
	}
	for step := first; step <= last; step++ {
		c.Say("Step %d of %d:", step, steps)
		c.Game().SayStep(c, step)
	}
	if last == 0 {
		c.Say("The answer takes %s from here.", view.Count(steps, "step"))
		c.Tip("replay next takes one.")
	}
	c.Session.ReplayStep = last
	c.Replay = &view.Replay{Step: last, Steps: steps}
	if c.Session.State() == view.Ended {
		c.Effect.Becomes = view.Revealed
	}
	return nil
}

// replayStep returns the step that a word asks for. next and back stop at the ends.
func replayStep(c *repl.Call, word string, steps int) (int, error) {
	at := min(c.Session.ReplayStep, steps)
	switch word {
	case "", "all":
		return at, nil
	case "next":
		return min(at+1, steps), nil
	case "back":
		return max(at-1, 0), nil
	}
	step, err := strconv.Atoi(word)
	if err != nil {
		return 0, interp.ErrUsage
	}
	if step < 0 || step > steps {
		return 0, fmt.Errorf("the steps are 0 to %d, not %d", steps, step)
	}
	return step, nil
}
