package slidegame

import (
	"context"

	"crosslide/repl/collect"
	"crosslide/slide"
)

// Mark implements collect.Markable. It counts the tiles that are home as filled; no move is wrong.
func (g *game) Mark(context.Context, []string) collect.Marks {
	marks := collect.Marks{ToFill: len(g.Board.Tiles) - 1}
	for place, tile := range g.Board.GoalTiles() {
		if tile != slide.Gap && g.Board.Tiles[place] == tile {
			marks.Filled++
		}
	}
	return marks
}
