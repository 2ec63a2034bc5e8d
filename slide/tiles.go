package slide

// This file reads the tiles of a board as people write them:
//
//	1 2 3/4 0 5            rows parted by / or by line ends, or a flat list
//	[[1,2,3],[4,0,5]]      rows in brackets
//	| 4 |   | 5 |          rows of a table or a spreadsheet, where the one empty cell is the gap
//	4     5                rows whose columns line up, where the gap is left as spaces
//	123/405, 1234...ef0    one digit for each tile, in hex past 9
//	3x2:1,2,3,4,0,5        a size before or after the tiles, or on a line of its own as 3, 3 2 or 3x2
//
// The gap is 0, a mark such as _ or x, or the number after the last tile. Every board holds each tile
// exactly once, so a text that has been misread is refused and never played.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	gapMark  = regexp.MustCompile(`(?i)^(_+|\.+|-+|x+|[*·□]|-1|none|null|blank|gap)$`)
	sizeWord = regexp.MustCompile(`^\d{1,3}[xX×*]\d{1,3}$`)
	packed   = regexp.MustCompile(`(?i)^[\da-fx_.*-]+$`)
)

// size is a board's width and height, or zero if they are not known.
type size struct{ width, height int }

func (s size) places() int { return s.width * s.height }

// parseTiles reads a board with the usual goal. A flat list that fills the likely size is given that size.
func parseTiles(text string, likely size) (Board, error) {
	rows := splitRows(text)
	b, err := boardFromWords(replaceEmptyCells(rows), likely)
	if err == nil {
		return b, nil
	}
	// Empty cells are often only padding, so one is taken for the gap only if nothing else works.
	withGap, gapErr := boardFromWords(replaceEmptyCells(withoutMargins(rows), "0"), likely)
	if gapErr == nil {
		return withGap, nil
	}
	if isAlphabet(strings.Join(slices.Concat(rows...), "")) {
		return Board{}, ErrLetters
	}
	return Board{}, err
}

// ErrLetters refuses a position whose tiles are a, b, c and so on.
var ErrLetters = errors.New("the tiles are letters, and crosslide's are numbers; write 1 for a, 2 for b and so on, with 0 for the gap")

// isAlphabet reports whether a text is the first few letters in any order, and at most one other character.
func isAlphabet(text string) bool {
	text = strings.ToLower(text)
	count := 0
	for count < 26 && strings.ContainsRune(text, 'a'+rune(count)) {
		count++
	}
	return count >= 3 && utf8.RuneCountInString(text) <= count+1
}

func boardFromWords(words [][]string, likely size) (Board, error) {
	words, stated, err := cutSizeWords(words)
	if err != nil {
		return Board{}, err
	}
	var b Board
	rows, err := readNumbers(words)
	if err == nil {
		b, err = arrange(rows, stated, likely)
	}
	if err == nil || len(words) < 2 {
		return b, err
	}
	// The first row is tried as a size only now, because a row of a narrow board looks just the same.
	rest, restErr := readNumbers(words[1:])
	lineSize := sizeFromLine(words[0], rest)
	if restErr != nil || lineSize == (size{}) {
		return Board{}, err
	}
	return arrange(rest, cmp.Or(stated, lineSize), likely)
}

// cutSizeWords takes out words such as 4x3, and returns the size that the first one gives.
func cutSizeWords(words [][]string) (rest [][]string, stated size, err error) {
	if allDifferent(words) {
		return words, size{}, nil // in packed digits, 4x1 is a row with a gap in it
	}
	for _, row := range words {
		first := slices.IndexFunc(row, sizeWord.MatchString)
		if first >= 0 && stated == (size{}) {
			stated.width, stated.height, _, err = ParseSize(row[first])
		}
		row = slices.DeleteFunc(row, sizeWord.MatchString)
		if len(row) > 0 {
			rest = append(rest, row)
		}
	}
	return rest, stated, err
}

