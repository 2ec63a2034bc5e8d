package slideboard

import (
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// commands gives the move for each key, as on the page.
var commands = map[view.Key]string{
	view.KeyUp: "slide up", view.KeyDown: "slide down", view.KeyLeft: "slide left", view.KeyRight: "slide right",
	"w": "slide up", "s": "slide down", "a": "slide left", "d": "slide right",
}

// controls implements view.Controls.
type controls struct{ board *Board }

// Controls returns the keys for a board.
func Controls(board view.Board) view.Controls { return &controls{board.(*Board)} }

func (c *controls) Update(board view.Board) { c.board = board.(*Board) }

func (c *controls) Press(key view.Key) (command string, used bool) {
	command, used = commands[key.Arrow()]
	return command, used
}

func (c *controls) Finish() string { return "" }

func (c *controls) Draw(p *text.Pen, status view.Status) {
	shown := *c.board
	shown.Status = status
	shown.Draw(p)
}

func (c *controls) Introduction() string {
	return "An arrow slides a tile that way, into the gap. WASD and hjkl work too."
}

func (c *controls) Legend() []view.KeyHelp {
	return []view.KeyHelp{{Key: "Arrows", Does: "slide"}, {Key: "n", Does: "new"}}
}
