package crossgame

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/sheet"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

const (
	defaultSheetPuzzles = 6
	maxSheetPuzzles     = 500
)

var sheetWords = []string{"count=", "letter", "a4", "replace"}

func worksheetVerb() *repl.Verb {
	return &repl.Verb{
		Name: "worksheet", Group: repl.Classroom, MinArgs: 1, MaxArgs: interp.Many,
		Usage:   []string{"worksheet FILE.pdf [count=N] [letter] [replace] [as for new]"},
		Summary: "Print Cross Numbers puzzles, with their answers, to a PDF",
		Help: fmt.Sprintf("It takes any options of new. count is %d unless you say otherwise, and at most %d. The paper is A4, or letter on request.\n",
			defaultSheetPuzzles, maxSheetPuzzles) +
			"Each puzzle carries the new line that rebuilds it, so you can put it on the projector and step through its hints. " +
			"With seed=year7, number 17 has the seed year7-17. The answers start on a page of their own.",
		Examples: []string{"worksheet year7.pdf count=30 3 1..9 distinct hard seed=year7", "worksheet bits.pdf 3 0..7 bin ops=&|^ easy letter"},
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
	replace := c.CutReplace()
	name, count, paper := c.Args[0], defaultSheetPuzzles, sheet.A4
	if !strings.EqualFold(filepath.Ext(name), ".pdf") {
		return fmt.Errorf("worksheet first takes a file name that ends in .pdf, not %q", name)
	}
	var words []string
	for _, word := range interp.SplitCommas(c.Args[1:]) {
		if value, found := interp.Option(word, "count"); found {
			if count, _ = strconv.Atoi(value); count < 1 || count > maxSheetPuzzles {
				return fmt.Errorf("count is 1 to %d, not %q", maxSheetPuzzles, value)
			}
		} else if named, found := sheet.PaperNamed(word); found {
			paper = named
		} else {
			words = append(words, word)
		}
	}
	o, err := readOptions(c, words, "worksheet", sheetWords...)
	if err == nil {
		err = cmp.Or(sheet.CheckPrintable(o.Seed), c.CheckWritable(name, replace))
	}
	if err != nil {
		return err
	}
	games, err := dealMany(c, o, count)
	if err != nil {
		return err
	}
	puzzles := make([]sheet.Puzzle, count)
	offGrade := 0
	for i, g := range games {
		puzzles[i] = sheet.Puzzle{Question: g.draw(view.Status{State: view.Playing}), Answer: g.draw(view.Status{State: view.Revealed})}
		if g.Grade != o.Grade {
			offGrade++
		}
	}
	pdf, err := sheet.Draw(puzzles, task(games[0].Puzzle), paper)
	if err != nil {
		return err
	}
	c.Say("Wrote %s to %s: %s, then %d of answers.", view.Count(count, "puzzle"), name, view.Count(pdf.QuestionPages, "page"), pdf.AnswerPages)
	if offGrade > 0 {
		c.Say("No %s puzzle was found for %d of them, which carry the nearest grade.", o.Grade, offGrade)
	}
	return c.WriteFile(name, pdf.Bytes, replace)
}

// dealMany makes puzzles on every core. The i-th has the seed SEED-i.
func dealMany(c *repl.Call, o options.Options, count int) ([]*game, error) {
	if _, err := saves.ParseSeed(fmt.Sprintf("%s-%d", o.Seed, count)); err != nil {
		return nil, fmt.Errorf("the seed leaves no room for the puzzle's number: %w", err)
	}
	games := make([]*game, count)
	dealers, ctx := errgroup.WithContext(c.Context)
	dealers.SetLimit(runtime.GOMAXPROCS(0))
	var reporting sync.Mutex
	made := 0
	for i := range games {
		numbered := o
		numbered.Seed = fmt.Sprintf("%s-%d", o.Seed, i+1)
		dealers.Go(func() (err error) {
			if err := ctx.Err(); err != nil {
				return err
			}
			games[i], err = deal(ctx, numbered, nil)
			reporting.Lock()
			defer reporting.Unlock()
			made++
			c.Caller.Progress("making puzzles", float64(made)/float64(count))
			return err
		})
	}
	return games, dealers.Wait()
}

// task puts the rules in a sentence for a pupil who has no help at hand, and then names any unusual signs.
func task(p *cross.Puzzle) string {
	r := p.Rules
	numbers, repeats, order := "numbers", "each as often as you like", "in the order written"
	if r.Base() != 10 {
		numbers = cross.BaseName(r.Base()) + " numbers"
	}
	if p.Distinct {
		repeats = "none of them twice"
	}
	var meanings []string
	byBinding := map[int]string{}
	for _, op := range r.Operators() {
		if slices.Contains(r.Extras(), op) {
			meanings = append(meanings, fmt.Sprintf("%s is “%s”", op.Symbol, op.Name))
		}
		if !op.Unary {
			byBinding[-r.Binding(op)] += " " + op.Symbol
		}
	}
	if len(byBinding) > 1 {
		var tiers []string
		for _, binding := range slices.Sorted(maps.Keys(byBinding)) {
			tiers = append(tiers, byBinding[binding])
		}
		order = "with first" + strings.Join(tiers, " and then")
	}
	if r.Modulus() != 0 {
		order += ", every step mod " + describeModulus(r)
	}
	text := fmt.Sprintf("Fill the empty squares with the %s %s, %s, so that every row and column reaches its target, worked %s.",
		numbers, describeRange(p), repeats, order)
	if len(meanings) > 0 {
		text += " The sign " + view.List(meanings, "and") + "."
	}
	return text
}
