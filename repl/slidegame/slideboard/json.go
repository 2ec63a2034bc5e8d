package slideboard

import "crosslide/repl/view"

type boardJSON struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Tiles   []int  `json:"tiles"`
	Mode    string `json:"mode"`
	Picture string `json:"picture,omitempty"`
	Moves   int    `json:"moves"`
	view.SummaryJSON
	Solution []int `json:"solution,omitzero"`
	Shortest *bool `json:"shortest,omitempty"`
}

// JSON implements view.Board.
func (b *Board) JSON() any {
	object := &boardJSON{
		Width: b.Width, Height: b.Height, Tiles: b.Tiles, Mode: b.Mode, Moves: b.TotalMoves,
		SummaryJSON: b.SharedJSON(), Solution: b.Solution,
	}
	if b.Tiles == nil {
		object.Tiles = []int{}
	}
	if b.Picture != nil {
		object.Picture = view.Clean(b.Picture.Name())
	}
	if b.Solution != nil {
		object.Shortest = &b.Shortest
	}
	return object
}
