package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"crosslide/repl"
	"crosslide/repl/collect"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// replayer is the verb replay. It holds the attempt that was read from a file for as long as the
// commands that follow step through it.
type replayer struct{ attempt *workspace.Session }

func replayVerb(s *repl.Shell) *repl.Verb {
	r := new(replayer)
	s.Watch(func(_ repl.Caller, reply *view.Reply) {
		if reply.Err == nil && reply.Replay == nil {
			r.attempt = nil
		}
	})
	return &repl.Verb{
		Name: "replay", Group: repl.EitherGame, Usage: []string{"replay [next|back|N|all]", "replay FILE [PUZZLE]"}, MaxArgs: 2, Near: []string{"step", "review"},
		Summary: "Step through the answer of a game that is over, or a pupil's attempt",
		Help: "next and back take one step, N goes to that step, and all gives every step at once. " +
			"replay alone goes on from where you were: at the prompt, Enter and the arrows then step and q leaves. In a script it gives every step.\n" +
			"With a file that was handed in, the steps are the pupil's own moves, wrong turns and all, and nothing changes. PUZZLE is a number in a set.",
		Examples: []string{"solve; replay", "replay next", "replay all", "replay ./ann.yaml 3"},
		Complete: func(c *repl.Call, word string) []string {
			return append(repl.Choices("next", "back", "all")(c, word), repl.CompletePath(saves.Endings...)(c, word)...)
		},
		Run: r.run,
	}
}

func (r *replayer) run(c *repl.Call) error {
	switch {
	case len(c.Args) > 0 && isPath(c.Args[0]):
		attempt, err := readAttempt(c)
		if err != nil {
			return err
		}
		r.attempt = attempt
		return showAttempt(c, attempt, "")
	case r.attempt != nil:
		return showAttempt(c, r.attempt, nameIn(c))
	}
	return onFront(showAnswer)(c)
}

func showAnswer(c *repl.Call) error {
	if !c.Session.State().Over() {
		return view.WithTip(errors.New("replay shows the answer, so it waits until the game is over"), "hint gives the next step, and solve gives up")
	}
	steps, err := c.Game().PrepareReplay(c)
	if err != nil {
		return err
	}
	first, replay, err := chooseSteps(c, c.Session, nameIn(c), steps)
	if err != nil {
		return err
	}
	for step := first; step <= replay.Step; step++ {
		c.Say("Step %d of %d:", step, steps)
		c.Game().SayStep(c, step)
	}
	if replay.Step == 0 {
		c.Say("The answer takes %s from here.", view.Count(steps, "step"))
		c.Tip("replay next takes one.")
	}
	c.Replay = replay
	if c.Session.State() == view.Ended {
		c.Effect.Becomes = view.Revealed
	}
	return nil
}

// chooseSteps moves a game's replay as a word asks, and returns the first of the steps to tell of.
// next and back stop at the ends.
func chooseSteps(c *repl.Call, s *workspace.Session, word string, steps int) (first int, replay *view.Replay, err error) {
	word = strings.ToLower(word)
	at := min(s.ReplayStep, steps)
	switch {
	case word == "all" || word == "" && c.Scripted():
		first, at = 1, steps
	case word == "next":
		at = min(at+1, steps)
	case word == "back":
		at = max(at-1, 0)
	case word != "":
		if at, err = strconv.Atoi(word); err != nil {
			return 0, nil, view.WithTip(fmt.Errorf("this replay takes next, back, all or a step's number, not %q", word), "help replay says more")
		}
		if at < 0 || at > steps {
			return 0, nil, fmt.Errorf("the steps are 0 to %d, not %d", steps, at)
		}
	}
	s.ReplayStep = at
	return cmp.Or(first, at, 1), &view.Replay{Step: at, Steps: steps, Open: word == ""}, nil
}

func readAttempt(c *repl.Call) (*workspace.Session, error) {
	games, err := inspectFile(c, c.Args[0])
	if err != nil {
		return nil, err
	}
	if len(c.Args) == 1 {
		return firstTouched(games), nil
	}
	number, _ := strconv.Atoi(c.Args[1])
	if number < 1 || number > len(games) {
		return nil, fmt.Errorf("%s has %s, so there is no puzzle %q", c.Args[0], view.Count(len(games), "puzzle"), c.Args[1])
	}
	return games[number-1], nil
}

// showAttempt makes a pupil's moves again on a board of its own, which the workspace never sees.
func showAttempt(c *repl.Call, attempt *workspace.Session, word string) error {
	log := attempt.Log()
	first, replay, err := chooseSteps(c, attempt, word, len(log))
	if err != nil {
		return err
	}
	status := view.Status{Player: view.Clean(attempt.Player()), State: view.Replayed, Set: attempt.Set(), ClockHidden: true}
	step := 0
	history, hints := collect.Retrace(c.Context, attempt, replay.Step, func(move, done string, try repl.Try) {
		if step++; step < first {
			return
		}
		if done != workspace.Restart {
			done = attempt.Game.(repl.Game).Describe(done)
		}
		words := cmp.Or(try.Words, done)
		if move == saves.Undo || move == saves.Redo {
			done = move + " " + done
			words = map[string]string{saves.Undo: "took back a move", saves.Redo: "made a move again"}[move]
		}
		c.Say("Step %d of %d: %s.", step, len(log), done).OnPage("Step %d of %d: %s.", step, len(log), words)
		c.SayLines(try.Remarks...)
	})
	if replay.Step == 0 || replay.Step == len(log) {
		ending := map[view.State]string{view.Solved: "won", view.Revealed: "given up", view.Ended: "given up"}[attempt.State()]
		c.Say("This attempt has %s, and is %s.", view.Count(len(log), "step"), cmp.Or(ending, "unfinished"))
	}
	// The log does not tell when some hints were taken, such as a sliding game's, so those count from the start.
	_, logged := collect.Retrace(c.Context, attempt, len(log), func(string, string, repl.Try) {})
	status.Hints = hints + max(0, attempt.Tally().Hints-logged)
	status.Moves = history.Made()
	c.Board = history.Game.(repl.Game).Show(c, status, saves.Tally{})
	c.Replay = replay
	return nil
}
