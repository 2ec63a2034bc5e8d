package crossgame

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/saves"
)

// body is a game's own part of its save.
type body struct {
	Puzzle  []string `yaml:"puzzle"` // as export writes it
	Grade   string   `yaml:"grade"`
	Unique  bool     `yaml:"unique"`
	Seed    string   `yaml:"seed,omitempty"`
	Asked   string   `yaml:"asked,omitempty"`   // the words of new that go with the seed; format 1 has only the grade
	Redeals bool     `yaml:"redeals,omitempty"` // those words and the seed are known to give this puzzle
	Level   int      `yaml:"level,omitempty"`   // of the ladder, if it was dealt for one
	Check   bool     `yaml:"check"`
	// Answer spares a load the search. It is in base64 only so that a glance at the file spoils nothing.
	// A handout has none.
	Answer []string       `yaml:"answer,omitempty"`
	Nudged []int          `yaml:"nudged,flow,omitempty"` // squares, counted from 0 in reading order
	Why    []questionBody `yaml:"why,omitempty"`
	Remark string         `yaml:"remark,omitempty"`
}

func (g *game) Record(audience saves.Audience) saves.Game {
	b := body{Puzzle: exact.Write(g.Puzzle), Grade: g.Grade.String(), Unique: g.Unique, Seed: g.asked.Seed, Level: g.level, Check: g.flagging}
	b.Nudged = g.nudged
	b.Why, b.Remark = g.recordQuestions(), g.remark
	if g.asked.Seed != "" {
		b.Asked = strings.Join(g.options().Words(), " ")
	}
	b.Redeals = g.line == lineTrue
	if audience == saves.ForPlayer || !g.AsDealt() {
		for row := range slices.Chunk(g.Solution, g.Puzzle.Width) {
			b.Answer = append(b.Answer, base64.StdEncoding.EncodeToString([]byte(formatIn(10, row))))
		}
	}
	blanks := g.Puzzle.Givens.Blanks()
	record := saves.Game{Body: b}
	record.Title = g.title()
	record.Progress = fmt.Sprintf("%d of %d filled", blanks-g.Grid().Blanks(), blanks)
	for row := range slices.Chunk(g.Grid(), g.Puzzle.Width) {
		record.Board = append(record.Board, g.formatAll(row))
	}
	return record
}

func restore(b body, _ []byte) (*game, error) {
	puzzle, err := exact.Read(b.Puzzle)
	if err != nil {
		return nil, fmt.Errorf("its puzzle cannot be read: %w", err)
	}
	deal := play.Deal{Puzzle: puzzle, Unique: b.Unique, Grade: cross.GradeNamed(b.Grade)}
	deal.Solution = decodeAnswer(b.Answer)
	if b.Answer == nil {
		solutions, _ := solve.Solutions(context.Background(), puzzle, puzzle.Givens, 1, nil) // Finding none is caught below.
		deal.Solution = slices.Concat(solutions...)
	}
	if len(deal.Solution) != len(puzzle.Givens) || !puzzle.SolvedBy(deal.Solution) || puzzle.Givens.Full() {
		return nil, errors.New("its answer does not solve its puzzle")
	}
	if deal.Grade == 0 {
		return nil, errSeedOrGrade
	}
	if !deal.Unique {
		deal.Grade = gradeIfSeveral // format 1 says expert
	}
	g := &game{Game: play.New(deal), level: b.Level, flagging: b.Check, nudged: b.Nudged, remark: b.Remark}
	g.restoreQuestions(b.Why)
	if b.Seed == "" {
		return g, nil
	}
	_, seedErr := saves.ParseSeed(b.Seed)
	g.asked, err = options.Of(puzzle).Override(strings.Fields(b.Asked))
	if seedErr != nil || err != nil || g.asked.Grade == 0 {
		return nil, errSeedOrGrade
	}
	g.asked.Seed = b.Seed
	if b.Redeals {
		g.line = lineTrue
	}
	g.asked, _ = g.asked.WithDefaults() // only to spell the signs as new does
	return g, nil
}

var errSeedOrGrade = errors.New("its grade or seed makes no sense")

// decodeAnswer reads the rows of an answer. It leaves out what it cannot read, so that a damaged
// answer is too short for its puzzle.
func decodeAnswer(rows []string) cross.Grid {
	var answer cross.Grid
	for _, row := range rows {
		text, _ := base64.StdEncoding.DecodeString(row)
		for word := range strings.FieldsSeq(string(text)) {
			n, err := strconv.ParseInt(word, 10, 32)
			if err == nil {
				answer = append(answer, int(n))
			} else if word == cross.FormatSquare(cross.Absent, 10) {
				answer = append(answer, cross.Absent)
			}
		}
	}
	return answer
}
