package patterndb

import "slices"

// An Estimate follows a position's distances from move to move, for a search outside this package.
type Estimate struct {
	patterns [maxViews][maxGroups]pattern
	// Home, From and To are the next move: a tile, and the places that it leaves and takes.
	Home, From, To uint8
	Change         int16 // what the moves so far have added to the sum of all the views' distances
}

// Estimate looks up a position, given the home of the tile, or of the gap, in each place.
func (t *Tables) Estimate(homes []uint8) (e Estimate) {
	for i := range t.views {
		e.patterns[i], _ = t.views[i].estimate(homes)
	}
	return e
}

// Move makes the next move of each estimate. Like the expander, it gathers many reads from memory at once.
func (t *Tables) Move(estimates []Estimate) {
	var buffer [256]uint32
	for batch := range slices.Chunk(estimates, len(buffer)) {
		words := buffer[:len(batch)]
		for number := range t.views {
			v := &t.views[number]
			for i := range batch {
				e := &batch[i]
				words[i] = v.transitionAddress(e.patterns[number][v.groupOf[e.Home]].layout(), edge(v.image[e.From], v.image[e.To]))
			}
			gather(words, v.transitions)
			for i := range batch {
				group := v.groupOf[batch[i].Home]
				p := &batch[i].patterns[number][group]
				*p = v.reorderings.move(*p, transition(words[i]))
				words[i] = v.byteAddress(int(group), *p)
			}
			gather(words, v.bits)
			for i := range batch {
				p := &batch[i].patterns[number][v.groupOf[batch[i].Home]]
				after, away := p.updateDistance(p.bitIn(words[i]))
				*p = after
				batch[i].Change += 2*away - 1
			}
		}
	}
}
