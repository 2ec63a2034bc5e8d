package patterndb

import (
	"slices"
	"strings"
)

// partition shares out the tiles among the groups.
type partition struct {
	// picture draws the goal row by row, with the letter of each tile's group and a dot for the gap.
	picture string
	// checksum is the CRC-32 of the database. It changes with the contents or their form, so it tells a
	// stale file as well as a damaged one. The tests print the right value.
	checksum uint32
}

// groups returns the homes of each group's tiles, the smallest group first.
func (p partition) groups() []placeSet {
	letters := []byte(strings.ReplaceAll(p.picture, " ", ""))
	groups := make([]placeSet, slices.Max(letters)-'A'+1)
	for place, letter := range letters {
		if letter != '.' {
			groups[letter-'A'] |= setOf(uint8(place))
		}
	}
	slices.SortStableFunc(groups, func(a, b placeSet) int { return a.count() - b.count() })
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

// fiveByFive lists the partitions of the 5x5 board: rows, a pinwheel, and their mirror images. The
// gap's home is taken out of whichever group has it.
var fiveByFive = []string{
	"AAAAA BBBBB CCCCC DDDDD EEEEE", "AAABB AACBB DCCCB DDCEE DDEEE",
	"ABCDE ABCDE ABCDE ABCDE ABCDE", "AADDD AACDD ACCCE BBCEE BBBEE",
}

// fiveByFiveChecksums goes by the gap's home. One on the diagonal needs no databases for the mirror images.
var fiveByFiveChecksums = map[uint8][]uint32{
	24: {0x85c67b69, 0x4805415d},
	18: {0x5c095902, 0x90907dc8},
	12: {0x50b8dbdc, 0x8fa9115f},
	23: {0xcd9e505a, 0x21198859, 0x961cfa85, 0xe8b151eb},
	22: {0x58679c5b, 0xbc13cd1d, 0xb887153b, 0xd2d3f939},
	17: {0x4b572c23, 0xfe482437, 0xe7fde6dc, 0x89d50701},
}

func (s Spec) partitions() (all []partition) {
	if s.Width*s.Height > maxPlaces {
		for i, checksum := range fiveByFiveChecksums[s.GapHome] {
			picture := []byte(strings.ReplaceAll(fiveByFive[i], " ", ""))
			picture[s.GapHome] = '.'
			all = append(all, partition{string(picture), checksum})
		}
		return all
	}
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
