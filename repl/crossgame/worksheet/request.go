package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
)

// ownWords are the words that worksheet takes beside those of new.
var ownWords = append([]string{"answers=", "perpage=1", "perpage=2", "worked", "plain", "this", "letter", "a4"}, setWords...)

// request is what the words of worksheet ask for.
type request struct {
	set     set
	this    bool // print the open puzzle, in place of a set
	sheet   sheet
	file    string
	replace bool
}

func readRequest(c *repl.Call) (r *request, err error) {
	r = &request{sheet: sheet{paper: "a4"}, replace: c.CutReplace()}
	r.file = c.Args[0]
	if !isPDF(r.file) {
		return nil, fmt.Errorf("worksheet first takes a file name that ends in .pdf, not %q", r.file)
	}
	if r.set, err = readSet(c.Args[1:], r.take); err != nil {
		return nil, err
	}
	if r.this && (r.set.count != 0 || r.set.grades != nil || r.set.newWords != nil) {
		return nil, errors.New("the word this prints the open puzzle, so it goes with no count and no option of new")
	}
	r.sheet.title = r.set.title
	return r, cmp.Or(checkPrintable("title", r.sheet.title), r.checkFiles(c))
}

func isPDF(name string) bool { return strings.EqualFold(filepath.Ext(name), ".pdf") }

// take reads a word that says what or how to print, and reports whether it was one.
func (r *request) take(word string) (taken bool, err error) {
	if count, found := interp.Option(word, "perpage"); found {
		if r.sheet.perPage = map[string]int{"1": 1, "2": 2}[count]; r.sheet.perPage == 0 {
			err = errors.New("perpage is 1 or 2, for large print; without it a page holds as many puzzles as fit")
		}
		return true, err
	}
	if name, found := interp.Option(word, "answers"); found {
		if r.sheet.answersFile = name; !isPDF(name) {
			err = fmt.Errorf("answers= takes a file name that ends in .pdf, not %q", name)
		}
		return true, err
	}
	switch word = strings.ToLower(word); word {
	case "a4", "letter":
		r.sheet.paper = word
	case "worked":
		r.sheet.worked = true
	case "plain":
		r.sheet.plain = true
	case "this":
		r.this = true
	default:
		return false, nil
	}
	return true, nil
}

// checkFiles refuses, before the long work, files that could not be written.
func (r *request) checkFiles(c *repl.Call) error {
	err := c.CheckWritable(r.file, r.replace)
	if err != nil || r.sheet.answersFile == "" {
		return err
	}
	// Letter case is ignored, as some disks do.
	if strings.EqualFold(absolutePath(c, r.file), absolutePath(c, r.sheet.answersFile)) {
		return fmt.Errorf("the answers need a file of their own, not %s again", r.file)
	}
	return c.CheckWritable(r.sheet.answersFile, r.replace)
}

func absolutePath(c *repl.Call, name string) string {
	path, _ := c.Caller.Path(name) // CheckWritable reports a name that has none
	absolute, _ := filepath.Abs(path)
	return cmp.Or(absolute, path)
}
