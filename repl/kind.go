package repl

import (
	"context"
	"fmt"
	"strings"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// This file is all that a game must or may bring to the shell.

// Kind is a game that the shell can play. One game of each kind can be open.
type Kind struct {
	Name   string // in the prompt, in saves and in JSON
	Title  string // in a sentence
	Group  interp.Group
	Begin  string // the command that starts one
	Verbs  []*Verb
	Topics []interp.Topic
	Tables []*results.Table

	// IsMove, if set, says whether a command that starts with this word is short for MoveVerb and its arguments.
	IsMove   func(word string) bool
	MoveVerb string
	// Extends holds what the game adds to verbs that all games share, by the verb's name.
	Extends map[string]Extension

	// Daily, if set, gives the command that deals each weekday's puzzle. The shell adds the seed.
	// Everyone must get the same puzzle, whatever their version, so these must not change.
	Daily map[time.Weekday]string

	// Ladder, if set, is the command that deals a puzzle at the player's level. A newcomer is offered it first.
	// Standing then returns that level, and a sentence on how near the next one is.
	Ladder   string
	Standing func(*workspace.Workspace) (level int, progress string)

	// Controls, if set, returns the single keys for one of its boards. They last until another game comes to the front.
	Controls func(view.Board) view.Controls
	// Page is its share of the page. Without one it is drawn there as text.
	Page gamepage.Page

	// Load returns a save's game before any move, with the save as saves.Decode gave it.
	Load func(*saves.File) (Game, saves.Game, error)
}

// Loader returns a Kind.Load, given what makes a game from its own part of a save and the save's picture, if any.
func Loader[Body any, G Game](restore func(Body, []byte) (G, error)) func(*saves.File) (Game, saves.Game, error) {
	return func(file *saves.File) (Game, saves.Game, error) {
		record, body, err := saves.Decode[Body](file)
		if err != nil {
			return nil, record, err
		}
		game, err := restore(body, record.Picture)
		if err != nil {
			return nil, record, fmt.Errorf("it is inconsistent: %w", err)
		}
		return game, record, nil
	}
}

// Extension is a game's own part of a shared verb. Any field may be empty.
type Extension struct {
	Usage    []string // further forms
	Help     string   // a paragraph
	Examples []string
	Complete func(c *Call, word string) []string // used while the game is in front
}

// Game is a starting puzzle and where the moves on it have led. The shell keeps the rest: the list
// of moves, and so undo, restart and saving; the clock; the hints used; the result.
type Game interface {
	// Kind returns the name of its Kind.
	Kind() string
	// Apply makes a move, which is one printable word, or refuses it and changes nothing.
	Apply(move string) (undo func(), err error)
	// Describe puts a move in a player's words.
	Describe(move string) string
	// Reset returns to the starting board.
	Reset() (undo func())
	// AsDealt reports whether the board is the starting board, whatever moves led there.
	AsDealt() bool
	Solved() bool
	// Again returns the same puzzle as it was dealt, with no aid switched on.
	Again() workspace.Game
	// Show returns the board, lit as Highlight asks, and says any remark that its state calls for.
	// In a reply that has a Replay, the board is that step's.
	Show(c *Call, status view.Status, tally saves.Tally) view.Board
	// Celebrate tells of a win.
	Celebrate(c *Call, tally saves.Tally)
	// Record fills in the game's own fields of its save: Title, Progress, Body, Board and Picture.
	Record(saves.Audience) saves.Game
	// Result fills in the game's own fields of its row in the score file. An unscored game leaves Puzzle empty.
	Result(saves.Tally) saves.Result

	Extras
}

// Extras is what a game may bring. It embeds NoExtras, and writes only the methods that it wants.
type Extras interface {
	// Inspect reads the arguments of show, and notes in the Call's Highlight what they ask for.
	Inspect(c *Call) error
	// Hint helps as c.Args ask, by Call.Move. The shell counts it.
	Hint(c *Call) error
	// Nudge says where to look. It counts itself in c.Effect, unless it repeats one that has been paid for.
	Nudge(c *Call) error
	// Why explains further, and gives nothing away that has not been paid for. The game may be over.
	Why(c *Call) error
	// Reveal finds the answer, for Show to draw once the game's state is view.Revealed.
	Reveal(c *Call) error
	// PrepareReplay finds the answer, if that is still to do, and returns how many steps it has.
	// If the game has several answers, it takes the word that chooses one off c.Args.
	PrepareReplay(c *Call) (steps int, err error)
	// SayStep explains a step of the answer. The first is 1.
	SayStep(c *Call, step int)
	// DealAnother starts another puzzle with this one's options.
	DealAnother(c *Call) error
	// Finish is told once that a game which counts has been won or given up. Practice and homework do not count.
	Finish(c *Call, tally saves.Tally)
	// Mark says how far a pupil has got.
	Mark(context.Context) Marks
	// Review says what a teacher would see in the move that has just been made.
	Review(ctx context.Context, move string) Try
	// Aids names the help that is switched on now, such as flagging. The tally remembers it.
	Aids() []string
	// ClockWaits reports whether the clock stands until the first move.
	ClockWaits() bool
	// Close stops any work that the game has going. A game that could not be saved may be played again afterwards.
	Close()
}

// Marks is what a game's board shows of a pupil's work.
type Marks struct {
	Filled, ToFill int
	Wrong          int // of those filled
}

// Try is what one move shows of a pupil's work.
type Try struct {
	Words   string // the move for someone who types no commands, if Describe will not do
	Hint    bool
	Wrong   int      // the wrong entries that it made
	Slip    string   // the known mistake that fits it, if any
	Fact    string   // the fact that it got wrong, if it is one, such as 7 x 8 = 56
	Remarks []string // for a replay
}

// NoExtras is the Extras of a game that has none.
type NoExtras struct{}

func (NoExtras) Inspect(c *Call) error              { return c.lacks("other view") }
func (NoExtras) Hint(c *Call) error                 { return c.lacks("hints") }
func (NoExtras) Nudge(c *Call) error                { return c.lacks("nudge") }
func (NoExtras) Why(c *Call) error                  { return c.lacks("more to explain") }
func (NoExtras) Reveal(c *Call) error               { return c.lacks("answer to show") }
func (NoExtras) PrepareReplay(c *Call) (int, error) { return 0, c.lacks("replay") }
func (NoExtras) SayStep(*Call, int)                 {}
func (NoExtras) DealAnother(c *Call) error          { return c.Run(c.Kind().Begin) }
func (NoExtras) Mark(context.Context) Marks         { return Marks{} }
func (NoExtras) Review(context.Context, string) Try { return Try{} }
func (NoExtras) Finish(*Call, saves.Tally)          {}
func (NoExtras) Aids() []string                     { return nil }
func (NoExtras) ClockWaits() bool                   { return false }
func (NoExtras) Close()                             {}

func (c *Call) lacks(extra string) error { return fmt.Errorf("%s has no %s", c.Kind().Title, extra) }

func (k *Kind) isMove(word string) bool { return k.IsMove != nil && k.IsMove(strings.ToLower(word)) }

// checkNames stops the program at start-up if two games would share their saves or their results.
func checkNames(kinds []*Kind) {
	seen := map[string]bool{}
	claim := func(what, name string) {
		if seen[what+name] {
			panic(fmt.Sprintf("two %s are called %q", what, name))
		}
		seen[what+name] = true
	}
	for _, kind := range kinds {
		claim("games", kind.Name)
		for _, table := range kind.Tables {
			claim("score tables", table.Name)
		}
	}
}
