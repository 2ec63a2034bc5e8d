package slide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Step is a move as it is typed: a tile, or else Count moves in a Direction.
type Step struct {
	Tile      int
	Direction Direction
	Count     int
}

// ParseSteps reads a word: a tile (12), a direction (left), or letters with counts (RD2L).
func ParseSteps(word string) ([]Step, error) {
	if tile, err := strconv.Atoi(word); err == nil {
		return []Step{{Tile: tile}}, nil
	}
	for _, d := range Directions {
		if strings.EqualFold(word, d.String()) {
			return []Step{{Direction: d, Count: 1}}, nil
		}
	}
	var steps []Step
	for rest := strings.ToUpper(word); rest != "" || steps == nil; {
		step, after, ok := cutLetter(rest)
		if !ok {
			return nil, fmt.Errorf("%q is not a tile or a direction", word)
		}
		steps = append(steps, step)
		rest = after
	}
	return steps, nil
}

// cutLetter reads a direction's letter, and any count after it, from the start of text.
func cutLetter(text string) (step Step, rest string, ok bool) {
	if text == "" || !slices.Contains(Directions[:], Direction(text[0])) {
		return Step{}, "", false
	}
	step = Step{Direction: Direction(text[0]), Count: 1}
	rest = strings.TrimLeft(text[1:], "0123456789")
	digits := text[1 : len(text)-len(rest)]
	if digits != "" {
		step.Count, _ = strconv.Atoi(digits) // too large a count becomes the largest int, which no board allows
	}
	return step, rest, step.Count > 0
}

// Plan checks a whole list of steps, and returns the single moves that it stands for. It does not change b.
// With byGap the steps name the way that the gap goes, but the moves returned are still the tiles'.
func (b Board) Plan(steps []Step, byGap bool) ([]Direction, error) {
	b = b.Clone()
	var moves []Direction
	for i, step := range steps {
		made, err := b.take(step, byGap)
		if err != nil && len(steps) > 1 {
			err = fmt.Errorf("nothing was moved, because at step %d %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
		moves = append(moves, made...)
	}
	return moves, nil
}

// take takes a step in place, and returns its single moves.
func (b Board) take(step Step, byGap bool) ([]Direction, error) {
	d, count := step.Direction, step.Count
	switch {
	case d == 0 && byGap:
		return nil, fmt.Errorf("%d is a tile, but the gap takes directions", step.Tile)
	case d == 0 && (step.Tile < 1 || step.Tile >= len(b.Tiles)):
		return nil, fmt.Errorf("there is no tile %d; %s", step.Tile, b.movableAdvice())
	case d == 0:
		if d, count = b.Push(step.Tile); count == 0 {
			return nil, fmt.Errorf("tile %d is not in the gap's row or column; %s", step.Tile, b.movableAdvice())
		}
	case byGap:
		d = d.Opposite()
	}
	for made := range count {
		switch _, ok := b.Move(d); {
		case !ok && byGap:
			return nil, fmt.Errorf("the gap would go %s off the board", step.Direction)
		case !ok && made == 0:
			return nil, fmt.Errorf("no tile can move %s; %s", d, b.movableAdvice())
		case !ok:
			return nil, fmt.Errorf("only %d can move %s, not %d", made, d, count)
		}
	}
	return slices.Repeat([]Direction{d}, count), nil
}

func (b Board) movableAdvice() string {
	return "these tiles can move: " + JoinTiles(b.Movable(), ", ")
}

// JoinTiles writes the numbers of tiles with a separator between them.
func JoinTiles(tiles []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(tiles), "[]"), " ", separator)
}

// Letters writes moves in the short form that ParseSteps reads, as RD2L.
func Letters(moves []Direction) string {
	var text []byte
	for rest := string(moves); rest != ""; {
		after := strings.TrimLeft(rest, rest[:1])
		text = append(text, rest[0])
		if run := len(rest) - len(after); run > 1 {
			text = strconv.AppendInt(text, int64(run), 10)
		}
		rest = after
	}
	return string(text)
}

// TileLetters writes one capital letter for each move: the way that the tile goes.
func TileLetters(moves []Direction) string { return string(moves) }

// GapLetters writes one small letter for each move: the way that the gap goes, as online judges want it.
func GapLetters(moves []Direction) string {
	letters := make([]byte, len(moves))
	for i, d := range moves {
		letters[i] = d.Opposite().String()[0]
	}
	return string(letters)
}

// Follow reads what Letters wrote, and checks that the moves can be made from b.
func (b Board) Follow(letters string) ([]Direction, error) {
	steps, err := ParseSteps(letters)
	if err != nil {
		return nil, err
	}
	return b.Plan(steps, false)
}

// After returns the board that legal moves lead to, and the tile that each one moves.
func (b Board) After(moves []Direction) (Board, []int) {
	b = b.Clone()
	tiles := make([]int, len(moves))
	for i, d := range moves {
		tiles[i], _ = b.Move(d)
	}
	return b, tiles
}

// SolvedBy reports whether legal moves end at the goal.
func (b Board) SolvedBy(moves []Direction) bool {
	end, _ := b.After(moves)
	return end.Solved()
}
