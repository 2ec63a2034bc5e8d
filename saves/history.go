package saves

import (
	"os"
	"path/filepath"
	"strings"
)

// HistoryLimit is how many of a player's typed lines are kept.
const HistoryLimit = 1000

func (f Folder) historyPath() string { return filepath.Join(f.dir, historyName) }

// ReadHistory returns the lines that the player has typed, oldest first. History is only a convenience,
// so a file that cannot be read counts as empty.
func (f Folder) ReadHistory() []string {
	text, _ := os.ReadFile(f.historyPath())
	lines := strings.FieldsFunc(string(text), func(char rune) bool { return char == '\n' || char == '\r' })
	if len(lines) > 2*HistoryLimit {
		lines = lines[len(lines)-HistoryLimit:]
		replace(f.store.disk, f.historyPath(), []byte(strings.Join(lines, "\n")+"\n"), access{})
	}
	return lines
}

// AppendHistory adds a typed line, if it can. Appending needs no lock, and two shells lose none of each
// other's lines. The file is private even in a shared data folder.
func (f Folder) AppendHistory(line string) {
	if f.store.prepare() != nil || f.store.makeFolder(f.dir) != nil {
		return
	}
	file, err := os.OpenFile(f.historyPath(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err == nil {
		file.WriteString(line + "\n")
		file.Close()
	}
}
