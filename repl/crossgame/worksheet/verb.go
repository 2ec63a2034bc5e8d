package worksheet

import (
	"context"
	"fmt"
	"slices"

	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

// Verb returns the row of worksheet in the verb table.
func Verb(dealer Dealer) *repl.Verb {
	return &repl.Verb{
		Name: "worksheet", Group: repl.Classroom, MinArgs: 1, MaxArgs: interp.Many,
		Usage:   []string{"worksheet FILE.pdf [option...] [as for new]", "worksheet FILE.pdf this [option...]"},
		Summary: "Print Cross Numbers puzzles, with their answers, to a PDF",
		Help: fmt.Sprintf(`It takes any options of new, and these. Several grades make a sheet that rises.
  level=5            puzzles of that level, in place of options (help level)
  count=N            how many puzzles: %d unless you say, %d at most
  title="Week 2"     heads the puzzles and the answers
  answers=FILE.pdf   puts the answers in a file of their own
  perpage=1 or 2     large print, with so many puzzles on a page
  worked             prints the working of each answer
  plain              leaves the grade and the new line off the pupils' pages
  this               prints the open puzzle, which is then practice for you
  letter             that paper, in place of A4
  replace            writes over a file that exists
Each puzzle carries the new line that rebuilds it, so you can put it on the projector and step through its hints. With seed=year7, number 17 has the seed year7-17, to which a level may add letters. No puzzle appears twice.`,
			defaultCount, maxCount),
		Examples: []string{
			"worksheet year7.pdf count=30 3 1..9 distinct hard seed=year7",
			`worksheet mix.pdf easy medium hard title="Week 2" answers=key.pdf worked`,
			"worksheet tables.pdf level=5",
			"worksheet bits.pdf 3 0..7 bin ops=&|^ easy letter",
		},
		Complete: repl.PathThen(slices.Concat(ownWords, options.New.Vocabulary()), ".pdf"),
		Run:      func(c *repl.Call) error { return run(c, dealer) },
	}
}

func run(c *repl.Call, dealer Dealer) error {
	r, err := readRequest(c)
	if err != nil {
		return err
	}
	puzzles, err := r.puzzles(c, dealer)
	if err == nil {
		err = checkPrintable("seed", puzzles[0].Asked.Seed)
	}
	if err != nil {
		return err
	}
	s := r.sheet
	s.puzzles = make([]answered, len(puzzles))
	err = c.OnEveryCore("working the answers out", len(puzzles), func(ctx context.Context, i int) (err error) {
		s.puzzles[i], err = workOut(ctx, puzzles[i], s.worked)
		return err
	})
	if err != nil {
		return err
	}
	pdf, err := s.print()
	if err != nil {
		return err
	}
	wrote := fmt.Sprintf("Wrote %s to %s: %s", view.Count(len(puzzles), "puzzle"), r.file, view.Count(pdf.questionPages, "page"))
	if s.answersFile == "" {
		c.Say("%s, then %d of answers.", wrote, pdf.answerPages)
	} else {
		c.Say("%s. The answers are in %s: %s.", wrote, s.answersFile, view.Count(pdf.answerPages, "page"))
		if err := c.WriteFile(s.answersFile, pdf.answers, r.replace); err != nil {
			return err
		}
	}
	if s.perPage > 0 && pdf.numberSize < largePrint {
		c.Say("These puzzles are too big for large print: their numbers are only %d point.", int(pdf.numberSize/point))
	}
	r.set.sayShortfall(c, puzzles)
	c.Puzzles = puzzlesJSON(s.puzzles)
	return c.WriteFile(r.file, pdf.file, r.replace)
}

// puzzles returns the puzzles to print.
func (r *request) puzzles(c *repl.Call, dealer Dealer) ([]*Dealt, error) {
	if !r.this {
		return r.set.deal(c, dealer, "worksheet", ownWords)
	}
	c.HideBoard, c.Effect.ShowsAnswer = true, true
	open, err := dealer.Open(c)
	return []*Dealt{open}, err
}

// puzzleJSON is an entry of the reply's list of puzzles.
type puzzleJSON struct {
	Number  int    `json:"number"`
	Rebuild string `json:"rebuild,omitempty"`
	crossboard.PuzzleJSON
	Cells   [][]*int `json:"cells"`
	Answer  [][]*int `json:"answer,omitempty"`
	Working []string `json:"working,omitempty"`
}

// listed returns a puzzle's entry, without its answer.
func (d *Dealt) listed(number int) puzzleJSON {
	return puzzleJSON{Number: number, Rebuild: d.Board.Rebuild, PuzzleJSON: d.Board.PuzzleJSON(), Cells: d.Board.Cells()}
}

func puzzlesJSON(puzzles []answered) []puzzleJSON {
	objects := make([]puzzleJSON, len(puzzles))
	for i, p := range puzzles {
		objects[i] = p.listed(i + 1)
		objects[i].Answer = p.answer.Cells()
		for _, step := range p.steps {
			objects[i].Working = append(append(objects[i].Working, step.finding), step.working...)
		}
	}
	return objects
}
