package editor

import (
	"os"
	"path/filepath"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

const historyLimit = 1000

// history keeps its own file, since readline's is world-readable and loses lines between two shells.
// It is a convenience, so a file that cannot be read or written is passed over.
type history struct {
	path string
	last string
}

func (h *history) load() []string {
	text, _ := os.ReadFile(h.path)
	lines := strings.FieldsFunc(string(text), func(char rune) bool { return char == '\n' || char == '\r' })
	if len(lines) > 2*historyLimit {
		lines = lines[len(lines)-historyLimit:]
		saves.WriteFile(h.path, []byte(strings.Join(lines, "\n")+"\n"), true)
	}
	for i, line := range lines {
		lines[i] = view.Clean(line)
		h.last = lines[i]
	}
	return lines
}

// add appends a line, and reports whether it was worth keeping.
func (h *history) add(line string) bool {
	if strings.TrimSpace(line) == "" || line == h.last {
		return false
	}
	h.last = line
	os.MkdirAll(filepath.Dir(h.path), 0o700)
	if file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		file.WriteString(line + "\n")
		file.Close()
	}
	return true
}
