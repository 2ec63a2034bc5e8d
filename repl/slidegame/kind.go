// Package slidegame puts the sliding puzzle into the shell. Kind lists its verbs, help and score tables.
//
// A game starts in start.go (a scramble), from.go (a typed position) or record.go (a save). moves.go turns
// typed moves into the letters that the shell stores and hands back to Apply. Hints teach the method of
// package coach; shortest solutions come from the planner, which asks package solve. Show returns a
// slideboard.Board, which draws itself as text or JSON; package slidepage draws it on the page.
package slidegame

import (
	"cmp"
	"strconv"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/slidegame/slidepage"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
	"crosslide/slide/solve"
)

const (
	kindName              = "slide"
	group    interp.Group = "The sliding puzzle"

	numericMode = "numeric"
	pictureMode = "picture"
)

// factory starts and loads games, which all share its solver.
type factory struct{ solver *solve.Solver }

// Kind returns the game as the shell takes it. The solver keeps its tables in cacheDir.
func Kind(cacheDir string) *repl.Kind {
	f := factory{solve.New(cacheDir)}
	return &repl.Kind{
		Name: kindName, Title: "the sliding puzzle", Group: group, Begin: "slide new",
		Verbs: f.verbs(), Topics: []interp.Topic{rules},
		Tables: []*results.Table{scoreTable(numericMode, "numeric sliding"), scoreTable(pictureMode, "picture sliding")},
		IsMove: isMove, MoveVerb: "slide",
		Extends: extensions, Daily: daily, Controls: slideboard.Controls, Page: slidepage.Page(),
		Load: repl.Loader(f.restore),
	}
}

var rules = interp.Topic{Name: "rules", Text: `The sliding puzzle:
Slide the tiles into order: 1, 2, 3... in reading order, with the gap last. Any tile in the gap's row or column can move, and pushes those between; each tile moved is one move. The clock starts with the first move.
  slide new    start a puzzle      slide 12    move tile 12, or type just 12
  hint         get the next move   mode picture   play with a picture`}

func (f factory) verbs() []*repl.Verb {
	pictures := "The built-in pictures are " + view.List(picture.Names(), "and") + ". FILE is your own PNG, JPEG, GIF or WebP, which is kept with the save."
	return []*repl.Verb{{
		Name: "slide", Basic: true, Near: []string{"move"}, Group: group, MaxArgs: interp.Many,
		Usage: []string{
			"slide TILE...", "slide DIRECTION...", "slide gap DIRECTION...", "slide new [SIZE] [easy|medium] [numeric|picture [NAME|FILE]] [goal=G] [seed=S]",
			"slide from [TILES|FILE] [WxH] [goal=G]", "slide",
		},
		Summary: "Start a sliding puzzle, or move its tiles",
		Help: "Name a tile in the gap's row or column, or the direction in which a tile goes: left, right, up, down, or letters such as RD2L, where D2 is two down. " +
			"After slide gap, the directions are the gap's, as courses and online judges write them. " +
			"A list is checked whole before any move is made, and one undo takes it back. The word slide can be left out while this game is in front.\n" +
			"slide new starts a 4x4 numeric puzzle unless you say otherwise; SIZE is N or WxH, with sides of 2 to 10. " +
			"easy mixes only the last two rows, and medium all but the first. " + pictures + "\n" +
			"slide from starts from a position, unscored: write 0 for the gap, and / between rows unless the board is square or you add its size. " +
			"It also reads a file, and with nothing after it asks for the rows.\n" +
			"goal= is gap-first, spiral, snake, or tiles in quotes. The usual goal is 1, 2, 3... with the gap last.\n" +
			"slide alone brings this game to the front, starting one if none is open.",
		Examples: []string{
			"slide new", "slide new 4 easy", "slide 12", "slide 12 11 15", "slide left", "slide RD2L", "slide new 3 picture seed=year7", "slide from 1 2 3/4 5 6/7 0 8",
			"slide new 3 goal=spiral", `slide from 2 8 3/1 6 4/7 0 5 goal="1 2 3/8 0 4/7 6 5"`, "slide gap uuldr",
		},
		Complete: completeSlide,
		Run:      f.slideVerb,
	}, {
		Name: "mode", Group: group, Usage: []string{"mode numeric|picture [NAME|FILE]"}, MinArgs: 1, MaxArgs: 2,
		Summary:  "Switch between numbers and a picture, which starts a new game",
		Help:     "The size, grade and goal stay, and a game that you have begun stays in games. mode picture alone returns to your latest picture. " + pictures,
		Examples: []string{"mode picture", "mode picture holiday.jpg", "mode numeric"},
		Complete: completeMode,
		Run:      f.modeVerb,
	}, {
		Name: "pictures", Group: group, Usage: []string{"pictures"}, Near: []string{"gallery", "photos"},
		Summary:  "List the built-in pictures and the photos that your games keep",
		Help:     "A photo that one of your games keeps can be named again, even after its file has gone.",
		Examples: []string{"pictures"},
		Run:      picturesVerb,
	}, {
		Name: "numbers", Group: group, Usage: []string{"numbers on|off"}, MinArgs: 1, MaxArgs: 1,
		Summary:  "Show or hide the numbers on the pieces of a picture",
		Help:     "The choice is kept for each player. Pieces that look the same always show their numbers.",
		Examples: []string{"numbers off"},
		Complete: func(*repl.Call, string) []string { return []string{"on", "off"} },
		Run:      numbersVerb,
	}}
}

