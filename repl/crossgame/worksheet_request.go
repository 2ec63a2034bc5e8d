package crossgame

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"crosslide/cross"
	"crosslide/repl"
	"crosslide/repl/crossgame/sheet"
	"crosslide/repl/interp"
)

const (
	defaultSheetPuzzles = 6
	maxSheetPuzzles     = 500
	maxSheetTitle       = 120 // letters
)

// sheetWords are the words that worksheet takes beside those of new.
var sheetWords = []string{"count=", "title=", "answers=", "worked", "plain", "this", "letter", "a4", "replace"}

// sheetRequest is what the words of worksheet ask for.
type sheetRequest struct {
	sheet.Sheet
	file, answersFile string
	replace           bool

	this     bool          // print the open puzzle
	count    int           // 0 if it was not given
	grades   []cross.Grade // from the easiest up
	newWords []string      // the other options of new
}

func readSheetRequest(c *repl.Call) (*sheetRequest, error) {
	r := &sheetRequest{Sheet: sheet.Sheet{Paper: sheet.A4}, replace: c.CutReplace()}
	r.file = c.Args[0]
	if !isPDF(r.file) {
		return nil, fmt.Errorf("worksheet first takes a file name that ends in .pdf, not %q", r.file)
	}
	for _, word := range c.Args[1:] {
		if err := r.read(word); err != nil {
			return nil, err
		}
	}
	slices.Sort(r.grades)
	r.grades = slices.Compact(r.grades)
	switch {
	case r.this && (r.count != 0 || r.grades != nil || r.newWords != nil):
		return nil, errors.New("the word this prints the open puzzle, so it goes with no count and no option of new")
	case r.count != 0 && r.count < len(r.grades):
		return nil, fmt.Errorf("count=%d is too few for %d grades", r.count, len(r.grades))
	}
	return r, r.checkFiles(c)
}

func isPDF(name string) bool { return strings.EqualFold(filepath.Ext(name), ".pdf") }

// read takes one argument. A title or a file name may hold commas, which part any other words.
func (r *sheetRequest) read(argument string) error {
	if title, found := interp.Option(argument, "title"); found {
		// Some systems type an accent as a character of its own, which the font has only joined to its letter.
		r.Title = norm.NFC.String(strings.Join(strings.Fields(title), " "))
		if utf8.RuneCountInString(r.Title) > maxSheetTitle {
			return fmt.Errorf("a title has at most %d letters", maxSheetTitle)
		}
		return sheet.CheckPrintable("title", r.Title)
	}
	if name, found := interp.Option(argument, "answers"); found {
		r.answersFile = name
		r.AnswersApart = true
		if !isPDF(name) {
			return fmt.Errorf("answers= takes a file name that ends in .pdf, not %q", name)
		}
		return nil
	}
	for _, word := range interp.SplitCommas([]string{argument}) {
		if err := r.readWord(word); err != nil {
			return err
		}
	}
	return nil
}

func (r *sheetRequest) readWord(word string) error {
	lower := strings.ToLower(word)
	count, isCount := interp.Option(word, "count")
	paper, isPaper := sheet.PaperNamed(word)
	switch {
	case isCount:
		r.count, _ = strconv.Atoi(count)
		if r.count < 1 || r.count > maxSheetPuzzles {
			return fmt.Errorf("count is 1 to %d, not %q", maxSheetPuzzles, count)
		}
	case isPaper:
		r.Paper = paper
	case lower == "worked":
		r.Worked = true
	case lower == "plain":
		r.Plain = true
	case lower == "this":
		r.this = true
	case cross.GradeNamed(lower) != 0:
		r.grades = append(r.grades, cross.GradeNamed(lower))
	default:
		r.newWords = append(r.newWords, word)
	}
	return nil
}

// checkFiles refuses, before the long work, files that could not be written.
func (r *sheetRequest) checkFiles(c *repl.Call) error {
	err := c.CheckWritable(r.file, r.replace)
	if err != nil || !r.AnswersApart {
		return err
	}
	// Letter case is ignored, as some disks do.
	if strings.EqualFold(absolutePath(c, r.file), absolutePath(c, r.answersFile)) {
		return fmt.Errorf("the answers need a file of their own, not %s again", r.file)
	}
	return c.CheckWritable(r.answersFile, r.replace)
}

func absolutePath(c *repl.Call, name string) string {
	path, _ := c.Caller.Path(name) // CheckWritable reports a name that has none
	absolute, _ := filepath.Abs(path)
	return cmp.Or(absolute, path)
}
