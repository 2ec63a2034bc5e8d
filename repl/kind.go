package repl

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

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

	// ClockWaits holds the clock until the first move.
	ClockWaits bool

	// Load returns a save's game before any move, with the save as saves.Decode gave it.
	Load func(*saves.File) (Game, saves.Game, error)
	// Close, if set, is called when the shell ends.
	Close func()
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
	workspace.Puzzle

	// Again returns the same puzzle before any move.
	Again() Game
	// Inspect reads the arguments of show, if any, and notes in the Call's Highlight what they ask for.
	Inspect(c *Call) error
	// Hint helps as c.Args ask, by Call.Move. The shell counts it.
	Hint(c *Call) error
	// Reveal finds the answer, for Show to draw once the game's state is view.Revealed.
	Reveal(c *Call) error
	// Show returns the board, lit as Highlight asks, and says any remark that its state calls for.
	Show(c *Call, status view.Status, tally saves.Tally) view.Board
	// Celebrate tells of a win.
	Celebrate(c *Call, tally saves.Tally)
}

func (k *Kind) isMove(word string) bool { return k.IsMove != nil && k.IsMove(strings.ToLower(word)) }

func (k *Kind) forWorkspace() *workspace.Kind {
	return &workspace.Kind{
		Name: k.Name, ClockWaits: k.ClockWaits,
		Load:  func(file *saves.File) (workspace.Puzzle, saves.Game, error) { return k.Load(file) },
		Again: func(puzzle workspace.Puzzle) workspace.Puzzle { return puzzle.(Game).Again() },
	}
}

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

func (s *Shell) kindNamed(name string) *Kind {
	for _, kind := range s.config.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

func (s *Shell) kindOf(g *workspace.Game) *Kind { return s.kindNamed(g.Puzzle.Kind()) }

// frontKind returns nil if no game is in front.
func (s *Shell) frontKind() *Kind {
	if g := s.workspace.Front(); g != nil {
		return s.kindOf(g)
	}
	return nil
}

// Extend adds each game's Extension to a shared verb.
func (s *Shell) Extend(verb *Verb) *Verb {
	for _, kind := range s.config.Kinds {
		extension := kind.Extends[verb.Name]
		verb.Usage = append(verb.Usage, extension.Usage...)
		verb.Help = strings.TrimSpace(verb.Help + "\n" + extension.Help)
		verb.Examples = append(verb.Examples, extension.Examples...)
	}
	if verb.Complete == nil {
		verb.Complete = func(c *Call, word string) []string {
			if kind := s.frontKind(); kind != nil && kind.Extends[verb.Name].Complete != nil {
				return kind.Extends[verb.Name].Complete(c, word)
			}
			return nil
		}
	}
	return verb
}

func (s *Shell) errNoGame() error {
	var ways []string
	for _, kind := range s.config.Kinds {
		ways = append(ways, kind.Begin+" starts "+kind.Title)
	}
	return view.WithTip(errors.New("no game is open"), "%s, and load reopens your last game", strings.Join(ways, ", "))
}
