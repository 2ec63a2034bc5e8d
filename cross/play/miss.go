package play

import (
	"slices"

	"crosslide/cross/slip"
)

// Miss is a full line that is false, with the slip that would explain it, if one does.
type Miss struct {
	Line int
	Slip slip.Slip
}

// Misses lists the full lines that are false.
func (g *Game) Misses() (misses []Miss) {
	for line := range g.Puzzle.Lines {
		if g.Puzzle.Misses(line, g.grid) {
			misses = append(misses, g.miss(line))
		}
	}
	return misses
}

func (g *Game) miss(line int) Miss {
	last := slices.MaxFunc(g.Puzzle.Squares(line), func(a, b int) int { return g.notes[a].turn - g.notes[b].turn })
	return Miss{line, slip.Find(g.Puzzle, line, g.grid, last)}
}

// OwnLines returns the pupil's own lines for some wrong entries: for each, a line through it that misses
// and has no other wrong entry but these. Of two such lines it takes the one whose slip is more telling.
func (g *Game) OwnLines(v Verdict, entries []int) (misses []Miss) {
	wrongElsewhere := func(square int) bool { return slices.Contains(v.Wrong, square) && !slices.Contains(entries, square) }
	for _, entry := range entries {
		var own []Miss
		for _, line := range g.Puzzle.LinesThrough(entry) {
			if g.Puzzle.Misses(line, g.grid) && !slices.ContainsFunc(g.Puzzle.Squares(line), wrongElsewhere) {
				own = append(own, g.miss(line))
			}
		}
		if len(own) > 0 && !g.Covers(misses, entry) {
			misses = append(misses, slices.MaxFunc(own, func(a, b Miss) int { return a.Slip.Weight() - b.Slip.Weight() }))
		}
	}
	return misses
}

// Covers reports whether one of the lines runs through a square.
func (g *Game) Covers(misses []Miss, square int) bool {
	return slices.ContainsFunc(misses, func(m Miss) bool { return slices.Contains(g.Puzzle.Squares(m.Line), square) })
}
