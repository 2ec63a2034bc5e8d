package slidegame

import (
	"errors"
	"fmt"
	"strings"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
	"crosslide/slide/solve"
)

// body is a game's own part of its save.
type body struct {
	Start   []string `yaml:"start"`
	Seed    string   `yaml:"seed,omitempty"`
	Picture string   `yaml:"picture,omitempty"` // a built-in one, unless the save holds an image
	// The plan is kept so that hints still end when each comes from a new shell.
	Plan     *planBody `yaml:"plan,omitempty"`
	Shortest *int      `yaml:"shortest,omitempty"`
}

type planBody struct {
	From     []string `yaml:"from"`
	Moves    string   `yaml:"moves"`
	Shortest bool     `yaml:"shortest"`
}

func (g *game) Record() saves.Game {
	b := body{Start: g.Start.Rows(), Seed: g.seed, Shortest: g.shortest.Load()}
	if g.planStart.Tiles != nil {
		b.Plan = &planBody{g.planStart.Rows(), slide.Letters(g.plan.Moves), g.plan.Shortest}
	}
	record := saves.Game{Board: g.Board.Rows()}
	if g.picture != nil {
		b.Picture, record.Picture = g.picture.Name(), g.picture.Data()
	}
	record.Title, record.Progress, record.Body = g.title, view.Count(g.Moves, "move"), b
	return record
}

func (d dealer) load(file *saves.File) (repl.Game, saves.Game, error) {
	record, b, err := saves.Decode[body](file)
	if err != nil {
		return nil, record, err
	}
	g, err := d.restore(b, record.Picture)
	if err != nil {
		return nil, record, fmt.Errorf("it is inconsistent: %w", err)
	}
	return g, record, nil
}

func (d dealer) restore(b body, imageData []byte) (*game, error) {
	start, err := slide.ParsePosition(strings.Join(b.Start, "/"))
	if err != nil {
		return nil, err
	}
	if _, err := saves.ParseSeed(b.Seed); err != nil && b.Seed != "" {
		return nil, err
	}
	image, builtin := picture.Builtin(b.Picture)
	if len(imageData) > 0 {
		if image, err = picture.Kept(b.Picture, imageData); err != nil {
			return nil, fmt.Errorf("its picture cannot be read: %w", err)
		}
	} else if b.Picture != "" && !builtin {
		return nil, fmt.Errorf("it lacks its picture, %s", b.Picture)
	}
	g := d.newGame(start, b.Seed, image)
	g.shortest.Store(b.Shortest)
	if b.Plan != nil {
		return g, g.restorePlan(*b.Plan)
	}
	return g, nil
}

func (g *game) restorePlan(b planBody) error {
	from, err := slide.ParsePosition(strings.Join(b.From, "/"))
	var moves []slide.Direction
	if err == nil && b.Moves != "" {
		moves, err = from.Follow(b.Moves)
	}
	if err == nil && from.Width == g.Start.Width && from.Height == g.Start.Height {
		if end, _ := from.After(moves); end.Solved() {
			g.adopt(from, solve.Solution{Moves: moves, Shortest: b.Shortest})
			return nil
		}
	}
	return errors.New("its plan does not solve its board")
}
