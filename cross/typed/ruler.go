package typed

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// ruler measures where an item stood across the page when it was typed. That depends on the editor's font
// and tab stops, which the text does not record, so there are several. The unit is the width of a digit.
type ruler func(r itemRow, it item) extent

type extent struct{ left, right float64 }

func (e extent) middle() float64 { return (e.left + e.right) / 2 }

// exactRulers lists those by which the text may line up exactly.
func (s *shape) exactRulers() []ruler {
	var rulers []ruler
	if !slices.ContainsFunc(s.block, itemRow.sharesCells) {
		rulers = append(rulers, byCells)
	}
	if s.isFilled() {
		rulers = append(rulers, byCount)
	}
	if s.isTyped() {
		rulers = append(rulers, byFont(fixedWidth, 8), byFont(fixedWidth, 4))
	}
	if rulers == nil {
		return []ruler{byCells}
	}
	return rulers
}

// roughRulers lists those by which a person may have lined the text up by eye.
func (s *shape) roughRulers() []ruler {
	if !s.isTyped() || !slices.ContainsFunc(s.block, func(r itemRow) bool { return strings.Contains(r.text, "  ") || strings.Contains(r.text, "\t") }) {
		return nil
	}
	return []ruler{byFont(fixedWidth, 8), byFont(proportionalWidth, 6)}
}

// isTyped reports whether every square can be seen in the text, as an empty cell cannot.
func (s *shape) isTyped() bool {
	return !slices.ContainsFunc(s.nodes, func(n node) bool { return n.text == "" })
}

// isFilled reports whether every place that has no square or sign has a filler.
func (s *shape) isFilled() bool {
	places := func(r itemRow) int { return len(r.items) + len(r.fillers) }
	return !s.exact && s.isTyped() && !slices.ContainsFunc(s.block, func(r itemRow) bool { return places(r) != places(s.block[0]) })
}

func byCells(_ itemRow, it item) extent { return place(it.cell) }

// byCount counts the items and fillers to the left.
func byCount(r itemRow, it item) extent {
	before := 0
	for _, other := range slices.Concat(r.items, r.fillers) {
		if other.start < it.start {
			before++
		}
	}
	return place(before)
}

func place(index int) extent {
	const pitch = 4 // so that neighbours do not touch
	return extent{float64(pitch * index), float64(pitch*index + 1)}
}

func byFont(widthOf func(rune) float64, tabStop float64) ruler {
	measure := func(text string) float64 {
		var width float64
		for _, char := range text {
			if char == '\t' {
				width = (math.Floor(width/tabStop) + 1) * tabStop
			} else {
				width += widthOf(char)
			}
		}
		return width
	}
	return func(r itemRow, it item) extent { return extent{measure(r.text[:it.start]), measure(r.text[:it.end])} }
}

func fixedWidth(rune) float64 { return 1 }

// proportionalWidth is about right for the fonts of word processors and email.
func proportionalWidth(char rune) float64 {
	switch {
	case strings.ContainsRune(" .:[]()/|", char):
		return 0.5
	case char == '-':
		return 0.6
	case strings.ContainsRune("+=×÷−", char):
		return 1.05
	case char >= '■':
		return 1.3
	}
	return 1
}

// touching is a chooser for text that lines up: it takes the square that the sign overlaps or touches.
func (measure ruler) touching(signRow itemRow, sign item, squareRow itemRow, squares []node) int {
	at := measure(signRow, sign)
	chosen, least, second := closest(squares, func(n node) float64 {
		square := measure(squareRow, n.item)
		return max(square.left-at.right, at.left-square.right)
	})
	if least > 0 || least == second {
		return none
	}
	return chosen
}

// nearest is a chooser for text that lines up roughly: it takes a square that is twice as near as any other.
func (measure ruler) nearest(signRow itemRow, sign item, squareRow itemRow, squares []node) int {
	at := measure(signRow, sign).middle()
	chosen, least, second := closest(squares, func(n node) float64 { return math.Abs(measure(squareRow, n.item).middle() - at) })
	if 2*least > second {
		return none
	}
	return chosen
}

// closest returns the square at the least distance, that distance and the next.
func closest(squares []node, distanceTo func(node) float64) (chosen int, least, second float64) {
	chosen = none
	least, second = math.Inf(1), math.Inf(1)
	for i, n := range squares {
		distance := distanceTo(n)
		second = min(second, max(least, distance))
		if distance < least {
			chosen = i
			least = distance
		}
	}
	return chosen, least, second
}

// textColumns numbers the columns in which the nodes stand in the text: nodes that overlap share one.
func (s *shape) textColumns(measure ruler) []int {
	type mark struct {
		extent
		node int
	}
	var marks []mark
	for n, node := range s.nodes {
		marks = append(marks, mark{measure(s.block[2*node.row], node.item), n})
	}
	if s.exact {
		for _, filler := range s.block[0].fillers {
			marks = append(marks, mark{measure(s.block[0], filler), none})
		}
	}
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(a.left, b.left) })
	columns := make([]int, len(s.nodes))
	column := -1
	right := math.Inf(-1)
	for _, m := range marks {
		if m.left >= right {
			column++
		}
		right = max(right, m.right)
		if m.node != none {
			columns[m.node] = column
		}
	}
	return columns
}
