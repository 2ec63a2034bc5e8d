package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// HomeworkVerb returns the row of homework in the verb table.
func HomeworkVerb(dealer Dealer) *repl.Verb {
	return &repl.Verb{
		Name: "homework", Group: repl.Classroom, MinArgs: 1, MaxArgs: interp.Many,
		Usage:   []string{"homework FILE.yaml [count=N] [title=T] [as for worksheet] [replace]"},
		Summary: "Write a set of Cross Numbers puzzles for pupils to load",
		Help: "It takes the words of worksheet, and the same words and seed give the same puzzles as on paper. The file holds no answers.\n" +
			"A pupil opens it with load, goes on with next, and hands in the whole set with save FILE. collect marks those files.",
		Examples: []string{`homework week3.yaml count=8 level=4 title="Week 3"`, "homework tables.yaml crossword easy seed=w4"},
		Complete: repl.PathThen(slices.Concat(setWords, options.New.Vocabulary()), saves.Endings...),
		Run:      func(c *repl.Call) error { return setHomework(c, dealer) },
	}
}

func setHomework(c *repl.Call, dealer Dealer) error {
	replace := c.CutReplace()
	file := c.Args[0]
	if !slices.Contains(saves.Endings, strings.ToLower(filepath.Ext(file))) {
		return fmt.Errorf("homework first takes a file name that ends in .yaml, not %q", file)
	}
	// The words that say how to print are allowed, so that one line serves for both verbs.
	var paper request
	s, err := readSet(c.Args[1:], paper.take)
	if err != nil {
		return err
	}
	if paper.this {
		return view.WithTip(errors.New("homework deals its own puzzles"), "save FILE hands out the one that is open")
	}
	if err := c.CheckWritable(file, replace); err != nil {
		return err
	}
	puzzles, err := s.deal(c, dealer, "homework", setWords)
	if err != nil {
		return err
	}
	games := make([]workspace.Game, len(puzzles))
	objects := make([]puzzleJSON, len(puzzles))
	for i, p := range puzzles {
		games[i] = p.Game
		objects[i] = p.listed(i + 1)
	}
	title := cmp.Or(s.title, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	text, err := c.Workspace.HandOut(title, games)
	if err != nil {
		return err
	}
	c.Say("Wrote %s to %s, as %s. It holds no answers.", view.Count(len(puzzles), "puzzle"), file, title).
		OnPage("%s has %s, and no answers. Pupils choose File, Open, Open a file.", title, view.Count(len(puzzles), "puzzle"))
	s.sayShortfall(c, puzzles)
	if s.seed != "" {
		c.Tip("Pupils type load %s. With seed=%s, worksheet prints the same puzzles.", interp.Quote(file), s.seed)
	} else {
		c.Tip("Pupils type load %s. For the same puzzles on paper, give homework and worksheet one seed=.", interp.Quote(file))
	}
	c.Puzzles = objects
	return c.WriteFile(file, text, replace)
}
