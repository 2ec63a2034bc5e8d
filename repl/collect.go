package repl

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"crosslide/repl/collect"
	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
	"crosslide/saves"
)

func collectVerb() *Verb {
	return &Verb{
		Name: "collect", Group: Classroom, Usage: []string{"collect PATH... [csv=FILE [replace]]"}, MinArgs: 1, MaxArgs: interp.Many,
		Near:    []string{"gather", "homework"},
		Summary: "Mark the saves that pupils hand in, and enter their wins",
		Help: "Pupils hand in with save ./ann.yaml. A PATH is such a file, a folder of them, or a pupil's whole data folder. " +
			"Each game is replayed move by move; neither the files nor your own games change.\n" +
			"Each win enters the scores once, however often it is collected. Pupils who played under one name, such as student, " +
			"are told apart by the names of their files. csv= writes the table for a spreadsheet.",
		Examples: []string{"collect ./hand-in", "collect ann.yaml ben.yaml csv=marks.csv"},
		Complete: func(c *Call, word string) []string {
			if paths, found := completeCSV(c, word); found {
				return paths
			}
			return append(c.Paths(word, saves.Endings...), "csv=")
		},
		Run: collectWork,
	}
}

func collectWork(c *Call) error {
	s := c.Shell
	sheet, err := c.cutSheetOption()
	if err != nil {
		return err
	}
	if len(c.Args) == 0 {
		return interp.ErrUsage
	}
	c.saveFirst()
	found, err := c.findHandIns()
	if err != nil {
		return err
	}
	works, err := collect.Mark(c.Context, s.workspace, found.Files, func(done float64) { c.Caller.Progress("marking", done) })
	if err != nil {
		return err
	}
	collect.NamePupils(works)
	entered, enterErr := collect.Enter(s.book, works)
	slices.SortStableFunc(works, func(a, b *collect.Work) int { return cmp.Compare(saves.Fold(a.Player), saves.Fold(b.Player)) })
	objects, table := report.Collected(works)
	c.Reply.Set("collected", objects)
	c.Reply.Tables = []view.Table{table}

	if enterErr != nil {
		c.Say("Collected %s, but no win could be entered: %v.", view.Count(len(works), "file"), enterErr)
	} else {
		c.Say("Collected %s, with %s for the scores.", view.Count(len(works), "file"), view.Count(entered, "new win"))
	}
	for _, w := range works {
		if w.Err != nil {
			c.Say("%s is not marked, because %v.", w.Name, w.Err)
		}
	}
	if others := found.PassedOver; len(others) > 0 {
		c.Say("Passed over %s with no .yaml ending, such as %s.", view.Count(len(others), "file"), others[0])
	}
	return sheet.write(c, func() [][]string { return report.CollectedSheet(works) })
}

func (c *Call) findHandIns() (*collect.Finder, error) {
	found := new(collect.Finder)
	for _, name := range c.Args {
		if err := c.addHandIns(found, name); err != nil {
			return nil, err
		}
	}
	if len(found.Files) == 0 {
		return nil, view.WithTip(fmt.Errorf("there are no saves in %s", view.List(c.Args, "or")), "pupils hand in with save ./NAME.yaml")
	}
	return found, nil
}

func (c *Call) addHandIns(found *collect.Finder, name string) error {
	path, err := c.Caller.Path(name)
	if err != nil {
		// A front end that cannot name paths may have sent the file along.
		found.Files = append(found.Files, collect.NewFile(name, func() (*saves.File, error) { return c.readSent(name) }))
		return nil
	}
	_, err = os.Stat(path)
	if err == nil {
		return found.Add(c.Context, name, path)
	}
	// No system shell has seen the line, so a pattern such as *.yaml is expanded here. Any error may mean a
	// pattern, since Windows calls such a name invalid and not missing.
	matches, _ := filepath.Glob(path) // A pattern with a fault matches nothing.
	if len(matches) == 0 && len(c.Args) == 1 {
		return fmt.Errorf("cannot read %s: %w", name, saves.Cause(err))
	}
	if len(matches) == 0 {
		return found.Add(c.Context, name, path)
	}
	for _, match := range matches {
		if err := found.Add(c.Context, match, match); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) readSent(name string) (*saves.File, error) {
	file, err := c.Caller.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return saves.ReadGame(file)
}
