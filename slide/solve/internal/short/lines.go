package short

import (
	"cmp"
	"slices"

	"crosslide/slide"
	"crosslide/slide/coach"
	"crosslide/slide/internal/grid"
)

// solveLine puts the area's next line in place by the coach's method. The way is long, but it cannot fail and
// is found at once. The coach starts with the top row, so it gets the area as a board on which the line is that row.
func solveLine(a area, p grid.Position) (path grid.Path) {
	places := a.places()
	width, height := a.size()
	if width > height {
		slices.SortStableFunc(places, func(p, q uint8) int { return cmp.Compare(a.Column[p], a.Column[q]) })
	}
	b := slide.Goal(min(width, height), max(width, height))
	goal := b.GoalTiles()
	for i, place := range places {
		b.Tiles[i] = goal[slices.Index(places, p.Homes[place])]
	}
	for line, _ := a.split(); !slices.Equal(b.Tiles[:len(line)], goal[:len(line)]); {
		for _, d := range coach.ByMethod(b).Moves {
			b.Move(d)
			path = append(path, places[b.Place(slide.Gap)])
		}
	}
	return path
}
