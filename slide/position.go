package slide

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// ParseSize reads 4 or 5x3, width first. found is false for a word that is no size at all.
func ParseSize(word string) (width, height int, found bool, err error) {
	across, down, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "*", "x").Replace(word), "x")
	if !both {
		down = across
	}
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if errors.Is(widthErr, strconv.ErrSyntax) || errors.Is(heightErr, strconv.ErrSyntax) {
		return 0, 0, false, nil
	}
	return width, height, true, CheckSize(width, height)
}

// Rows writes the board a row a string, with 0 for the gap.
func (b Board) Rows() []string {
	var rows []string
	for row := range slices.Chunk(b.Tiles, b.Width) {
		rows = append(rows, joinTiles(row, " "))
	}
	return rows
}

// ParsePosition reads tiles, in rows parted by / or as a flat list, and perhaps a size such as 4x3.
// It refuses a position that cannot be solved.
func ParsePosition(text string) (Board, error) {
	var b Board
	var rowLengths []int
	for row := range strings.SplitSeq(strings.ReplaceAll(text, ",", " "), "/") {
		before := len(b.Tiles)
		for word := range strings.FieldsSeq(row) {
			if err := b.readWord(word); err != nil {
				return Board{}, err
			}
		}
		if len(b.Tiles) > before {
			rowLengths = append(rowLengths, len(b.Tiles)-before)
		}
	}
	if err := b.takeShape(rowLengths); err != nil {
		return Board{}, err
	}
	for tile := range b.Tiles {
		if b.Place(tile) < 0 {
			return Board{}, fmt.Errorf("%d is missing; a %dx%d board has each of 1..%d once, and 0 for the gap", tile, b.Width, b.Height, len(b.Tiles)-1)
		}
	}
	if !b.Solvable() {
		return Board{}, errors.New("this position is unsolvable: its parity is wrong, and no move changes that; swap any two tiles to make it solvable")
	}
	return b, nil
}

func (b *Board) readWord(word string) error {
	if word == "_" || word == "." {
		word = "0"
	}
	if tile, err := strconv.Atoi(word); err == nil {
		b.Tiles = append(b.Tiles, tile)
		return nil
	}
	width, height, found, err := ParseSize(word)
	if !found {
		return fmt.Errorf("%q is not a tile; write numbers, with 0 for the gap and / between rows", word)
	}
	b.Width, b.Height = width, height
	return err
}

func (b *Board) takeShape(rowLengths []int) error {
	count := len(b.Tiles)
	width, height := b.Width, b.Height
	if len(rowLengths) > 1 {
		width, height = rowLengths[0], len(rowLengths)
		if odd := slices.IndexFunc(rowLengths, func(length int) bool { return length != width }); odd >= 0 {
			return fmt.Errorf("row %d has %d tiles, but row 1 has %d", odd+1, rowLengths[odd], width)
		}
	} else if width == 0 {
		width = int(math.Sqrt(float64(count)))
		if height = width; width*height != count {
			return fmt.Errorf("%d tiles make no square; put / between the rows, or add the size, as in 4x3", count)
		}
	}
	if b.Width != 0 && (b.Width != width || b.Height != height) {
		return fmt.Errorf("the rows make %dx%d, not %dx%d", width, height, b.Width, b.Height)
	}
	if width*height != count {
		return fmt.Errorf("a %dx%d board needs %d numbers, not %d", width, height, width*height, count)
	}
	b.Width, b.Height = width, height
	return CheckSize(width, height)
}