func scoreTable(mode, title string) *results.Table {
	const hundredth = 10 * time.Millisecond
	return &results.Table{
		Name: mode, Title: title, Limit: 5, Timed: true, Words: []string{slide.Easy, slide.Medium, slide.GapFirst, slide.Spiral, slide.Snake},
		// Times count as they are shown, so that the order of a table is plain to see.
		Compare: func(a, b *saves.Result) int {
			return cmp.Or(cmp.Compare(a.Time/hundredth, b.Time/hundredth), a.Moves-b.Moves)
		},
		Columns: []view.Column{{Name: "Time", Number: true}, {Name: "Moves", Number: true}, {Name: "Hints", Number: true}},
		Row: func(r *saves.Result) []string {
			return []string{view.Stopwatch(r.Time), strconv.Itoa(r.Moves), view.HintCount(r.HintCost())}
		},
		Fields: func(r *saves.Result, object map[string]any) { object["moves"] = r.Moves },
	}
}

// daily grows from Monday to Sunday.
var daily = map[time.Weekday]string{
	time.Monday: "slide new 3x3", time.Tuesday: "slide new 4x3", time.Wednesday: "slide new 5x3", time.Thursday: "slide new 4x4",
	time.Friday: "slide new 5x4", time.Saturday: "slide new 5x5", time.Sunday: "slide new 6x5",
}

var extensions = map[string]repl.Extension{
	"keys": {
		Examples: []string{"slide new; keys"},
		Help:     "In the sliding puzzle, an arrow, WASD or hjkl slides a tile that way.",
	},
	"show": {
		Usage: []string{"show picture"}, Examples: []string{"show picture"}, Complete: repl.Choices(pictureMode),
		Help: "show picture draws the whole image of a picture puzzle.",
	},
	"hint": {
		Usage: []string{"hint shortest"}, Examples: []string{"slide; hint shortest"}, Complete: repl.Choices(shortestWay),
		Help: "In the sliding puzzle it follows the method of demo sliding, and hint shortest follows a shortest solution. A result with hints ranks below the others.",
	},
	"nudge": {Help: "In the sliding puzzle it names the stage, and marks the tile to work on [ ] and where it must go ( )."},
	"why":   {Help: "In the sliding puzzle it shows the trick of the stage that you are at."},
	"replay": {
		Usage: []string{"replay method|shortest"}, Examples: []string{"slide; end; replay method"}, Complete: repl.Choices(methodWay, shortestWay),
		Help: "A sliding step is one move: from where you gave up, or after a win from the scramble. " +
			"replay method starts again with the moves that hint would teach, and replay shortest with those of solve.",
	},
	"solve": {Help: "For a sliding puzzle up to 4x4 the answer is a shortest solution. " +
		"The rare slow position shows progress, and Ctrl-C stops the search and leaves the game as it was."},
	"scores": {Help: "The sliding puzzle shows the top 5 of each version, size, grade and goal, by time and then by moves. A result with hints ranks below the others."},
}
