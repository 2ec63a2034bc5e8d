package workspace

import (
	"fmt"

	"crosslide/saves"
)

// Game is the part of repl.Game that the workspace calls. The methods are described there.
type Game interface {
	Kind() string
	Apply(move string) (undo func(), err error)
	Reset() (undo func())
	AsDealt() bool
	Solved() bool
	Again() Game
	Result(saves.Tally) saves.Result
	Record(saves.Audience) saves.Game
	Aids() []string
	ClockWaits() bool
	Close()
}

// Restart is the move that returns to the starting board. As a move, it can be undone.
const Restart = "restart"

// History is a game with its moves. The first len(undos) of them are made; the rest have been
// taken back, and can be made again.
type History struct {
	Game  Game
	moves []string
	undos []func()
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
		return h.Game.Reset(), nil
	}
	return h.Game.Apply(move)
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
