package slidegame

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/coach"
	"crosslide/slide/picture"
	"crosslide/slide/solve"
)

// body is a game's own part of its save.
type body struct {
	Start   []string `yaml:"start"`
	Goal    []string `yaml:"goal,omitempty"` // left out for the usual goal
	Seed    string   `yaml:"seed,omitempty"`
	Grade   string   `yaml:"grade,omitempty"`
	Picture string   `yaml:"picture,omitempty"` // a built-in one, unless the save holds an image
	File    string   `yaml:"file,omitempty"`    // the image's file as it was typed, if that is not just its name
	// The plan is saved so that hints keep to it even if the program is restarted between them.
	Plan     *planBody `yaml:"plan,omitempty"`
	Shortest *int      `yaml:"shortest,omitempty"`
	Nudged   string    `yaml:"nudged,omitempty"`

	Helped map[coach.Stage]int `yaml:"helped,omitempty"`
}

type planBody struct {
	From     []string `yaml:"from"`
	Moves    string   `yaml:"moves"`
	Shortest bool     `yaml:"shortest"`
}

func (g *game) Record(audience saves.Audience) saves.Game {
	b := body{Start: g.Start.Rows(), Seed: g.seed, Grade: g.grade, Shortest: g.shortest.Load(), Nudged: g.nudged, Helped: maps.Clone(g.helped)}
	if g.Start.Goal != nil {
		b.Goal = g.Start.AtGoal().Rows()
	}
	if g.planStart.Tiles != nil {
		b.Plan = &planBody{g.planStart.Rows(), slide.Letters(g.plan.Moves), g.plan.Shortest}
	}
	record := saves.Game{Board: g.Board.Rows()}
	if g.picture != nil {
		record.Picture = g.picture.Data()
		b.Picture = g.picture.Name()
		if g.picture.word != b.Picture && audience == saves.ForPlayer {
			b.File = g.picture.word
		}
	}
	record.Title = g.title
	record.Progress = view.Count(g.Moves, "move")
	record.Body = b
	return record
}

func (f factory) restore(b body, imageData []byte) (*game, error) {
	start, err := b.position(b.Start)
	if err != nil {
		return nil, err
	}
	if _, err := saves.ParseSeed(b.Seed); err != nil && b.Seed != "" {
		return nil, err
	}
	if b.Grade != "" && !slices.Contains(slide.Grades, b.Grade) {
		return nil, fmt.Errorf("%q is no grade", b.Grade)
	}
	art, err := b.artwork(imageData)
	if err != nil {
		return nil, err
	}
	g := f.newGame(start, b.Grade, b.Seed, art)
	g.shortest.Store(b.Shortest)
	g.nudged = b.Nudged
	maps.Copy(g.helped, b.Helped)
	if b.Plan != nil {
		return g, g.restorePlan(b)
	}
	return g, nil
}

// position reads saved rows as a board with the save's goal.
func (b body) position(rows []string) (slide.Board, error) {
	return slide.ParsePosition(strings.Join(rows, "/") + "\ngoal=" + cmp.Or(strings.Join(b.Goal, "/"), slide.Usual))
}

// artwork returns the save's picture, or nil in the numeric version.
func (b body) artwork(imageData []byte) (*artwork, error) {
	if len(imageData) > 0 {
		own, err := picture.Kept(b.Picture, imageData)
		if err != nil {
			return nil, fmt.Errorf("its picture cannot be read: %w", err)
		}
		return &artwork{own, cmp.Or(b.File, b.Picture)}, nil
	}
	if builtin, found := picture.Builtin(b.Picture); found {
		return &artwork{builtin, builtin.Name()}, nil
	}
	if b.Picture != "" {
		return nil, fmt.Errorf("it lacks its picture, %s", b.Picture)
	}
	return nil, nil
}

func (g *game) restorePlan(b body) error {
	from, err := b.position(b.Plan.From)
	var moves []slide.Direction
	if err == nil && b.Plan.Moves != "" {
		moves, err = from.Follow(b.Plan.Moves)
	}
	if err != nil || from.Size() != g.Start.Size() || !from.SolvedBy(moves) {
		return errors.New("its plan does not solve its board")
	}
	g.setPlan(from, solve.Solution{Moves: moves, Shortest: b.Plan.Shortest})
	return nil
}
