package slidegame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/slide"
)

// slideVerb runs slide, which starts a game or moves its tiles according to its first word.
func (f factory) slideVerb(c *repl.Call) error {
	words := c.Args
	byGap := false
	if len(words) > 0 {
		switch strings.ToLower(words[0]) {
		case "new":
			return f.start(c, slide.Goal(defaultSide, defaultSide), words[1:])
		case "from":
			return f.startFrom(c, words[1:])
		case "gap":
			byGap = true
			words = words[1:]
		}
	}
	steps, err := readSteps(words)
	switch {
	case err != nil && !byGap && c.Shell.Verbs.Lookup(words[0]) != nil:
		return fmt.Errorf("%s is a command of its own; type it without slide", strings.ToLower(words[0]))
	case err != nil:
		return err
	case byGap && len(steps) == 0:
		return errors.New("slide gap needs the directions in which the gap goes, as in slide gap rrulddl")
	}
	g, open := repl.Front[*game](c)
	if !open {
		if len(steps) > 0 {
			c.Say("No sliding puzzle was open, so here is a new one; nothing has moved yet.")
		}
		return f.start(c, slide.Goal(defaultSide, defaultSide), nil)
	}
	if len(steps) == 0 {
		return nil
	}
	return g.takeSteps(c, steps, byGap)
}

// readSteps reads a list of moves. It passes over the brackets and quotes of a list that a program printed.
func readSteps(words []string) ([]slide.Step, error) {
	var steps []slide.Step
	for _, word := range interp.SplitCommas(words) {
		more, err := slide.ParseSteps(strings.Trim(word, `[]'"`))
		if err != nil {
			known := []string{"new", "from", "gap", "left", "right", "up", "down"}
			return nil, interp.Advise(err, word, known, "slide new starts a game, and help slide shows the moves")
		}
		steps = append(steps, more...)
	}
	return steps, nil
}

// takeSteps makes a list of moves as one, or none of them.
func (g *game) takeSteps(c *repl.Call, steps []slide.Step, byGap bool) error {
	if err := c.InPlay(); err != nil {
		return err
	}
	moves, err := g.Board.Plan(steps, byGap)
	// Lists from elsewhere name the gap's directions as often as the tiles', so try it the other way too.
	mirrored, mirrorErr := g.Board.Plan(steps, !byGap)
	worksMirrored := mirrorErr == nil && len(mirrored) > 1 && !slices.ContainsFunc(steps, func(s slide.Step) bool { return s.Direction == 0 })
	if err != nil && worksMirrored {
		return fmt.Errorf("%w. The list works mirrored: %s", err, mirrorAdvice(mirrored, byGap))
	}
	if err != nil {
		return err
	}
	needed := g.UntilSolved(moves)
	spare := len(moves) - len(needed)
	if spare > 0 {
		c.Say("The tiles were in order with %s of the list to spare.", view.Count(spare, "move"))
	}
	if worksMirrored && !g.Board.SolvedBy(needed) && g.Board.SolvedBy(mirrored) {
		c.Tip("That list solves the puzzle if it is mirrored. After undo, %s.", mirrorAdvice(mirrored, byGap))
	}
	return g.move(c, needed)
}

// mirrorAdvice gives the command for a list that was typed the wrong way round.
func mirrorAdvice(mirrored []slide.Direction, typedByGap bool) string {
	if typedByGap {
		return "slide " + slide.TileLetters(mirrored) + " takes it as the tiles' directions"
	}
	return "slide gap " + slide.GapLetters(mirrored) + " takes it as the gap's directions"
}

func (g *game) move(c *repl.Call, moves []slide.Direction) error {
	// The search uses a person's thinking time. A script has none, and would only be slowed by it.
	if !c.Scripted() {
		g.startBackgroundSearch()
	}
	return c.Move(slide.Letters(moves))
}

// isMove reports whether a command that starts with this word is short for slide and that command.
func isMove(word string) bool {
	first, _, _ := strings.Cut(word, ",")
	_, err := slide.ParseSteps(first)
	return err == nil || word == "gap"
}
