package slideboard

import (
	"encoding/json"

	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/picture"
)

type boardJSON struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Tiles   []int  `json:"tiles"`
	Goal    []int  `json:"goal"`
	Mode    string `json:"mode"`
	Grade   string `json:"grade,omitempty"`
	Picture string `json:"picture,omitempty"`
	Numbers *bool  `json:"numbers,omitempty"`
	Alike   bool   `json:"alike,omitempty"`
	Moves   int    `json:"moves"`
	view.SummaryJSON
	Solution   []int   `json:"solution,omitzero"`
	Directions *string `json:"directions,omitempty"`
	Gap        *string `json:"gap,omitempty"`
	Shortest   *bool   `json:"shortest,omitempty"`
}

// JSON implements view.Board.
func (b *Board) JSON() any {
	object := &boardJSON{
		Width: b.Width, Height: b.Height, Tiles: b.Tiles, Goal: b.GoalTiles(), Mode: b.Mode, Grade: b.Grade, Alike: b.AlikePieces, Moves: b.TotalMoves,
		SummaryJSON: b.SharedJSON(), Solution: b.Solution,
	}
	if b.Tiles == nil {
		object.Tiles = []int{}
	}
	if b.Picture != nil {
		object.Picture = view.Clean(b.Picture.Name())
		object.Numbers = new(b.ShowsNumbers(true))
	}
	if b.Solution != nil {
		object.Directions = new(slide.TileLetters(b.Directions))
		object.Gap = new(slide.GapLetters(b.Directions))
		object.Shortest = &b.Shortest
	}
	return object
}

// Photo is a player's own picture in the reply to pictures. The word picture takes its ID as well as its name.
type Photo struct{ *picture.Picture }

// MarshalJSON gives the photo's name and ID.
func (p Photo) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]string{"name": view.Clean(p.Name()), "id": p.ID()})
}
