package coach

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/slide"
)

// Each text comes in two wordings. Where the tiles show no numbers, the step's tile is "the marked piece",
// and whoever draws the board marks it and its place.

// Title names a stage within a sentence.
func (s Stage) Title(numbered bool) string {
	return map[Stage]string{
		OneTile: "moving one " + noun(numbered), RowEnd: "the end of a row", LastRows: "the last two rows",
		LastThree: "the last three " + noun(numbered) + "s", Shortcut: "the last few moves",
	}[s]
}

// sides names the neighbour that a tile goes to in each direction, as in "under the 3".
var sides = map[slide.Direction]string{slide.Up: "above", slide.Down: "under", slide.Left: "to the left of", slide.Right: "to the right of"}

// behind names the side of the line that is still to do.
func (s Step) behind() string {
	return sides[map[int]slide.Direction{-s.Board.Width: slide.Up, s.Board.Width: slide.Down, -1: slide.Left, 1: slide.Right}[s.line.inward]]
}

func (s Step) name(tile int, numbered bool) string {
	switch {
	case numbered:
		return fmt.Sprint("the ", tile)
	case tile == s.Tile:
		return "the marked piece"
	}
	return "its partner"
}

// Aim names the line and the task, as in "Top row: park the 3 in the corner."
func (s Step) Aim(numbered bool) string {
	tile := s.name(s.Tile, numbered)
	switch {
	case s.Stage == Shortcut:
		return fmt.Sprintf("Shortcut: %d moves finish the puzzle, and %s gets home first.", len(s.Moves), tile)
	case s.Stage == LastThree:
		return fmt.Sprintf("Last three %ss: slide them round their square until they are home.", noun(numbered))
	}
	name := s.line.name
	if s.Stage == LastRows && s.Board.Height > slide.MinSide {
		name = "Last two rows, " + strings.ToLower(name)
	}
	return name + ": " + s.describeTask(numbered) + "."
}

func (s Step) describeTask(numbered bool) string {
	first, second := s.name(s.first, numbered), s.name(s.second, numbered)
	switch s.task {
	case release:
		if s.Board.Place(s.first) == s.Board.Home(s.second) {
			return fmt.Sprintf("%s is trapped. Take it out of the way, and let %s go", second, first)
		}
		return fmt.Sprintf("take %s out of the way, or parking %s could trap it", second, first)
	case park:
		words := fmt.Sprintf("park %s in %s's place", first, second)
		if s.Place == s.Board.Width-1 {
			words = fmt.Sprintf("park %s in the corner", first)
		}
		if s.Board.Place(s.first) == s.Board.Home(s.first) {
			words += fmt.Sprintf(", or %s cannot get in", second)
		}
		return words
	case lineUp:
		return fmt.Sprintf("put %s %s %s, which stays parked", second, s.behind(), first)
	case lead:
		return fmt.Sprintf("slide %s home, so that %s can follow", first, second)
	case follow:
		return fmt.Sprintf("slide %s home after %s", second, first)
	}
	return fmt.Sprintf("bring %s home", s.name(s.Tile, numbered))
}

// Journey says where the step's tile is, and where it must go.
func (s Step) Journey(numbered bool) string {
	at := func(place int) string {
		return fmt.Sprintf("row %d, column %d", place/s.Board.Width+1, place%s.Board.Width+1)
	}
	return fmt.Sprintf("Take %s from %s to %s.", s.name(s.Tile, numbered), at(s.Board.Place(s.Tile)), at(s.Place))
}

// Means says how the next move serves the aim. It is empty in the last two stages, whose aim says it all.
func (s Step) Means(numbered bool) string {
	_, tiles := s.Board.After(s.Moves)
	next := slices.Index(tiles, s.Tile)
	switch {
	case s.task == finish:
		return ""
	case next == 0:
		return "The gap is in front of it."
	}
	return fmt.Sprintf("First walk the gap round %s %s.", sides[s.Moves[next]], s.name(s.Tile, numbered))
}

func noun(numbered bool) string {
	if numbered {
		return "tile"
	}
	return "piece"
}
