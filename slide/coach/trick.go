package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Method sums the whole method up.
func Method(numbered bool) string {
	return fmt.Sprintf("The method: finish a row at a time, and leave it alone. Move a %[1]s by walking the gap in front of it. "+
		"The last two %[1]ss of a row go in together. Do the last two rows a column at a time, with the same trick.", noun(numbered))
}

// Trick explains the stage of a step from ByMethod, and gives no move. The last lines are a picture, and start with
// a space. Tiles that show no numbers go by letters.
func (s Step) Trick(numbered bool) []string {
	const gap = "_"
	label := func(tile int, letter string) (inPicture, inWords string) {
		if numbered {
			return fmt.Sprint(tile), fmt.Sprint("the ", tile)
		}
		return letter, "piece " + letter
	}
	switch s.Stage {
	case OneTile:
		a, name := label(s.Tile, "A")
		words := fmt.Sprintf("A %[1]s can only move into the gap. So walk the gap in front of %[2]s, on the side of its home, and let it take a step. "+
			"Then walk the gap round to the front again, without moving %[2]s or a finished %[1]s. For example, going left:", noun(numbered), name)
		return picture(words, 3, frame{1: gap, 2: a}, frame{1: a, 2: gap}, frame{1: a, 4: gap}, frame{0: gap, 1: a}, frame{0: a, 1: gap})
	case LastThree:
		words := fmt.Sprintf("The last three %ss share a square with the gap. Keep sliding them round it the same way, and they all come home. "+
			"Either way round works, and the better takes at most 6 moves. For example, with A, B and C:", noun(numbered))
		return picture(words, 2, frame{0: gap, 1: "A", 2: "C", 3: "B"}, frame{0: "A", 1: gap, 2: "C", 3: "B"}, frame{0: "A", 1: "B", 2: "C", 3: gap})
	}
	a, first := label(s.first, "A")
	b, second := label(s.second, "B")
	home, corner, behind := s.pairPlaces()
	if s.task == release {
		away := home + 2*s.line.inward
		words := fmt.Sprintf("With %[1]s parked, %[2]s is trapped if it gets into the place where %[1]s belongs: it cannot get %[3]s %[1]s from there. "+
			"So let %[1]s go, and take %[2]s two steps away from its %[4]s. Then park %[1]s again, and start the trick afresh.", first, second, s.behind(), s.line.kind)
		return picture(words, s.Board.Width, frame{home: b, corner: a}, frame{away: b}, frame{away: b, corner: a}, frame{behind: b, corner: a})
	}
	reason := fmt.Sprintf("The last two %ss of a row go in together, or the last would push the other out.", noun(numbered))
	if s.Stage == LastRows {
		reason = fmt.Sprintf("The last two rows are done a column at a time, and a column's two %ss go in together.", noun(numbered))
	}
	if !numbered {
		reason += " Call these partners A and B."
	}
	words := fmt.Sprintf("%[1]s Park %[2]s where %[3]s belongs, and put %[3]s %[4]s it. "+
		"Walk the gap to where %[2]s belongs, moving neither. Then %[2]s slides home, and %[3]s follows.", reason, first, second, s.behind())
	return picture(words, s.Board.Width, frame{corner: a}, frame{corner: a, behind: b}, frame{corner: a, behind: b, home: gap}, frame{home: a, corner: b, behind: gap})
}

// frame is one moment of a picture: what is written in the places that matter. The others get a dot.
type frame map[int]string

// picture returns words, and under them the frames from left to right. Their places are those of a board of
// this width, of which they show the smallest rectangle that holds them all.
func picture(words string, width int, frames ...frame) []string {
	var rows, columns []int
	digits := 1
	for _, f := range frames {
		for place, label := range f {
			rows, columns = append(rows, place/width), append(columns, place%width)
			digits = max(digits, len(label))
		}
	}
	lines := []string{words}
	for row := slices.Min(rows); row <= slices.Max(rows); row++ {
		parts := make([]string, len(frames))
		for i, f := range frames {
			for column := slices.Min(columns); column <= slices.Max(columns); column++ {
				parts[i] += fmt.Sprintf("%*s ", digits, cmp.Or(f[row*width+column], "·"))
			}
		}
		between := "   "
		if row == slices.Min(rows) {
			between = " → "
		}
		lines = append(lines, "  "+strings.TrimRight(strings.Join(parts, between+" "), " "))
	}
	return lines
}
