package repl

import "fmt"

const restartMove = "restart"

// history is a game's moves. The first len(undos) of them are made; the rest are taken back.
type history struct {
	game  Game
	moves []string
	undos []func()
}

func (h *history) make(move string) error {
	undo, err := h.apply(move)
	if err == nil {
		h.moves = append(h.moves[:len(h.undos)], move)
		h.undos = append(h.undos, undo)
	}
	return err
}

func (h *history) apply(move string) (undo func(), err error) {
	if move == restartMove {
		return h.game.Reset(), nil
	}
	return h.game.Apply(move)
}

func (h *history) undo() (move string) {
	last := len(h.undos) - 1
	h.undos[last]()
	h.undos = h.undos[:last]
	return h.moves[last]
}

func (h *history) redo() (move string, err error) {
	move = h.moves[len(h.undos)]
	undo, err := h.apply(move)
	if err == nil {
		h.undos = append(h.undos, undo)
	}
	return move, err
}

func (h *history) undone() int { return len(h.moves) - len(h.undos) }

// atStart reports whether no move stands between the starting board and this one.
func (h *history) atStart() bool {
	return len(h.undos) == 0 || h.moves[len(h.undos)-1] == restartMove
}

func (h *history) describe(move string) string {
	if move == restartMove {
		return move
	}
	return h.game.Describe(move)
}

// replay makes a save's moves, and so checks them all, those taken back too.
func (h *history) replay(moves []string, undone int) error {
	for i, move := range moves {
		if err := h.make(move); err != nil {
			return fmt.Errorf("it is inconsistent: move %d cannot be made: %w", i+1, err)
		}
	}
	for range undone {
		h.undo()
	}
	return nil
}
