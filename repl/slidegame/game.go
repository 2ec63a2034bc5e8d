package slidegame

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/coach"
)

// game implements repl.Game.
type game struct {
	repl.NoExtras
	*slide.Game
	planner
	seed    string   // empty for a position of the player's own
	grade   string   // empty for a full scramble
	picture *artwork // nil in the numeric version

	nudged string              // the task of the last nudge, until a hint follows it
	errand *coach.Step         // what the last nudge or hint asked for, until that is done
	helped map[coach.Stage]int // how often the player has asked for help at each stage
	lesson []coach.Step        // what replay shows, if it follows the method and not the plan

	title, rebuild string
	alikePieces    bool // the picture cannot be put together without the numbers
}

// highlight is what a command wants changed in the one drawing of the board that answers it.
type highlight struct {
	wholePicture bool
	tile, place  int // a tile to mark, if any, and where it must go
}

func (f factory) newGame(start slide.Board, grade, seed string, picture *artwork) *game {
	g := &game{Game: slide.NewGame(start), planner: planner{solver: f.solver, start: start}, seed: seed, grade: grade, picture: picture}
	g.helped = map[coach.Stage]int{}
	g.title = "Sliding puzzle " + start.Size()
	words := []string{"slide", "new", start.Size()}
	if grade != "" {
		g.title += ", " + grade
		words = append(words, grade)
	}
	if picture != nil {
		g.title += ", " + view.Clean(picture.Name())
		g.alikePieces = picture.HasAlikePieces(start)
		words = append(words, pictureMode, picture.word)
	}
	if start.Goal != nil {
		g.title += ", " + cmp.Or(start.GoalName(), "custom") + " goal"
		words = append(words, "goal="+strings.ReplaceAll(start.GoalText(), " ", ",")) // as one word
	}
	if seed != "" {
		g.rebuild = view.Clean(interp.CommandLine(append(words, "seed="+seed)...))
	}
	return g
}

func (g *game) mode() string {
	if g.picture != nil {
		return pictureMode
	}
	return numericMode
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

func (g *game) Again() workspace.Game {
	return factory{g.solver}.newGame(g.Start, g.grade, g.seed, g.picture)
}

func (g *game) AsDealt() bool { return slices.Equal(g.Board.Tiles, g.Start.Tiles) }

func (g *game) ClockWaits() bool { return true }

func (g *game) Inspect(c *repl.Call) error {
	switch {
	case !strings.EqualFold(c.Args[0], pictureMode):
		return interp.ErrUsage
	case g.picture == nil:
		return view.WithTip(errors.New("this is the numeric version"), "mode picture starts a game with a picture")
	}
	repl.Highlight[highlight](c).wholePicture = true
	c.Tip("This is the whole picture; show draws the pieces again.")
	return nil
}

// board returns the game as this player sees it, without the status that the shell keeps.
func (g *game) board(c *repl.Call) *slideboard.Board {
	board := &slideboard.Board{
		Summary: view.Summary{Kind: kindName, Title: g.title, Rebuild: g.rebuild},
		Board:   g.Board, Mode: g.mode(), Grade: g.grade, TotalMoves: g.Moves, Numbers: c.Workspace.Setting(numbersSetting), AlikePieces: g.alikePieces,
	}
	if g.picture != nil {
		board.Picture = g.picture.Picture
	}
	return board
}

func (g *game) Show(c *repl.Call, status view.Status, _ saves.Tally) view.Board {
	board := g.board(c)
	board.Status = status
	if status.State == view.Playing {
		g.keepMarks(c)
	}
	lit := repl.Highlight[highlight](c)
	if c.Replay != nil || status.State != view.Solved {
		board.MarkedTile, board.MarkedPlace = lit.tile, lit.place
	}
	if c.Replay != nil {
		board.Board = g.replayed(c.Replay.Step)
		board.TotalMoves = c.Replay.Step
		return board
	}
	board.Whole = g.picture != nil && (lit.wholePicture || status.State == view.Solved)
	if status.State == view.Paused {
		board.Tiles = nil
		board.Rebuild = ""
	}
	if status.State == view.Revealed {
		g.showAnswer(c, board)
	}
	return board
}

func (g *game) Celebrate(c *repl.Call, tally saves.Tally) {
	c.Say("%s with %s!", c.SolvedIn(tally), view.Count(g.Moves, "move"))
	shortest, known := g.shortestNow(c.Context)
	switch {
	case known && shortest == g.Moves:
		c.Say("That is the shortest possible.")
	case known:
		c.Say("The shortest solution has %s, %d fewer.", view.Count(shortest, "move"), g.Moves-shortest)
	}
	g.sayHelp(c)
}

func (g *game) Result(saves.Tally) saves.Result {
	r := saves.Result{Table: g.mode(), Moves: g.Moves, Width: g.Start.Width, Height: g.Start.Height, Seed: g.seed}
	if g.Start.Goal != nil {
		r.Variant = cmp.Or(g.Start.GoalName(), "to "+strings.Join(g.Start.AtGoal().Rows(), "/"))
	}
	r.Variant = strings.TrimSpace(g.grade + " " + r.Variant)
	if g.seed != "" {
		// Score files hold this fingerprint, so the way that it is made must not change. The seed is part
		// of it, because a small board has so few scrambles that different seeds often give the same one.
		parts := append(g.Start.Rows(), g.seed)
		if g.Start.Goal != nil {
			parts = append(parts, g.Start.AtGoal().Rows()...)
		}
		hash := sha256.Sum256([]byte(strings.Join(parts, "/")))
		r.Puzzle = fmt.Sprintf("%x", hash[:8])
	}
	return r
}

func (g *game) Close() { g.stopBackgroundSearch() }

// Mark counts the tiles that are home as filled; no move is wrong.
func (g *game) Mark(context.Context) repl.Marks {
	marks := repl.Marks{ToFill: len(g.Board.Tiles) - 1}
	for place, tile := range g.Board.GoalTiles() {
		if tile != slide.Gap && g.Board.Tiles[place] == tile {
			marks.Filled++
		}
	}
	return marks
}
