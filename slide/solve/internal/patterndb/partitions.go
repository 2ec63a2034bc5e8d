package patterndb

import (
	"slices"
	"strings"
)

const groupCount = 3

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
// the middle. They were chosen among the partitions into compact groups, by sampling searches. A goal
// with the gap on the diagonal gets two views from one partition, but the goal on the edge needs two.
var fourByFour = map[uint8]struct {
	basic  []partition // groups of 3, 6 and 6
	strong partition   // groups of 1, 7 and 7
}{
	15: {
		basic:  []partition{{"AAAC BBCC BBCC BBC.", 0x9c23a645}},
		strong: partition{"CCBB CCBB CCBB ACB.", 0xe30cf909},
	},
	14: {
		basic:  []partition{{"CCCA CCCA BBBA BB.B", 0xfd21c168}, {"CAAA CCBB CCBB CB.B", 0xd06319fb}},
		strong: partition{"ACCC CCCC BBBB BB.B", 0xf2b5053d},
	},
	10: {
		basic:  []partition{{"AAAB CCBB CC.B CCBB", 0x516e38ca}},
		strong: partition{"ACBB CCBB CC.B CCBB", 0x606e38d9},
	},
}

func (s Spec) partitions() []partition {
	if !s.HasStrong() {
		return []partition{s.halves()}
	}
	listed := fourByFour[s.GapHome]
	if s.Strong {
		return append(slices.Clone(listed.basic), listed.strong)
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
