package editor

import (
	"runtime"
	"slices"
	"strings"

	"github.com/chzyer/readline"

	"crosslide/repl/term/text"
)

// Paint tells readline what to draw for the line being typed.
func (e *Editor) Paint(line []rune, _ int) []rune {
	if len(line) == 0 && e.suggestion != "" {
		return e.paintSuggestion()
	}
	// A terminal keeps its cursor on a full row until another character comes. Readline writes that
	// character itself, except on Windows, where it expects the older kind of console.
	if runtime.GOOS == "windows" && e.endsAtEdge(line) {
		return slices.Concat(line, []rune(" \b"))
	}
	return line
}

// paintSuggestion draws the suggestion with the cursor before it.
func (e *Editor) paintSuggestion() []rune {
	// A wrapped line would upset readline's count of rows.
	const promptRoom = 12
	shown := text.Clip(e.suggestion, e.width()-promptRoom)
	// Readline blanks the place under the cursor of an empty line, so the cursor goes on the prompt's last space.
	return []rune(shown + strings.Repeat("\b", text.Width(shown)+1))
}

func (e *Editor) endsAtEdge(line []rune) bool {
	var runes readline.Runes
	promptWidth := runes.WidthAll(runes.ColorFilter([]rune(e.prompt)))
	rows := readline.SplitByLine(promptWidth, e.width(), line)
	return rows[len(rows)-1] == ""
}
