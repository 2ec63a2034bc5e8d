package slidepage

import (
	"fmt"

	"crosslide/repl/slidegame/slideboard"
	"crosslide/slide"
)

// layout is a sliding board with its tiles in the order of their numbers, so that a move changes
// only where a tile is put.
type layout struct {
	*slideboard.Board
	Pieces []piece
	Image  string // its address, in the picture version
	Target *piece // the row and column to which a marked tile must go
}

type piece struct {
	Number        int
	Row, Column   int // from 1
	X, Y          int // of its part of the picture, from 0
	Home, Movable bool
}

func layOut(board *slideboard.Board, images *pictures) *layout {
	l := &layout{Board: board, Pieces: make([]piece, max(0, len(board.Tiles)-1))}
	if board.Picture != nil {
		l.Image = images.address(board.Picture, board.Width, board.Height)
	}
	if board.MarkedTile != slide.Gap {
		l.Target = &piece{Row: board.MarkedPlace/board.Width + 1, Column: board.MarkedPlace%board.Width + 1}
	}
	for place, tile := range board.Tiles {
		if tile == slide.Gap {
			continue
		}
		home := board.Home(tile)
		_, pushed := board.Push(tile)
		l.Pieces[tile-1] = piece{
			Number: tile, Row: place/board.Width + 1, Column: place%board.Width + 1, X: home % board.Width, Y: home / board.Width,
			Home: place == home, Movable: pushed > 0,
		}
	}
	return l
}

func (l *layout) Measures() string { return fmt.Sprintf("--across:%d;--down:%d", l.Width, l.Height) }

// GapPlace says where the goal has its gap.
func (l *layout) GapPlace() string {
	home := l.Home(slide.Gap)
	switch home {
	case 0:
		return "at the top left"
	case l.Width*l.Height - 1:
		return "at the bottom right"
	default:
		return fmt.Sprintf("in row %d, column %d", home/l.Width+1, home%l.Width+1)
	}
}
