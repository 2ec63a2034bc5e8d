package crossgame

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/crossgame/sheet"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func worksheetVerb() *repl.Verb {
	return &repl.Verb{
		Name: "worksheet", Group: repl.Classroom, MinArgs: 1, MaxArgs: interp.Many,
		Usage:   []string{"worksheet FILE.pdf [option...] [as for new]", "worksheet FILE.pdf this [option...]"},
		Summary: "Print Cross Numbers puzzles, with their answers, to a PDF",
		Help: fmt.Sprintf(`It takes any options of new, and these. Several grades make a sheet that rises.
  count=N            how many puzzles: %d unless you say, %d at most
  title="Week 2"     heads the puzzles and the answers
  answers=FILE.pdf   puts the answers in a file of their own
  worked             prints the working of each answer
  plain              leaves the grade and the new line off the pupils' pages
  this               prints the open puzzle, which is then practice for you
  letter             that paper, in place of A4
  replace            writes over a file that exists
Each puzzle carries the new line that rebuilds it, so you can put it on the projector and step through its hints. With seed=year7, number 17 has the seed year7-17. No puzzle appears twice.`,
			defaultSheetPuzzles, maxSheetPuzzles),
		Examples: []string{
			"worksheet year7.pdf count=30 3 1..9 distinct hard seed=year7",
			`worksheet mix.pdf easy medium hard title="Week 2" answers=key.pdf worked`,
			"worksheet bits.pdf 3 0..7 bin ops=&|^ easy letter",
		},
		Complete: func(c *repl.Call, word string) []string {
			if len(c.Args) == 0 {
				return c.Paths(word, ".pdf")
			}
			return slices.Concat(sheetWords, options.New.Vocabulary())
		},
		Run: worksheet,
	}
}

func worksheet(c *repl.Call) error {
	r, err := readSheetRequest(c)
	if err != nil {
		return err
	}
	games, err := r.games(c)
	if err != nil {
		return err
	}
	r.Task = task(games[0].Puzzle)
	r.Example = example(games)
	r.Puzzles = make([]sheet.Puzzle, len(games))
	err = onEveryCore(c, "working the answers out", len(games), func(ctx context.Context, i int) (err error) {
		r.Puzzles[i], err = games[i].forSheet(ctx, r.Worked)
		return err
	})
	if err != nil {
		return err
	}
	pdf, err := r.Draw()
	if err != nil {
		return err
	}
	r.report(c, games, pdf)
	if r.this {
		c.ShowsAnswer()
	}
	if r.AnswersApart {
		if err := c.WriteFile(r.answersFile, pdf.Answers, r.replace); err != nil {
			return err
		}
	}
	return c.WriteFile(r.file, pdf.Bytes, r.replace)
}

// games returns the games to print, each before its first move.
func (r *sheetRequest) games(c *repl.Call) ([]*game, error) {
	if r.this {
		open, found := repl.Front[*game](c)
		if !found {
			return nil, errNoPuzzle
		}
		c.HideBoard()
		return []*game{open.Again().(*game)}, sheet.CheckPrintable("seed", open.seed)
	}
	o, err := readOptions(c, r.newWords, "worksheet", sheetWords...)
	if err != nil {
		return nil, err
	}
	if err := sheet.CheckPrintable("seed", o.Seed); err != nil {
		return nil, err
	}
	if r.grades == nil {
		r.grades = []cross.Grade{o.Grade}
	}
	r.count = cmp.Or(r.count, defaultSheetPuzzles)
	return dealSheet(c, o, r.grades, r.count)
}

// forSheet returns the puzzle and its answer. If worked is set, it plays the game by hints to get their working.
func (g *game) forSheet(ctx context.Context, worked bool) (sheet.Puzzle, error) {
	puzzle := sheet.Puzzle{Question: g.draw(view.Status{State: view.Playing})}
	for worked && !g.Grid().Full() {
		hint, err := g.Answer(ctx, g.Ask(ctx, explain.Anywhere, nil))
		if err != nil {
			return puzzle, err
		}
		g.Make(play.Move{Action: play.Hint, Square: hint.Square, Values: []int{hint.Value}})
		puzzle.Steps = append(puzzle.Steps, sheet.Step{Finding: g.finding(hint) + ".", Working: hint.Working.Texts()})
	}
	if worked {
		g.Solution = g.Grid() // of several solutions, the one that the working reached
	}
	puzzle.Answer = g.draw(view.Status{State: view.Revealed})
	return puzzle, nil
}

// sheetPuzzleJSON is an entry of the reply's list of puzzles.
type sheetPuzzleJSON struct {
	Number  int    `json:"number"`
	Rebuild string `json:"rebuild,omitempty"`
	crossboard.PuzzleJSON
	Cells   [][]*int `json:"cells"`
	Answer  [][]*int `json:"answer"`
	Working []string `json:"working,omitempty"`
}

func (r *sheetRequest) report(c *repl.Call, games []*game, pdf sheet.PDF) {
	wrote := fmt.Sprintf("Wrote %s to %s: %s", view.Count(len(games), "puzzle"), r.file, view.Count(pdf.QuestionPages, "page"))
	if r.AnswersApart {
		c.Say("%s. The answers are in %s: %s.", wrote, r.answersFile, view.Count(pdf.AnswerPages, "page"))
	} else {
		c.Say("%s, then %d of answers.", wrote, pdf.AnswerPages)
	}
	if len(games) < r.count {
		c.Say("That is too few: you asked for %d, and no more different puzzles were found. A larger size or range gives more.", r.count)
	}
	offGrade := map[cross.Grade]int{}
	for _, g := range games {
		if g.Grade != g.asked.Grade {
			offGrade[g.asked.Grade]++
		}
	}
	for _, grade := range r.grades {
		if offGrade[grade] > 0 {
			c.Say("No %s puzzle was found for %d of them, which carry the nearest grade.", grade, offGrade[grade])
		}
	}
	objects := make([]sheetPuzzleJSON, len(r.Puzzles))
	for i, puzzle := range r.Puzzles {
		objects[i] = sheetPuzzleJSON{
			Number: i + 1, Rebuild: puzzle.Question.Rebuild, PuzzleJSON: puzzle.Question.PuzzleJSON(),
			Cells: puzzle.Question.Cells(), Answer: puzzle.Answer.Cells(),
		}
		for _, step := range puzzle.Steps {
			objects[i].Working = append(append(objects[i].Working, step.Finding), step.Working...)
		}
	}
	c.Reply.Set("puzzles", objects)
}