// sizeFromLine returns the size that a line of one or two numbers gives to the rows under it, if any.
func sizeFromLine(line []string, rows [][]int) size {
	width, height, _, err := ParseSize(strings.Join(line, "x"))
	if err != nil {
		return size{}
	}
	count := len(slices.Concat(rows...))
	inRows := len(rows) > 1 && len(rows[0]) > 1
	switch {
	case inRows && width*height == count && len(line) == 2:
		// Some write the width first and some the height, so the rows decide.
		return size{len(rows[0]), len(rows)}
	case width == height && (width*height == count || inRows && width == len(rows[0])):
		return size{width, height}
	}
	return size{}
}

// allDifferent reports whether no character comes twice, which is so only if each one is a tile.
func allDifferent(words [][]string) bool {
	characters := []rune(strings.ToLower(strings.Join(slices.Concat(words...), "")))
	slices.Sort(characters)
	return len(slices.Compact(characters)) == len(characters)
}

// unpack spreads out words that hold a row or a whole board at one digit a tile. Other rows are returned as they are.
func unpack(rows [][]string) [][]string {
	words := slices.Concat(rows...)
	if len(words) == 1 && len(words[0]) == len("0x")+16 {
		words[0] = strings.TrimPrefix(words[0], "0x")
	}
	shortest := 3 // no tile has so many digits
	if allDifferent(rows) {
		shortest = 2
	}
	var unpacked [][]string
	for _, word := range words {
		if len(word) < shortest || !packed.MatchString(word) {
			return rows
		}
		unpacked = append(unpacked, strings.Split(word, ""))
	}
	return unpacked
}

func readNumbers(words [][]string) ([][]int, error) {
	var rows [][]int
	for _, row := range unpack(words) {
		numbers := make([]int, len(row))
		for i, word := range row {
			if gapMark.MatchString(word) {
				continue
			}
			base := 10
			if len(word) == 1 {
				base = 16
			}
			number, err := strconv.ParseInt(word, base, 0)
			if err != nil {
				return nil, fmt.Errorf("%.40q is not a tile; write numbers, with 0 for the gap and / between rows", word)
			}
			numbers[i] = int(number)
		}
		rows = append(rows, numbers)
	}
	return rows, nil
}

// arrange makes a board of rows of numbers, and checks that it holds each tile once.
func arrange(rows [][]int, stated, likely size) (Board, error) {
	tiles := slices.Concat(rows...)
	shape, err := shapeOf(rows, stated, likely)
	if err != nil {
		return Board{}, err
	}
	b := Board{Width: shape.width, Height: shape.height, Tiles: tiles}
	if len(tiles) != shape.places() {
		return Board{}, fmt.Errorf("a %s board needs %d numbers, not %d", b.Size(), shape.places(), len(tiles))
	}
	if err := CheckSize(b.Width, b.Height); err != nil {
		return Board{}, err
	}
	last := b.Place(len(tiles))
	if last >= 0 && b.Place(Gap) < 0 {
		tiles[last] = Gap
	}
	for tile := range tiles {
		if b.Place(tile) < 0 {
			return Board{}, fmt.Errorf("%d is missing; a %s board has each of 1..%d once, and 0 for the gap", tile, b.Size(), len(tiles)-1)
		}
	}
	return b, nil
}

// shapeOf returns the size of the rows, or the size that a flat list is meant to fill.
func shapeOf(rows [][]int, stated, likely size) (size, error) {
	count := len(slices.Concat(rows...))
	side := int(math.Sqrt(float64(count)))
	flat := len(rows) == 1 || len(rows) == count
	switch {
	case count < MinSide*MinSide && stated == size{}:
		return size{}, errors.New("there are too few tiles; write numbers, with 0 for the gap and / between rows")
	case flat && stated != size{}:
		return stated, nil
	case flat && count == likely.places():
		return likely, nil
	case flat && count == side*side:
		return size{side, side}, nil
	case flat:
		return size{}, fmt.Errorf("%d tiles make no square; put / between the rows, or add the size, as in 4x3", count)
	}
	shape := size{len(rows[0]), len(rows)}
	for i, row := range rows {
		if len(row) != shape.width {
			return size{}, fmt.Errorf("row %d has %d tiles, but row 1 has %d", i+1, len(row), shape.width)
		}
	}
	if stated != (size{}) && stated != shape {
		return size{}, fmt.Errorf("the rows make %dx%d, not %dx%d", shape.width, shape.height, stated.width, stated.height)
	}
	return shape, nil
}
