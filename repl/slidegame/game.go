package slidegame

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// game implements repl.Game.
type game struct {
	*slide.Game
	coach
	seed    string           // none for a position of the player's own
	picture *picture.Picture // none in the numeric version
	title   string
	rebuild string
}

// highlight is what a command wants its board to show.
type highlight struct{ wholePicture bool }

func (d dealer) newGame(start slide.Board, seed string, image *picture.Picture) *game {
	g := &game{Game: slide.NewGame(start), coach: coach{solver: d.solver, start: start}, seed: seed, picture: image}
	size := fmt.Sprintf("%dx%d", start.Width, start.Height)
	g.title = "Sliding puzzle " + size
	words := []string{"slide", "new", size}
	if image != nil {
		g.title, words = g.title+", "+view.Clean(image.Name()), append(words, pieces, image.Name())
	}
	if seed != "" {
		g.rebuild = view.Clean(interp.CommandLine(append(words, "seed="+seed)...))
	}
	return g
}

func (g *game) mode() string {
	if g.picture != nil {
		return pieces
	}
	return numeric
}

func (g *game) slide(c *repl.Call, steps []slide.Step) error {
	if err := c.InPlay(); err != nil {
		return err
	}
	moves, err := g.Board.Plan(steps)
	if err != nil {
		return err
	}
	needed := g.UntilSolved(moves)
	if spare := len(moves) - len(needed); spare > 0 {
		c.Say("The tiles were in order with %s of the list to spare.", view.Count(spare, "move"))
	}
	return g.move(c, needed)
}

func (g *game) move(c *repl.Call, moves []slide.Direction) error {
	// A script is not kept waiting for a person to think, so the search would only race it.
	if !c.Caller.Scripted() {
		g.study()
	}
	return c.Move(slide.Letters(moves))
}

func (g *game) Kind() string { return kindName }

func (g *game) Apply(letters string) (undo func(), err error) {
	moves, err := g.Board.Follow(letters)
	if err != nil {
		return nil, err
	}
	return g.Make(moves), nil
}

func (g *game) Describe(letters string) string {
	if len(letters) == 1 {
		return "slide " + slide.Direction(letters[0]).String()
	}
	return "slide " + letters
}

func (g *game) Solved() bool { return g.Board.Solved() }

func (g *game) Again() repl.Game { return dealer{g.solver}.newGame(g.Start, g.seed, g.picture) }

func (g *game) Aids() []string { return nil }

func (g *game) Inspect(c *repl.Call) error {
	switch {
	case len(c.Args) == 0:
	case !strings.EqualFold(c.Args[0], pieces):
		return interp.ErrUsage
	case g.picture == nil:
		return errors.New("this is the numeric version; mode picture starts a game with a picture")
	default:
		repl.Highlight[highlight](c).wholePicture = true
		c.Tip("This is the whole picture; show draws the pieces again.")
	}
	return nil
}

func (g *game) Hint(c *repl.Call) error {
	if len(c.Args) > 0 {
		return errors.New("in the sliding puzzle, hint takes nothing after it")
	}
	if g.Solved() {
		return errors.New("the tiles are in order already; slide new starts a puzzle")
	}
	plan, err := g.planQuickly(c.Context, g.Board)
	if err != nil {
		return err
	}
	_, tiles := g.Board.After(plan.Moves[:1])
	move, left := fmt.Sprintf("Tile %d goes %s", tiles[0], plan.Moves[0]), len(plan.Moves)-1
	switch {
	case left == 0:
		c.Say("%s, and no moves remain.", move)
	case plan.Shortest:
		c.Say("%s. A shortest solution has %s left.", move, view.Count(left, "move"))
	default:
		c.Say("%s. This solution has %s left; it may not be the shortest.", move, view.Count(left, "move"))
	}
	return g.move(c, plan.Moves[:1])
}

func (g *game) Reveal(c *repl.Call) error {
	plan, err := g.planWell(c.Context, g.Board, func(note string) { c.Caller.Progress(note, -1) })
	if err != nil {
		return err
	}
	_, tiles := g.Board.After(plan.Moves)
	switch length := view.Count(len(tiles), "move"); {
	case len(tiles) == 0:
		c.Say("The tiles are in order: it takes 0 moves.")
	case plan.Shortest:
		c.Say("A shortest solution from here has %s. The tiles to move:", length)
	default:
		c.Say("This solution has %s; it may not be the shortest. The tiles to move:", length)
	}
	if len(tiles) > 0 {
		c.SayLines(strings.Trim(fmt.Sprint(tiles), "[]"))
	}
	c.Say("The game is over, unscored.")
	return nil
}

func (g *game) Show(c *repl.Call, status view.Status, _ saves.Tally) view.Board {
	board := &slideboard.Board{
		Summary: view.Summary{Status: status, Kind: kindName, Title: g.title, Rebuild: g.rebuild},
		Board:   g.Board, Mode: g.mode(), Picture: g.picture,
		Whole: g.picture != nil && (repl.Highlight[highlight](c).wholePicture || status.State == view.Solved), TotalMoves: g.Moves,
	}
	if status.State == view.Paused {
		board.Tiles, board.Rebuild = nil, ""
	}
	if status.State == view.Revealed {
		if plan, known := g.planFrom(g.Board); known {
			_, board.Solution = g.Board.After(plan.Moves)
			board.Shortest = plan.Shortest
		}
	}
	return board
}

func (g *game) Celebrate(c *repl.Call, tally saves.Tally) {
	c.Say("Solved in %s with %s!", view.Clock(tally.Time), view.Count(g.Moves, "move"))
	switch shortest, known := g.shortestNow(c.Context); {
	case known && shortest == g.Moves:
		c.Say("That is the shortest possible.")
	case known:
		c.Say("The shortest solution has %s, %d fewer.", view.Count(shortest, "move"), g.Moves-shortest)
	}
}

func (g *game) Result(saves.Tally) saves.Result {
	r := saves.Result{Table: g.mode(), Moves: g.Moves, Width: g.Start.Width, Height: g.Start.Height, Seed: g.seed}
	if g.seed != "" {
		// Score files hold this, so it must not change. The seed counts, since small boards have few scrambles.
		hash := sha256.Sum256([]byte(strings.Join(append(g.Start.Rows(), g.seed), "/")))
		r.Puzzle = fmt.Sprintf("%x", hash[:8])
	}
	return r
}

func (g *game) Close() { g.stopStudy() }
