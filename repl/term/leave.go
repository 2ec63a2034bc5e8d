package term

import (
	"io"
	"slices"
	"strings"

	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// mayLeave reports whether the session can end. If a game could not be saved, it asks the person first.
func (t *Terminal) mayLeave() bool {
	if t.keyboard == nil || t.session.Err() != nil {
		return true
	}
	unsaved := t.shell.Unsaved()
	if len(unsaved) == 0 {
		return true
	}
	t.output.drawHeld()
	t.output.complain("Not saved: ", view.List(unsaved, "and")+". To keep a game, stay and give save a file on another disk, as in save ~/game.yaml.")
	answer, err := t.keyboard(t.session, editor.Request{Prompt: t.output.out.Paint(text.Strong, "Leave anyway? (y/n) ")})
	// A second Ctrl-D leaves, as does a terminal that has closed.
	return err == io.EOF || slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}
