package crossgame

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/play"
	"crosslide/cross/typed"
	"crosslide/repl"
	"crosslide/saves"
)

// body is a game's own part of its save.
type body struct {
	Puzzle []string `yaml:"puzzle"` // the typed form
	Grade  string   `yaml:"grade"`
	Unique bool     `yaml:"unique"`
	Seed   string   `yaml:"seed,omitempty"`
	Asked  string   `yaml:"asked,omitempty"`
	Check  bool     `yaml:"check"`
	// Answer spares a load the search. It is in base64 only so that a glance at the file spoils nothing.
	Answer []string `yaml:"answer"`
}

func (g *game) Record() saves.Game {
	b := body{Puzzle: typed.Write(g.Puzzle), Grade: g.Grade.String(), Unique: g.Unique, Seed: g.seed, Check: g.flagging}
	if g.seed != "" {
		b.Asked = g.asked.String()
	}
	for row := range slices.Chunk(g.Solution, g.Puzzle.Width) {
		b.Answer = append(b.Answer, base64.StdEncoding.EncodeToString([]byte(strings.Trim(fmt.Sprint(row), "[]"))))
	}
	blanks := g.Puzzle.Givens.Blanks()
	record := saves.Game{Body: b}
	record.Title, record.Progress = g.title(), fmt.Sprintf("%d of %d filled", blanks-g.Grid().Blanks(), blanks)
	for row := range slices.Chunk(g.Grid(), g.Puzzle.Width) {
		record.Board = append(record.Board, g.formatAll(row))
	}
	return record
}

func load(file *saves.File) (repl.Game, saves.Game, error) {
	record, b, err := saves.Decode[body](file)
	if err != nil {
		return nil, record, err
	}
	g, err := b.game()
	if err != nil {
		return nil, record, fmt.Errorf("it is inconsistent: %w", err)
	}
	return g, record, nil
}

func (b body) game() (*game, error) {
	puzzle, _, err := typed.Read(strings.Join(b.Puzzle, "\n"), nil)
	if err != nil {
		return nil, fmt.Errorf("its puzzle cannot be read: %w", err)
	}
	deal := play.Deal{Puzzle: puzzle, Unique: b.Unique, Grade: cross.GradeNamed(b.Grade)}
	for _, row := range b.Answer {
		text, _ := base64.StdEncoding.DecodeString(row) // what is lost here is missed below
		for word := range strings.FieldsSeq(string(text)) {
			if n, err := cross.ParseNumber(word, 10); err == nil && puzzle.Range.Holds(n) {
				deal.Solution = append(deal.Solution, int(n))
			}
		}
	}
	if len(deal.Solution) != len(puzzle.Givens) || !puzzle.SolvedBy(deal.Solution) || puzzle.Givens.Full() {
		return nil, errors.New("its answer does not solve its puzzle")
	}
	g := &game{Game: play.New(deal), seed: b.Seed, asked: cross.GradeNamed(b.Asked), flagging: b.Check}
	if _, err := saves.ParseSeed(b.Seed); deal.Grade == 0 || b.Seed != "" && (err != nil || g.asked == 0) {
		return nil, errors.New("its grade or seed makes no sense")
	}
	return g, nil
}
