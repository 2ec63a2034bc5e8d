package crosspage

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/ladder"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// preset is a button that fills in fields of its form.
type preset struct {
	Name, About string
	Fill        string // the fields, as a query string
}

// dialogs is what the dialogs draw on.
type dialogs struct{ Fields []field }

// prepareDialogs starts from the latest puzzle, so that one click gives another like it. Flags
// cost points, so they are never ticked in advance.
func prepareDialogs(latest view.Board, _ *view.Reply) any {
	var like options.Options
	if board, ok := latest.(*crossboard.Board); ok {
		like = board.Options
	}
	like.Check = false
	return dialogs{fieldsOf(like)}
}

// fillFor returns the fields as words of new would set them. It leaves alone the flags and the seed,
// which are no part of a kind of puzzle. The words are the program's own, so a fault in them is a panic.
func fillFor(words string) url.Values {
	o, err := options.Parse(strings.Fields(words))
	if err != nil {
		panic(err)
	}
	fill := url.Values{}
	for _, f := range fieldsOf(o) {
		maps.Copy(fill, f.Values())
	}
	fill.Del("check")
	fill.Del("seed")
	return fill
}

// Sets lists the ready-made sets.
func (dialogs) Sets() (sets []preset) {
	for _, level := range ladder.Levels {
		sets = append(sets, preset{fmt.Sprint("Level ", level.Number), level.Name, fmt.Sprint(fillFor(level.Words).Encode(), "&level=", level.Number)})
	}
	return append(sets,
		preset{"Classic", "Left to right", fillFor("3 medium").Encode()},
		preset{"Programmer", "Bits and hex", fillFor("3 0..15 hex programmer mod=16 easy").Encode()},
	)
}

// UsualSize returns the size fields that suit a shape, so that choosing the shape can fill them in.
func (dialogs) UsualSize(shape string) string {
	fill := fillFor(shape)
	return url.Values{"size": fill["size"], "size2": fill["size2"]}.Encode()
}

// ImportFields lists the rules that can be added to a typed puzzle, all blank.
func (dialogs) ImportFields() []field {
	return slices.DeleteFunc(fieldsOf(options.Options{}), func(f field) bool { return f.Verbs&options.Import == 0 || f.Field.Common })
}

// Bases lists the number systems.
func (dialogs) Bases() []gamepage.Choice {
	bases := gamepage.Numbers(programmer.MinBase, programmer.MaxBase, 0)
	for i := range bases {
		bases[i].Label = cross.BaseName(programmer.MinBase + i)
	}
	return bases
}

// nameWords matches the words of a title that any system takes in a file's name.
var nameWords = regexp.MustCompile(`[\pL\pM\pN]+`)

var forms = map[string]func(gamepage.Form) ([]string, error){
	"new": func(form gamepage.Form) ([]string, error) {
		words, err := optionWords(form)
		// A level moves the player on the ladder, so its options alone do not ask for it. Its button fills in the field.
		if level := ladder.LevelOf(words); level != nil && err == nil && form.Option("seed") == "" && form.Get("level") == fmt.Sprint(level.Number) {
			return []string{"level", form.Get("level")}, nil
		}
		return append([]string{"new"}, words...), err
	},
	"classic": func(form gamepage.Form) ([]string, error) {
		return []string{"import", "classic", form.Get("check")}, nil
	},
	"import": func(form gamepage.Form) ([]string, error) {
		words, err := optionWords(form)
		return append([]string{"import", form.File()}, words...), err
	},
	"worksheet": func(form gamepage.Form) ([]string, error) { return setWords(form, sheetWords(form)) },
	"homework": func(form gamepage.Form) ([]string, error) {
		// One week's file must not be taken for another's.
		name := cmp.Or(strings.Join(nameWords.FindAllString(form.Get("title"), -1), " "), "homework")
		return setWords(form, []string{"homework", form.Download(fmt.Sprintf("%.60s.yaml", name)), form.Option("title")})
	},
	"print": func(form gamepage.Form) ([]string, error) {
		return append(sheetWords(form), "this"), nil
	},
}

func sheetWords(form gamepage.Form) []string {
	words := []string{"worksheet", form.Download("worksheet.pdf"), form.Option("title"), form.Option("perpage")}
	if form.Has("answers") {
		words = append(words, "answers="+form.Download("answers.pdf"))
	}
	return append(words, form.Values["sheet"]...)
}

// setWords adds the words for a set of puzzles to the start of a command.
func setWords(form gamepage.Form, start []string) ([]string, error) {
	// A sheet takes several grades, where a puzzle takes one.
	grades := form.Values["grade"]
	form.Del("grade")
	words, err := optionWords(form)
	words = append(words, grades...)
	if level := ladder.LevelOf(words); level != nil {
		words = []string{fmt.Sprint("level=", level.Number), form.Option("seed")}
	}
	return slices.Concat(start, []string{form.Option("count")}, words), err
}
