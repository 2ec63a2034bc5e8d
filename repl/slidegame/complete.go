package slidegame

import (
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/slide"
	"crosslide/slide/picture"
)

func completeMode(c *repl.Call, word string) []string {
	switch {
	case len(c.Args) == 0:
		return []string{numericMode, pictureMode}
	case strings.EqualFold(c.Args[len(c.Args)-1], pictureMode):
		return append(picture.Names(), c.Paths(word, ".png", ".jpg", ".jpeg", ".gif", ".webp")...)
	}
	return nil
}

func completeSlide(c *repl.Call, word string) []string {
	if len(c.Args) == 0 {
		return append(completeMoves(c, nil, false), "new", "from", "gap")
	}
	switch strings.ToLower(c.Args[0]) {
	case "new":
		names := completeMode(c, word)
		if names != nil {
			return names
		}
		return append(completeGoal(word), slide.Easy, slide.Medium, numericMode, pictureMode, "seed=")
	case "from":
		if len(c.Args) == 1 {
			return append(completeGoal(word), c.Paths(word)...)
		}
		return completeGoal(word)
	case "gap":
		return completeMoves(c, c.Args[1:], true)
	}
	return completeMoves(c, c.Args, false)
}

// completeGoal offers goal=, and then the names that can follow it.
func completeGoal(word string) []string {
	if !strings.Contains(word, "=") {
		return []string{"goal="}
	}
	return interp.Prefixed("goal=", slide.GoalNames)
}

// completeMoves offers the moves that can be made after those typed so far.
func completeMoves(c *repl.Call, typed []string, byGap bool) []string {
	g, open := repl.Peek[*game](c)
	steps, err := readSteps(typed)
	if !open || err != nil {
		return nil
	}
	moves, err := g.Board.Plan(steps, byGap)
	if err != nil {
		return nil
	}
	board, _ := g.Board.After(moves)
	var words []string
	if !byGap {
		words = strings.Fields(slide.JoinTiles(board.Movable(), " "))
	}
	for _, d := range slide.Directions {
		if _, err := board.Plan([]slide.Step{{Direction: d, Count: 1}}, byGap); err == nil {
			words = append(words, d.String())
		}
	}
	return words
}
