package view

import (
	"cmp"

	"crosslide/repl/term/text"
)

// Key is one key of the keyboard: a character in lower case, or one of the names below.
type Key string

// The keys that are not characters.
const (
	KeyUp        Key = "Up"
	KeyDown      Key = "Down"
	KeyLeft      Key = "Left"
	KeyRight     Key = "Right"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	KeyEnter     Key = "Enter"
	KeyTab       Key = "Tab"
	KeyBackTab   Key = "Shift-Tab"
	KeyBackspace Key = "Backspace"
	KeyDelete    Key = "Delete"
	KeyEscape    Key = "Esc"
)

// Arrow returns the arrow for which h, j, k or l stands. It returns any other key as it is.
func (k Key) Arrow() Key { return cmp.Or(arrowLetters[k], k) }

var arrowLetters = map[Key]Key{"h": KeyLeft, "j": KeyDown, "k": KeyUp, "l": KeyRight}

// Controls turns a game's own keys into commands, and keeps what lies between two commands, such as
// a cursor. It sees only the board, so it can do nothing that a typed command could not.
//
// The front end has the keys that all games share: u, r, n, q, y, m, ?, ! and the space bar.
type Controls interface {
	// Update gives the controls the latest board of their game.
	Update(Board)
	// Press reports whether the key is one of the game's, and returns the command that it makes, if any.
	// It is only called while the game is being played.
	Press(Key) (command string, used bool)
	// Finish returns the command for anything that is half typed, or "". It is called before a shared key acts.
	Finish() string
	// Draw draws the latest board with its cursor. The status may be newer than the board's own.
	Draw(*text.Pen, Status)
	// Introduction says how to play, in a sentence or two.
	Introduction() string
	// Legend lists the game's keys for the line under the board.
	Legend() []KeyHelp
}

// KeyHelp is a key and a word for what it does.
type KeyHelp struct{ Key, Does string }
