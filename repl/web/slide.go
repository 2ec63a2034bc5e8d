package web

import (
	"crosslide/repl/slidegame/slideboard"
	"crosslide/slide"
)

// slideBoard is a sliding board with its tiles in the order of their numbers, so that a move changes
// only where a tile is put.
type slideBoard struct {
	*slideboard.Board
	Pieces []piece
	Image  string // its address, in the picture version
}

type piece struct {
	Number        int
	Row, Column   int // from 1
	X, Y          int // of its part of the picture, from 0
	Home, Movable bool
}

func layOutSlide(s *slideboard.Board) *slideBoard {
	b := &slideBoard{Board: s, Pieces: make([]piece, max(0, len(s.Tiles)-1))}
	if s.Picture != nil {
		b.Image = pictureURL(s.Picture, s.Width, s.Height)
	}
	for place, tile := range s.Tiles {
		if tile == slide.Gap {
			continue
		}
		home := tile - 1
		_, pushed := s.Push(tile)
		b.Pieces[home] = piece{
			Number: tile, Row: place/s.Width + 1, Column: place%s.Width + 1, X: home % s.Width, Y: home / s.Width,
			Home: place == home, Movable: pushed > 0,
		}
	}
	return b
}
