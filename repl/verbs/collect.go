package verbs

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/collect"
	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

func collectVerb() *repl.Verb {
	return &repl.Verb{
		Name: "collect", Group: repl.Classroom, Usage: []string{"collect PATH... [class=FILE] [names=files|folders]", "collect ... [xlsx=FILE] [csv=FILE] [replace]"}, MinArgs: 1, MaxArgs: interp.Many,
		Near:    []string{"gather", "marks"},
		Summary: "Mark the saves that pupils hand in, and enter their wins",
		Help: "Pupils hand in with save ./ann.yaml. A PATH is such a file, a folder of them, or a pupil's whole data folder. " +
			"Each game is replayed move by move; neither the files nor your own games change.\n" +
			"A set of homework gets a row for each pupil and a column for each puzzle: won, help (won with hints or flags), begun, quit, " +
			"seen (won after seeing the answer) or - (untouched). Wrong counts the wrong tries, mended ones too. " +
			"The lines beneath say what to teach next. class= takes a list of names, and adds who has not handed in.\n" +
			"Each win enters the scores once, however often it is collected. A pupil has the name that they played under. " +
			"names=files or names=folders names every pupil after their file, or the folder that it is in. xlsx= writes the table as a spreadsheet, and csv= as plain text.",
		Examples: []string{"collect ./hand-in", "collect ./hand-in class=names.txt", "collect ./hand-in names=files", "collect ann.yaml ben.yaml xlsx=marks.xlsx"},
		Complete: func(c *repl.Call, word string) []string {
			if paths, found := completeSheet(c, word); found {
				return paths
			}
			if path, found := interp.Option(word, "class"); found {
				return interp.Prefixed("class=", c.Paths(path))
			}
			return append(c.Paths(word, saves.Endings...), "class=", "xlsx=", "csv=", "names=files", "names=folders")
		},
		Run: collectWork,
	}
}

func collectWork(c *repl.Call) error {
	sheet, err := cutSheetOption(c)
	if err != nil {
		return err
	}
	var class []string
	if name, given := cutOption(c, "class"); given {
		class, err = repl.ReadFile(c, name, func(r io.Reader) ([]string, error) {
			return collect.ReadClass(r, strings.EqualFold(filepath.Ext(name), ".csv"))
		})
		if err != nil {
			return err
		}
	}
	word, given := cutOption(c, "names")
	naming := collect.Naming(strings.ToLower(word))
	if given && naming != collect.ByFile && naming != collect.ByFolder || len(c.Args) == 0 {
		return interp.ErrUsage
	}
	c.Workspace.SaveGames(c.Context) // The teacher's own data folder may be among the paths.
	found := new(collect.Finder)
	for _, name := range c.Args {
		if err := addHandIns(c, found, name); err != nil {
			return err
		}
	}
	if len(found.Files) == 0 {
		return view.WithTip(fmt.Errorf("there are no saves in %s", view.List(c.Args, "or")), "pupils hand in with save ./NAME.yaml")
	}
	works, err := collect.Mark(c, found.Files, naming)
	if err != nil {
		return err
	}
	fates, enterErr := collect.Enter(c.Book, works)
	slices.SortStableFunc(works, func(a, b *collect.Work) int { return cmp.Compare(saves.Fold(a.Player), saves.Fold(b.Player)) })
	objects, table := report.Collected(c.Book, works)
	c.Collected = objects
	c.Tables = report.MarkBooks(works, class)
	if len(table.Rows) > 0 {
		c.Tables = append(c.Tables, table)
	}
	c.SayLines(report.ToTeach(works)...)
	if class != nil {
		sayAbsent(c, class, works)
	}

	if enterErr != nil {
		c.Say("Collected %s, but no win could be entered: %v.", view.Count(len(found.Files), "file"), enterErr)
	} else {
		c.Say("Collected %s, with %s for the scores.", view.Count(len(found.Files), "file"), view.Count(fates[results.New], "new win"))
	}
	if renamed := fates[results.Renamed]; renamed > 0 {
		c.Say("The scores had %s under other names, and now have the names shown here.", view.Count(renamed, "win"))
	}
	sayClashes(c, works)
	for _, w := range works {
		if w.Err != nil {
			c.Say("%s is not marked, because %v.", w.Name, w.Err)
		}
	}
	if others := found.PassedOver; len(others) > 0 {
		c.Say("Passed over %s with no .yaml ending, such as %s.", view.Count(len(others), "file"), others[0])
	}
	return sheet.write(c, func() report.Sheet { return report.CollectedSheet(c.Book, works, c.Missing) })
}

func sayAbsent(c *repl.Call, class []string, works []*collect.Work) {
	missing, unlisted := collect.Absent(class, works)
	c.Missing = missing
	if len(missing) > 0 {
		c.Say("Not handed in: %s.", view.List(missing, "and"))
	}
	if len(unlisted) > 0 {
		c.Say("Not on the class list: %s.", view.List(unlisted, "and"))
	}
}

func sayClashes(c *repl.Call, works []*collect.Work) {
	if slices.ContainsFunc(works, func(w *collect.Work) bool { return w.Clash }) {
		const what = "A name clash enters no score: one name has two plays of a puzzle, or one play has two names."
		c.Say("%s If pupils share a name, collect again with names=files or names=folders. If not, collect only the file that counts.", what).
			OnPage("%s If pupils share a name, collect again and name them after their files. If not, choose only the file that counts.", what)
	}
}

func addHandIns(c *repl.Call, found *collect.Finder, name string) error {
	path, err := c.Caller.Path(name)
	if err != nil {
		// A front end that cannot name paths may have sent the file along.
		found.Files = append(found.Files, collect.NewFile(name, func() ([]*saves.File, error) { return readSent(c, name) }))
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

func readSent(c *repl.Call, name string) ([]*saves.File, error) {
	file, err := c.Caller.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return saves.ReadGames(file)
}
