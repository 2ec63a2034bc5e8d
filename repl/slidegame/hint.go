package slidegame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/coach"
)

// The words that choose a way to solve, after hint and replay.
const (
	methodWay   = "method"
	shortestWay = "shortest"
)

// hintJSON is the field hint of a reply.
type hintJSON struct {
	Tile   int         `json:"tile"` // the one that moved
	Stage  coach.Stage `json:"stage"`
	Target int         `json:"target,omitempty"` // the tile that the move is for
}

var errInOrder = view.WithTip(errors.New("the tiles are in order already"), "slide new starts a puzzle")

func (g *game) Hint(c *repl.Call) error {
	switch way := strings.ToLower(strings.Join(c.Args, " ")); {
	case g.Solved():
		return errInOrder
	case way == shortestWay:
		return g.hintShortest(c)
	case way != "" && way != methodWay:
		return errors.New("in the sliding puzzle, type hint for the method's next move, or hint shortest")
	}
	step := coach.Next(g.Board)
	g.teach(c, step)
	c.Hint = hintJSON{g.Board.Mover(step.Move()), step.Stage, step.Tile}
	g.setErrand(c, step)
	return g.makeHint(c, step.Stage, step.Move())
}

func (g *game) hintShortest(c *repl.Call) error {
	plan, err := g.planQuickly(c.Context, g.Board)
	if err != nil {
		return err
	}
	left := len(plan.Moves) - 1
	var outlook string
	switch {
	case left == 0:
		outlook = ", and no moves remain."
	case plan.Shortest:
		outlook = fmt.Sprintf(". A shortest solution has %s left.", view.Count(left, "move"))
	default:
		outlook = fmt.Sprintf(". This solution has %s left; it may not be the shortest.", view.Count(left, "move"))
	}
	g.say(c, func(numbered bool) string { return nameMove(g.Board, plan.Moves[0], numbered) + outlook })
	c.Hint = hintJSON{Tile: g.Board.Mover(plan.Moves[0]), Stage: shortestWay}
	g.errand = nil
	return g.makeHint(c, coach.Next(g.Board).Stage, plan.Moves[0])
}

// makeHint makes a hint's move. A nudge and the hint that follows it are one piece of help.
func (g *game) makeHint(c *repl.Call, stage coach.Stage, d slide.Direction) error {
	if g.nudged != "" && g.nudged == g.task() {
		g.nudged = ""
		c.Effect.Help.Followed++
	} else {
		g.helped[stage]++
	}
	return g.move(c, []slide.Direction{d})
}

// say words a paragraph for each front end, since one may show the numbers of a picture's pieces while the other hides them.
func (g *game) say(c *repl.Call, words func(numbered bool) string) {
	board := g.board(c)
	c.Say("%s", words(board.ShowsNumbers(true))).OnPage("%s", words(board.ShowsNumbers(false)))
}

func nameMove(from slide.Board, d slide.Direction, numbered bool) string {
	if numbered {
		return fmt.Sprintf("Tile %d goes %s", from.Mover(d), d)
	}
	return "A piece goes " + d.String()
}

// teach says what a step's move is for, and marks its tile and where that must go.
func (g *game) teach(c *repl.Call, step coach.Step) {
	g.say(c, step.Aim)
	g.say(c, func(numbered bool) string {
		move := nameMove(step.Board, step.Move(), numbered)
		if !numbered && step.Board.Mover(step.Move()) == step.Tile {
			move = "The marked piece goes " + step.Move().String()
		}
		return strings.TrimSpace(step.Means(numbered) + " " + move + ".")
	})
	mark(c, step)
}

func mark(c *repl.Call, step coach.Step) {
	lit := repl.Highlight[highlight](c)
	lit.tile, lit.place = step.Tile, step.Place
}

// plainShortcut is the longest shortcut that a nudge expects a beginner to find.
const plainShortcut = 4

// Nudge names the stage and its tile. It keeps to the method where a hint would take a shortcut that is hard to see.
func (g *game) Nudge(c *repl.Call) error {
	if g.Solved() {
		return errInOrder
	}
	step := coach.Next(g.Board)
	var shortcut string
	if step.Stage == coach.Shortcut && len(step.Moves) > plainShortcut {
		shortcut = fmt.Sprintf(" Or look for a shortcut: %d moves can finish the puzzle.", len(step.Moves))
		step = coach.ByMethod(g.Board)
	}
	g.say(c, step.Aim)
	g.say(c, func(numbered bool) string { return step.Journey(numbered) + shortcut })
	c.Nudge = c.Message.String()
	marked := g.errand != nil && g.errand.Tile == step.Tile && g.errand.Place == step.Place
	g.setErrand(c, step)
	if task := g.task(); g.nudged != task && !marked {
		g.nudged = task
		c.Effect.Help.Nudges++
		g.helped[step.Stage]++
	}
	return nil
}

// task names what the method asks for now. It stays the same while the player works at it, and so does a nudge.
func (g *game) task() string {
	step := coach.ByMethod(g.Board)
	return fmt.Sprint(step.Tile, " to ", step.Place)
}

// setErrand marks a step's tile and its place from now on. The first help with a stage points to why.
func (g *game) setErrand(c *repl.Call, step coach.Step) {
	mark(c, step)
	g.errand = &step
	if g.helped[step.Stage] == 0 && step.Stage != coach.Shortcut && len(step.Moves) > 1 {
		c.Tip("why shows the trick of this stage, at no cost.")
	}
}

// keepMarks marks what the last nudge or hint pointed out, for as long as the player is still at it.
func (g *game) keepMarks(c *repl.Call) {
	if e := g.errand; e != nil && !g.Solved() && g.Board.Place(e.Tile) != e.Place && coach.WorksOn(g.Board, e.Tile) {
		mark(c, *e)
	} else {
		g.errand = nil
	}
}

// Why is free, so it explains the stage and gives no move. In a replay of the method, that is the stage of the step shown.
func (g *game) Why(c *repl.Call) error {
	if len(c.Args) > 0 {
		return errors.New("in the sliding puzzle, why takes nothing after it")
	}
	board := g.Board
	if at := c.Session.ReplayStep; at > 0 && g.lesson != nil {
		board, c.Replay = g.lesson[at-1].Board, &view.Replay{Step: at, Steps: len(g.lesson)}
		mark(c, g.lesson[at-1])
	}
	if board.Solved() {
		g.say(c, coach.Method)
		c.Tip("demo sliding shows it all.")
		return nil
	}
	step := coach.ByMethod(board)
	g.say(c, func(numbered bool) string { return "The trick for " + step.Stage.Title(numbered) + ":" })
	for line := range step.Trick(true) {
		g.say(c, func(numbered bool) string { return step.Trick(numbered)[line] })
	}
	return nil
}

// sayHelp tells a winner which stage needed the most help.
func (g *game) sayHelp(c *repl.Call) {
	most := slices.MaxFunc(coach.Stages, func(a, b coach.Stage) int { return g.helped[a] - g.helped[b] })
	all := 0
	for _, stage := range coach.Stages {
		all += g.helped[stage]
	}
	if all == 0 {
		return
	}
	g.say(c, func(numbered bool) string {
		if g.helped[most] == all {
			return fmt.Sprintf("You needed help only with %s.", most.Title(numbered))
		}
		return fmt.Sprintf("You needed the most help with %s: %s out of %d.", most.Title(numbered), view.Count(g.helped[most], "time"), all)
	})
}
