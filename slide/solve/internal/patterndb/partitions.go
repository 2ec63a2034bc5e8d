package patterndb

import (
	"slices"
	"strings"
)

const (
	groupCount = 3

	// basicViews is how many views the basic 4x4 tables have. The strong tables begin with the same ones.
	basicViews = 2
	maxViews   = 12
)

// partition shares out the tiles among the groups.
type partition struct {
	// picture draws the goal row by row, with the letter of each tile's group and a dot for the gap.
	picture string
	// checksum is the CRC-32 of the database. It changes with the contents or their form, so it tells a
	// stale file as well as a damaged one. The tests print the right value.
	checksum uint32
}

func (p partition) groups() (groups [groupCount]placeSet) {
	for place, letter := range strings.ReplaceAll(p.picture, " ", "") {
		if letter != '.' {
			groups[letter-'A'] |= setOf(uint8(place))
		}
	}
	return groups
}

// fourByFour lists the partitions of the 4x4 board, by the gap's home: in a corner, on an edge or in
// the middle. Group A has 3 tiles, and B and C have 6. A goal on the diagonal gets two views from each
// partition, so the goal on the edge needs twice as many partitions.
var fourByFour = map[uint8]struct{ basic, extra []partition }{
	15: {
		basic: []partition{
			{"AAAC BBCC BBCC BBC.", 0x9c23a645},
		},
		extra: []partition{
			{"CCCB CCCB AABB ABB.", 0x45ac4847},
			{"BBCC BCCC BBCA BAA.", 0x31f2d7e0},
		},
	},
	14: {
		basic: []partition{
			{"CCCA CCCA BBBA BB.B", 0xfd21c168},
			{"CAAA CCBB CCBB CB.B", 0xd06319fb},
		},
		extra: []partition{
			{"ACCC AACC BBBC BB.B", 0x40adbb0d},
			{"CCCB CCCB AABB AB.B", 0xb68f3cb6},
			{"CCAA CCBA CBBB CB.B", 0xe5bf4b35},
		},
	},
	10: {
		basic: []partition{
			{"AAAB CCBB CC.B CCBB", 0x516e38ca},
		},
		extra: []partition{
			{"CCBB CCBB CC.B AAAB", 0x7b5c89a8},
			{"CCCC CCBB AB.B AABB", 0x982fdd40},
		},
	},
}

func (s Spec) partitions() []partition {
	if !s.HasStrong() {
		return []partition{s.halves()}
	}
	listed := fourByFour[s.GapHome]
	if s.Strong {
		return slices.Concat(listed.basic, listed.extra)
	}
	return listed.basic
}

// halves cuts a board of up to 12 places across its longer side, into groups B and C. Group A is empty.
func (s Spec) halves() partition {
	picture := []byte(strings.Repeat("C", s.Width*s.Height))
	picture[s.GapHome] = '.'
	wanted := len(picture) / 2
	for i := 0; wanted > 0; i++ {
		place := i
		if s.Width > s.Height {
			place = i%s.Height*s.Width + i/s.Height // column by column
		}
		if picture[place] == 'C' {
			picture[place] = 'B'
			wanted--
		}
	}
	return partition{picture: string(picture)}
}
