package editor

import "strings"

// History keeps the lines that each player has typed. Readline could keep a file itself, but it makes
// the file readable by everyone, and loses lines when two shells run.
type History interface {
	// Player names the player whose lines History and Remember mean. It may change between two uses.
	Player() string
	History() []string
	Remember(line string)
}

// Remember adds a line to the history. Call it between two calls of ReadLine.
func (e *Editor) Remember(line string) {
	// Saving an empty line moves readline to its newest entry. From any other entry, it would save that
	// entry in place of the line.
	e.readline.SaveHistory("")
	if strings.TrimSpace(line) != "" && line != e.lastLine {
		e.addLine(line)
		e.withHistory(func(h History) { h.Remember(line) })
	}
}

func (e *Editor) addLine(line string) {
	e.lastLine = line
	e.readline.SaveHistory(line)
}

// switchHistory gives readline the lines of the present player, if the player has changed.
func (e *Editor) switchHistory() {
	before := e.player
	var lines []string
	e.callOut(func() {
		e.withHistory(func(h History) {
			if e.player = h.Player(); e.player != before {
				lines = h.History()
			}
		})
	})
	if e.player == before {
		return
	}
	e.onReadline(func(*buffer) {
		e.lastLine = ""
		e.readline.ResetHistory()
		for _, line := range lines {
			e.addLine(line)
		}
	})
}
