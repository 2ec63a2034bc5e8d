// Package slidegame puts the sliding puzzle in the shell: its verbs, help, view, save and score tables.
package slidegame

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
	"crosslide/slide/solve"
)

const (
	kindName              = "slide"
	group    interp.Group = "The sliding puzzle"

	numeric = "numeric"
	pieces  = "picture"
)

// dealer starts and loads games, and lends them the solver.
type dealer struct{ solver *solve.Solver }

// Kind returns the game as the shell takes it. The solver keeps its tables in cacheDir.
func Kind(cacheDir string) *repl.Kind {
	d := dealer{solve.New(cacheDir)}
	return &repl.Kind{
		Name: kindName, Title: "the sliding puzzle", Group: group, Begin: "slide new",
		Verbs: d.verbs(), Topics: []interp.Topic{rules},
		Tables: []repl.ScoreTable{scoreTable(numeric, "numeric sliding"), scoreTable(pieces, "picture sliding")},
		IsMove: isMove, MoveVerb: "slide", ClockWaits: true,
		Load: d.load, Close: d.solver.Close,
	}
}

func isMove(word string) bool {
	first, _, _ := strings.Cut(word, ",")
	_, err := slide.ParseSteps(first)
	return err == nil
}

var rules = interp.Topic{Name: "rules", Text: `The sliding puzzle:
Slide the tiles into order: 1, 2, 3... in reading order, with the gap last. Any tile in the gap's row or column can move, and pushes those between; each tile moved is one move. The clock starts with the first move.
  slide new    start a puzzle      slide 12    move tile 12, or type just 12
  hint         get the next move   mode picture   play with a picture`}

func (d dealer) verbs() []*repl.Verb {
	pictures := "The built-in pictures are " + view.List(picture.Names(), "and") + ". FILE is your own PNG, JPEG, GIF or WebP, which is kept with the save."
	return []*repl.Verb{{
		Name: "slide", Basic: true, Near: []string{"move"}, Group: group, MaxArgs: interp.Many,
		Usage: []string{
			"slide TILE...", "slide DIRECTION...", "slide new [N|WxH] [numeric|picture [NAME|FILE]] [seed=S]", "slide from TILES [WxH]", "slide",
		},
		Summary: "Start a sliding puzzle, or move its tiles",
		Help: "Name a tile in the gap's row or column, or the direction in which a tile goes: left, right, up, down, or letters such as RD2L, where D2 is two down. " +
			"A list is checked whole before any move is made, and one undo takes it back. The word slide can be left out while this game is in front.\n" +
			"slide new starts a 4x4 numeric puzzle unless you say otherwise; a side is 2 to 10. " + pictures + "\n" +
			"slide from starts from a position, unscored: write 0 for the gap, and / between rows unless the board is square or you add its size.\n" +
			"slide alone brings this game to the front, starting one if none is open.",
		Examples: []string{"slide new", "slide 12", "slide 12 11 15", "slide left", "slide RD2L", "slide new 3 picture seed=year7", "slide from 1 2 3/4 5 6/7 0 8"},
		Complete: completeSlide,
		Run:      d.slide,
	}, {
		Name: "mode", Group: group, Usage: []string{"mode numeric|picture [NAME|FILE]"}, MinArgs: 1, MaxArgs: 2,
		Summary:  "Switch between numbers and a picture, which starts a new game",
		Help:     "The size stays, and a game that you have begun stays in games. " + pictures,
		Examples: []string{"mode picture", "mode picture holiday.jpg", "mode numeric"},
		Complete: completeMode,
		Run:      d.mode,
	}}
}

func completeMode(c *repl.Call, word string) []string {
	switch {
	case len(c.Args) > 0 && strings.EqualFold(c.Args[len(c.Args)-1], pieces):
		return append(picture.Names(), c.Paths(word, ".png", ".jpg", ".jpeg", ".gif", ".webp")...)
	case len(c.Args) == 0:
		return []string{numeric, pieces}
	}
	return nil
}

func completeSlide(c *repl.Call, word string) (words []string) {
	if len(c.Args) > 0 && strings.EqualFold(c.Args[0], "new") {
		if names := completeMode(c, word); names != nil {
			return names
		}
		return []string{numeric, pieces, "seed="}
	}
	if g, open := repl.Peek[*game](c); open {
		steps, err := readSteps(c.Args)
		if err != nil {
			return nil
		}
		moves, err := g.Board.Plan(steps)
		if err != nil {
			return nil
		}
		board, _ := g.Board.After(moves)
		for _, tile := range board.Movable() {
			words = append(words, strconv.Itoa(tile))
		}
		for _, d := range slide.Directions {
			if _, can := board.Clone().Move(d); can {
				words = append(words, d.String())
			}
		}
	}
	if len(c.Args) == 0 {
		words = append(words, "new", "from")
	}
	return words
}

func scoreTable(mode, title string) repl.ScoreTable {
	return repl.ScoreTable{
		Name: mode, Title: title, Limit: 5, BySize: true, MarksHints: true,
		// Times count as they are shown, in whole seconds, so that the order of a table is plain to see.
		Compare: func(a, b *saves.Result) int {
			return cmp.Or(cmp.Compare(a.Time/time.Second, b.Time/time.Second), a.Moves-b.Moves)
		},
		Columns: []view.Column{{Name: "Time"}, {Name: "Moves", Number: true}, {Name: "Hints", Number: true}},
		Row: func(r *saves.Result) []string {
			return []string{view.Clock(r.Time), strconv.Itoa(r.Moves), strconv.Itoa(r.Hints)}
		},
		Fields: func(r *saves.Result, object map[string]any) {
			object["width"], object["height"], object["moves"] = r.Width, r.Height, r.Moves
		},
	}
}
