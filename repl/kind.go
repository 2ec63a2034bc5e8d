package repl

import (
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Kind is a game that the shell can play. One game of each kind can be open.
type Kind struct {
	Name   string // in the prompt and in saves
	Title  string // in a sentence
	Group  interp.Group
	Begin  string // the command that starts one
	Verbs  []*Verb
	Topics []interp.Topic
	Tables []ScoreTable

	// IsMove, if set, says whether a command that starts with this word is short for MoveVerb and its arguments.
	IsMove   func(word string) bool
	MoveVerb string
	// CompleteHint, if set, completes the arguments of hint.
	CompleteHint func(c *Call, word string) []string

	// ClockWaits holds the clock until the first move.
	ClockWaits bool

	// Load returns a save's game before any move, with the save as saves.Decode gave it.
	Load func(*saves.File) (Game, saves.Game, error)
	// Close, if set, is called when the shell ends.
	Close func()
}

func (k *Kind) isMove(word string) bool { return k.IsMove != nil && k.IsMove(strings.ToLower(word)) }

// Game is a starting puzzle and where the moves on it have led. The shell keeps the rest: the list
// of moves, and so undo, restart and saving; the clock; the hints used; the result.
type Game interface {
	// Kind returns the Name of its Kind.
	Kind() string
	// Apply makes a move, which is one printable word, or refuses it and changes nothing.
	Apply(move string) (undo func(), err error)
	// Reset returns to the starting board.
	Reset() (undo func())
	// Describe puts a move in a player's words.
	Describe(move string) string
	Solved() bool
	// Again returns the same puzzle before any move.
	Again() Game

	// Inspect reads the arguments of show, if any, and readies the next Show for them.
	Inspect(c *Call) error
	// Hint helps as c.Args ask, by Call.Move. The shell counts it.
	Hint(c *Call) error
	// Reveal finds the answer, for Show to draw once the game's state is view.Revealed.
	Reveal(c *Call) error
	// Show returns the board, lit as Highlight asks, and says any remark that its state calls for.
	Show(c *Call, status view.Status, tally saves.Tally) view.Board
	// Celebrate tells of a win.
	Celebrate(c *Call, tally saves.Tally)
	// Aids names the help that is switched on now, which the tally then keeps.
	Aids() []string

	// Result fills in the game's own fields of its row in the score file. An unscored game has no Puzzle.
	Result(saves.Tally) saves.Result
	// Record fills in the game's own fields of its save: Title, Progress, Body, Board and Picture.
	Record() saves.Game
	// Close stops any work that the game has going.
	Close()
}

// ScoreTable is a ranking of won games.
type ScoreTable struct {
	Name   string // the word that scores takes, and Result.Table
	Title  string
	Limit  int  // rows shown without "all"
	BySize bool // each size of board has a ranking of its own
	// MarksHints puts results with hints below the others, where those from scripts always go.
	MarksHints bool
	Compare    func(a, b *saves.Result) int
	Columns    []view.Column // after the place and the player
	Row        func(*saves.Result) []string
	// Fields adds the table's own fields to a result's JSON object.
	Fields func(r *saves.Result, object map[string]any)
}

// AidScript is in the tally of a game in which a script made a move.
const AidScript = "script"
