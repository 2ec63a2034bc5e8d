package typed

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/exact"
)

// typist types a board by eye, adding spaces until each cell is about under the one above.
type typist struct {
	widths map[rune]float64 // of characters that are not as wide as a digit
	pitch  float64          // from one cell to the next
	slip   int              // the most spaces by which a cell is out
}

func (ty typist) width(text string) (width float64) {
	for _, char := range text {
		charWidth, ok := ty.widths[char]
		if !ok {
			charWidth = 1
		}
		width += charWidth
	}
	return width
}

func (ty typist) typed(p *cross.Puzzle, random *rand.Rand) string {
	text := strings.TrimSuffix(exact.Write(p)[0], " "+exact.CrosswordWord) + "\n"
	for _, cells := range exact.Table(p) {
		row := ""
		for column, cell := range cells {
			if cell == "" {
				continue
			}
			spaces := int(math.Round((float64(column)*ty.pitch-ty.width(row))/ty.width(" "))) + random.IntN(2*ty.slip+1) - ty.slip
			row += strings.Repeat(" ", max(spaces, min(column, 1))) + cell
		}
		text += row + "\n"
	}
	return text
}

// Spacing that says too little may be refused, but must never give another puzzle.
func TestCrosswordsTypedByEye(t *testing.T) {
	arial := map[rune]float64{' ': 0.5, '-': 0.6, 'x': 0.9, '+': 1.05, '=': 1.05}
	calibri := map[rune]float64{' ': 0.45, '-': 0.6, 'x': 0.85}

	var puzzles []*cross.Puzzle
	for seed := range 60 {
		puzzles = append(puzzles, dealt(t, []string{"crossword 5 easy", "crossword easy", "crossword 4 easy"}[seed%3], seed))
	}
	for name, c := range map[string]struct {
		typist
		leastRead int
	}{
		"fixed width, one space out": {typist{pitch: 4, slip: 1}, 60},
		"fixed width, two out":       {typist{pitch: 4, slip: 2}, 20},
		"Arial":                      {typist{widths: arial, pitch: 2.5}, 20},
		"Calibri, one space out":     {typist{widths: calibri, pitch: 3, slip: 1}, 10},
		"one space between cells":    {typist{}, 0},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		read := 0
		for _, p := range puzzles {
			text := c.typed(p, random)
			got, _, err := readPuzzle(text, nil)
			if err != nil {
				continue
			}
			read++
			if !reflect.DeepEqual(got, p) {
				t.Errorf("%s:\n%sgives\n%sand not\n%s", name, text, written(got), written(p))
			}
		}
		t.Log(name, read)
		if read < c.leastRead {
			t.Errorf("%s: only %d of %d were read", name, read, len(puzzles))
		}
	}
}
