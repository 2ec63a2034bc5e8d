package crosspage

import (
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// dialogs is what the dialogs draw on.
type dialogs struct {
	options.Options
	Sizes, Grades, Signs, Bases []gamepage.Choice
	MaxNumber, MaxModulus       int
}

// prepareDialogs starts from the latest puzzle, so that one click gives another like it.
func prepareDialogs(latest view.Board, _ *view.Reply) any {
	var like options.Options
	if board, ok := latest.(*crossboard.Board); ok && !board.Typed {
		like = board.Options
	}
	like.Check = false
	like, _ = like.WithDefaults()
	rules := like.Rules()
	form := dialogs{
		Options: like, MaxNumber: cross.MaxNumber, MaxModulus: programmer.MaxModulus,
		Sizes: gamepage.Numbers(cross.MinSize, cross.MaxSize, like.Width),
		Bases: gamepage.Numbers(programmer.MinBase, programmer.MaxBase, rules.Base()),
	}
	for i := range form.Bases {
		form.Bases[i].Label = cross.BaseName(programmer.MinBase + i)
	}
	for _, name := range cross.GradeNames {
		form.Grades = append(form.Grades, gamepage.Choice{Value: name, Text: view.Capital(name), Chosen: name == like.Grade.String()})
	}
	for _, op := range programmer.Known() {
		form.Signs = append(form.Signs, gamepage.Choice{Value: op.Symbol, Text: crossboard.Typeset(op.Symbol), Label: op.Name, Chosen: slices.Contains(rules.Operators(), op)})
	}
	return form
}

func newWords(form gamepage.Form) ([]string, error) {
	if !form.Has("sign") {
		return nil, errors.New("choose at least one sign")
	}
	form.Set("ops", strings.Join(form.Values["sign"], ""))
	return slices.Concat(
		[]string{"new", form.Get("size"), form.Get("low") + ".." + form.Get("high"), form.Get("grade")},
		[]string{form.Option("ops", "+-x"), form.Option("mod", "0"), form.Option("base", "10")},
		form.Values["word"], []string{form.Option("seed", "")}), nil
}
