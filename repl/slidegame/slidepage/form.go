package slidepage

import (
	"cmp"
	"slices"
	"strings"

	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// dialogs is what the dialogs draw on.
type dialogs struct {
	Across, Down, Goals []gamepage.Choice
	Grades              []gamepage.Choice
	Gallery             []gamepage.Choice // each Text is the address of an image
	Numeric             bool
}

// prepareDialogs starts from the latest board, so that one click gives another like it.
func prepareDialogs(latest view.Board, reply *view.Reply, images *pictures) dialogs {
	like, ok := latest.(*slideboard.Board)
	if !ok {
		like = &slideboard.Board{Board: slide.Goal(4, 4)}
	}
	form := dialogs{
		Across: gamepage.Numbers(slide.MinSide, slide.MaxSide, like.Width),
		Down:   gamepage.Numbers(slide.MinSide, slide.MaxSide, like.Height),
		Grades: []gamepage.Choice{
			{Value: slide.Easy, Text: "Easy: two rows", Chosen: like.Grade == slide.Easy},
			{Value: slide.Medium, Text: "Medium: all but one row", Chosen: like.Grade == slide.Medium},
			{Text: "The whole board", Chosen: like.Grade == ""},
		},
		Numeric: true,
	}
	for _, name := range slide.GoalNames {
		text := view.Capital(strings.ReplaceAll(name, "-", " "))
		form.Goals = append(form.Goals, gamepage.Choice{Value: name, Text: text, Chosen: name == cmp.Or(like.GoalName(), slide.Usual)})
	}
	offer := func(p *picture.Picture, label string) {
		chosen := like.Picture != nil && like.Picture.ID() == p.ID()
		form.Gallery = append(form.Gallery, gamepage.Choice{Value: p.ID(), Text: images.address(p, 4, 4), Label: label, Chosen: chosen})
		form.Numeric = form.Numeric && !chosen
	}
	for _, name := range picture.Names() {
		builtin, _ := picture.Builtin(name)
		offer(builtin, view.Capital(name))
	}
	photos, _ := reply.Pictures.([]slideboard.Photo)
	for _, photo := range photos {
		offer(photo.Picture, view.Clean(photo.Name()))
	}
	return form
}

// Example returns the tiles of a goal on a 3x3 board, with 0 for the gap.
func (dialogs) Example(goal string) []int { return slide.NamedGoal(goal, 3, 3).Tiles }

var forms = map[string]func(gamepage.Form) ([]string, error){
	"new": func(form gamepage.Form) ([]string, error) {
		size := form.Get("across") + "x" + form.Get("down")
		return slices.Concat([]string{"slide", "new", size, form.Get("grade")}, modeOf(form), []string{form.Option("goal"), form.Option("seed")}), nil
	},
	"mode": func(form gamepage.Form) ([]string, error) {
		return append([]string{"mode"}, modeOf(form)...), nil
	},
	"from": func(form gamepage.Form) ([]string, error) {
		return []string{"slide", "from", form.File(), form.Option("goal")}, nil
	},
}

// modeOf prefers a file that has just been chosen to the picture that is ticked.
func modeOf(form gamepage.Form) []string {
	name := cmp.Or(form.File(), form.Get("picture"))
	if name == "" {
		return []string{"numeric"}
	}
	return []string{"picture", name}
}
