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
	log   []string // all that was done, so that a teacher can see the wrong turns too
}

// Do makes a move, which forgets those that were taken back. The move may also be saves.Undo or saves.Redo.
// It returns the move that was made or taken back.
func (h *History) Do(move string) (done string, err error) {
	made := len(h.undos)
	switch {
	case move == saves.Undo && made == 0, move == saves.Redo && h.Undone() == 0:
		return "", fmt.Errorf("there is nothing to %s", move)
	case move == saves.Undo:
		h.undos[made-1]()
		h.undos, done = h.undos[:made-1], h.moves[made-1]
	case move == saves.Redo:
		done, err = h.moves[made], h.apply(h.moves[made])
	default:
		if done, err = move, h.apply(move); err == nil {
			h.moves = append(h.moves[:made], move)
		}
	}
	if err == nil {
		h.log = append(h.log, move)
	}
	return done, err
}

func (h *History) apply(move string) (err error) {
	var undo func()
	if move == Restart {
		undo = h.Game.Reset()
	} else if undo, err = h.Game.Apply(move); err != nil {
		return err
	}
	h.undos = append(h.undos, undo)
	return nil
}

// Made counts the moves that can be taken back.
func (h *History) Made() int { return len(h.undos) }

// Undone counts the moves that can be made again.
func (h *History) Undone() int { return len(h.moves) - len(h.undos) }

// Log returns all that Do has done. The caller must not change it.
func (h *History) Log() []string { return h.log }

// AtStart reports whether no move stands between the starting board and this one.
func (h *History) AtStart() bool { return len(h.undos) == 0 || h.moves[len(h.undos)-1] == Restart }

// replay does what a save's log says, and so checks it all.
func (h *History) replay(log []string) error {
	for i, move := range log {
		if _, err := h.Do(move); err != nil {
			return fmt.Errorf("it is inconsistent: move %d cannot be made: %w", i+1, err)
		}
	}
	return nil
}
