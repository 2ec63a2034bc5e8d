package workspace

import (
	"fmt"

	"crosslide/saves"
)

// Puzzle is what the workspace needs of a game: a starting board, and where the moves have led.
type Puzzle interface {
	// Kind returns the name of its kind of game.
	Kind() string
	// Apply makes a move, which is one printable word, or refuses it and changes nothing.
	Apply(move string) (undo func(), err error)
	// Reset returns to the starting board.
	Reset() (undo func())
	// Describe puts a move in a player's words.
	Describe(move string) string
	Solved() bool
	// Aids names the help that is switched on now, such as flagging. The tally remembers it.
	Aids() []string
	// Result fills in the game's own fields of its row in the score file. An unscored game leaves
	// Puzzle empty.
	Result(saves.Tally) saves.Result
	// Record fills in the game's own fields of its save: Title, Progress, Body, Board and Picture.
	Record() saves.Game
	// Close stops any work that the game has going. A game that could not be saved may be played
	// again afterwards.
	Close()
}

// Aided is a Puzzle with help that can be switched on. Another player gets it with that off, and so
// pays only for what they choose.
type Aided interface{ SwitchAidsOff() }

// Restart is the move that returns to the starting board. As a move, it can be undone.
const Restart = "restart"

// History is a puzzle with its moves. The first len(undos) of them are made; the rest have been
// taken back, and can be made again.
type History struct {
	Puzzle Puzzle
	moves  []string
	undos  []func()
}

// Make makes a move, and forgets those that were taken back.
func (h *History) Make(move string) error {
	undo, err := h.apply(move)
	if err == nil {
		h.moves = append(h.moves[:len(h.undos)], move)
		h.undos = append(h.undos, undo)
	}
	return err
}

func (h *History) apply(move string) (undo func(), err error) {
	if move == Restart {
		return h.Puzzle.Reset(), nil
	}
	return h.Puzzle.Apply(move)
}

// Undo takes back the last move, which must exist, and returns it.
func (h *History) Undo() (move string) {
	last := len(h.undos) - 1
	h.undos[last]()
	h.undos = h.undos[:last]
	return h.moves[last]
}

// Redo makes again the move last taken back, which must exist, and returns it.
func (h *History) Redo() (move string, err error) {
	move = h.moves[len(h.undos)]
	undo, err := h.apply(move)
	if err == nil {
		h.undos = append(h.undos, undo)
	}
	return move, err
}

// Made counts the moves that Undo can take back.
func (h *History) Made() int { return len(h.undos) }

// Undone counts the moves that Redo can make again.
func (h *History) Undone() int { return len(h.moves) - len(h.undos) }

// Moves returns all the moves, those taken back too. The caller must not change them.
func (h *History) Moves() []string { return h.moves }

// AtStart reports whether no move stands between the starting board and this one.
func (h *History) AtStart() bool { return len(h.undos) == 0 || h.moves[len(h.undos)-1] == Restart }

// Describe puts a move in a player's words.
func (h *History) Describe(move string) string {
	if move == Restart {
		return move
	}
	return h.Puzzle.Describe(move)
}

// replay makes a save's moves, and so checks them all, even those that were taken back.
func (h *History) replay(moves []string, undone int) error {
	for i, move := range moves {
		if err := h.Make(move); err != nil {
			return fmt.Errorf("it is inconsistent: move %d cannot be made: %w", i+1, err)
		}
	}
	for range undone {
		h.Undo()
	}
	return nil
}
