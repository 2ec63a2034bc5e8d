package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"crosslide/saves"
)

// HasPlayer reports whether Players lists a name.
func (w *Workspace) HasPlayer(name string) bool {
	return slices.ContainsFunc(w.Players(), func(player string) bool { return saves.Fold(player) == saves.Fold(name) })
}

// WorkOf counts what Forget would remove: a player's games, and the puzzles that they have won or given up.
// It fails if it cannot be sure of those, or if the player cannot be removed.
func (w *Workspace) WorkOf(ctx context.Context, name string) (games, results int, err error) {
	w.Save(ctx)
	if !w.HasPlayer(name) {
		return 0, 0, fmt.Errorf("there is no player called %q", name)
	} else if w.IsPlayer(name) {
		return 0, 0, fmt.Errorf("%s is playing; switch to another player first", name)
	}
	entries, listErr := w.config.Store.Folder(name).List()
	rows, err := w.config.Book.RowsOf(name)
	finished := slices.DeleteFunc(rows, func(r *saves.Result) bool { return r.Outcome == saves.Open })
	return len(entries), len(finished), cmp.Or(w.trouble.games, w.trouble.settings, listErr, err)
}

// Forget removes a player, with all that they have.
func (w *Workspace) Forget(ctx context.Context, name string) error {
	if _, _, err := w.WorkOf(ctx, name); err != nil {
		return err
	}
	delete(w.settings, saves.Fold(name))
	return w.locked(ctx, func() error {
		if err := w.config.Store.Folder(name).Remove(); err != nil {
			return err
		}
		return w.config.Book.Forget(name)
	})
}
