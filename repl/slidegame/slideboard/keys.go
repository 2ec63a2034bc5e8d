package slideboard

import (
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// directions gives the way that a tile goes for each key, as on the page.
var directions = map[view.Key]string{
	view.KeyUp: "up", view.KeyDown: "down", view.KeyLeft: "left", view.KeyRight: "right",
	"w": "up", "s": "down", "a": "left", "d": "right",
}

// controls implements view.Controls.
type controls struct{ board *Board }

// Controls returns the keys for a board.
func Controls(board view.Board) view.Controls { return &controls{board.(*Board)} }

func (c *controls) Update(board view.Board) { c.board = board.(*Board) }

func (c *controls) Press(key view.Key) (command string, used bool) {
	direction, used := directions[key.Arrow()]
	if !used {
		return "", false
	}
	return "slide " + direction, true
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
