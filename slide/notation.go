package slide

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Step is a move as typed: a tile, or else Count moves in a Direction.
type Step struct {
	Tile      int
	Direction Direction
	Count     int
}

var errNotAMove = errors.New("is not a tile or a direction")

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
		if rest == "" || !slices.Contains(Directions[:], Direction(rest[0])) {
			return nil, fmt.Errorf("%q %w", word, errNotAMove)
		}
		step, after := Step{Direction: Direction(rest[0]), Count: 1}, strings.TrimLeft(rest[1:], "0123456789")
		if digits := rest[1 : len(rest)-len(after)]; digits != "" {
			if step.Count, _ = strconv.Atoi(digits); step.Count == 0 {
				return nil, fmt.Errorf("%q %w", word, errNotAMove)
			}
		}
		steps, rest = append(steps, step), after
	}
	return steps, nil
}

// Plan checks a list of steps whole, and returns its single moves. It does not change b.
func (b Board) Plan(steps []Step) ([]Direction, error) {
	b = b.Clone()
	var moves []Direction
	for i, step := range steps {
		made, err := b.take(step)
		if err != nil && len(steps) > 1 {
			return nil, fmt.Errorf("nothing was moved, because at step %d %w", i+1, err)
		} else if err != nil {
			return nil, err
		}
		moves = append(moves, made...)
	}
	return moves, nil
}

func (b Board) take(step Step) ([]Direction, error) {
	d, count := step.Direction, step.Count
	if d == 0 {
		if step.Tile < 1 || step.Tile >= len(b.Tiles) {
			return nil, fmt.Errorf("there is no tile %d; %s", step.Tile, b.wayOut())
		}
		if d, count = b.Push(step.Tile); count == 0 {
			return nil, fmt.Errorf("tile %d is not in the gap's row or column; %s", step.Tile, b.wayOut())
		}
	}
	for made := range count {
		if _, ok := b.Move(d); !ok && made == 0 {
			return nil, fmt.Errorf("no tile can move %s; %s", d, b.wayOut())
		} else if !ok {
			return nil, fmt.Errorf("only %d can move %s, not %d", made, d, count)
		}
	}
	return slices.Repeat([]Direction{d}, count), nil
}

func (b Board) wayOut() string {
	return "these tiles can move: " + joinTiles(b.Movable(), ", ")
}

func joinTiles(tiles []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(tiles), "[]"), " ", separator)
}

// Letters writes moves in the short form that ParseSteps reads, as RD2L.
func Letters(moves []Direction) string {
	var text []byte
	for len(moves) > 0 {
		run := 1
		for run < len(moves) && moves[run] == moves[0] {
			run++
		}
		if text = append(text, byte(moves[0])); run > 1 {
			text = strconv.AppendInt(text, int64(run), 10)
		}
		moves = moves[run:]
	}
	return string(text)
}

// Follow reads what Letters wrote, and checks that the moves can be made from b.
func (b Board) Follow(letters string) ([]Direction, error) {
	steps, err := ParseSteps(letters)
	if err != nil {
		return nil, err
	}
	return b.Plan(steps)
}

// After returns the board that legal moves lead to, and the tile that each one moves.
func (b Board) After(moves []Direction) (Board, []int) {
	b, tiles := b.Clone(), make([]int, len(moves))
	for i, d := range moves {
		tiles[i], _ = b.Move(d)
	}
	return b, tiles
}
