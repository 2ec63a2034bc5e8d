package repl

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Replayable is a Game that can go through its answer a step at a time.
type Replayable interface {
	// PrepareReplay finds the answer, if that is still to do, and returns how many steps it has.
	PrepareReplay(c *Call) (steps int, err error)
	// SayStep explains a step. The first is 1.
	SayStep(c *Call, step int)
	// ShowStep returns the board after that many steps.
	ShowStep(c *Call, status view.Status, tally saves.Tally, step int) view.Board
}

// replayPlace is how far a game's replay has got.
type replayPlace struct{ serial, step int }

func replayVerb() *Verb {
	return &Verb{
		Name: "replay", Group: EitherGame, Usage: []string{"replay [next|back|N|all]"}, MaxArgs: 1, Near: []string{"step", "review"},
		Summary: "Step through the answer of a game that is over",
		Help: "next and back take one step, N goes to that step, and all gives every step at once. " +
			"replay alone goes on from where you were: at the prompt, Enter and the arrows then step and q leaves. In a script it gives every step.",
		Examples: []string{"solve; replay", "replay next", "replay all"},
		Complete: Choices("next", "back", "all"),
		Run:      onFront(replay),
	}
}

func replay(c *Call) error {
	game, can := c.puzzle().(Replayable)
	if !can {
		return fmt.Errorf("%s has no replay", c.Shell.kindOf(c.game).Title)
	}
	if !c.game.State().Over() {
		return view.WithTip(errors.New("replay shows the answer, so it waits until the game is over"), "hint gives the next step, and solve gives up")
	}
	word := strings.ToLower(c.name())
	steps, err := game.PrepareReplay(c)
	if err != nil {
		return err
	}
	last, err := c.replayStep(word, steps)
	if err != nil {
		return err
	}
	first := max(1, last)
	if word == "all" || word == "" && c.Caller.Scripted() {
		first, last = 1, steps
	}
	for step := first; step <= last; step++ {
		c.Say("Step %d of %d:", step, steps)
		game.SayStep(c, step)
	}
	if last == 0 {
		c.Say("The answer takes %s from here.", view.Count(steps, "step"))
		c.Tip("replay next takes one.")
	}
	c.Shell.replayed = replayPlace{c.game.Serial(), last}
	c.Reply.Set("replay", view.Replay{Step: last, Steps: steps})
	if c.game.State() == view.Ended {
		c.effect.Becomes = view.Revealed
	}
	c.drawBoard = func(status view.Status) view.Board { return game.ShowStep(c, status, c.game.Tally(), last) }
	return nil
}

// replayStep returns the step that a word asks for. next and back stop at the ends.
func (c *Call) replayStep(word string, steps int) (int, error) {
	at := 0
	if c.Shell.replayed.serial == c.game.Serial() {
		at = min(c.Shell.replayed.step, steps)
	}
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
