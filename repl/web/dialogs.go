package web

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
)

// dialog is what the template of any dialog can draw on.
type dialog struct {
	*screen
	Reply *view.Reply // to the command that came with the request, if any
	shell *repl.Shell
}

func (s *site) drawDialog(name string, current *screen, reply *view.Reply) (string, error) {
	if templates().Lookup("dialog-"+name) == nil {
		return "", fmt.Errorf("there is no dialog called %q", name)
	}
	return draw("dialog-"+name, dialog{current, reply, s.shell})
}

// choice is one of the buttons of a field.
type choice struct {
	Value, Text, Label string
	Chosen             bool
}

func numberChoices(low, high, chosen int) (choices []choice) {
	for _, n := range span(low, high) {
		choices = append(choices, choice{Value: strconv.Itoa(n), Text: strconv.Itoa(n), Chosen: n == chosen})
	}
	return choices
}

// crossForm is the form for a new puzzle.
type crossForm struct {
	options.Options
	Sizes, Grades, Signs, Bases []choice
	MaxNumber, MaxModulus       int
}

// CrossForm starts from the puzzle in front, so that one click gives another like it.
func (d dialog) CrossForm() crossForm {
	var like options.Options
	if d.Cross != nil && !d.Cross.Typed {
		like = d.Cross.Options
	}
	like, _ = like.WithDefaults()
	rules := like.Rules()
	form := crossForm{
		Options: like, MaxNumber: cross.MaxNumber, MaxModulus: programmer.MaxModulus,
		Sizes: numberChoices(cross.MinSize, cross.MaxSize, like.Size), Bases: baseChoices(rules.Base()),
	}
	for _, name := range cross.GradeNames {
		form.Grades = append(form.Grades, choice{Value: name, Text: view.Capital(name), Chosen: name == like.Grade.String()})
	}
	for _, op := range programmer.Known() {
		form.Signs = append(form.Signs, choice{op.Symbol, crossboard.Typeset(op.Symbol), op.Name, slices.Contains(rules.Operators(), op)})
	}
	return form
}

func baseChoices(chosen int) []choice {
	choices := numberChoices(programmer.MinBase, programmer.MaxBase, chosen)
	for i := range choices {
		choices[i].Label = cross.BaseName(programmer.MinBase + i)
	}
	return choices
}

// Bases lists the number systems for the puzzle in front.
func (d dialog) Bases() []choice {
	if d.Cross == nil {
		return baseChoices(0)
	}
	return baseChoices(d.Cross.Base)
}

// slideForm is the form for a new sliding puzzle.
type slideForm struct {
	Across, Down []choice
	Gallery      []choice // each Text is the address of an image
	Own          *choice  // the player's picture, if it is in front
	Numeric      bool
}

// SlideForm starts from the board in front.
func (d dialog) SlideForm() slideForm {
	like := &slideboard.Board{Board: slide.Board{Width: 4, Height: 4}}
	if d.Slide != nil {
		like = d.Slide.Board
	}
	form := slideForm{
		Across: numberChoices(slide.MinSide, slide.MaxSide, like.Width), Down: numberChoices(slide.MinSide, slide.MaxSide, like.Height),
		Numeric: like.Picture == nil,
	}
	if p := like.Picture; isOwn(p) {
		form.Own = &choice{p.ID(), pictureURL(p, 4, 4), view.Clean(p.Name()), true}
	}
	for _, p := range builtins() {
		chosen := like.Picture != nil && like.Picture.ID() == p.ID()
		form.Gallery = append(form.Gallery, choice{p.Name(), pictureURL(p, 4, 4), view.Capital(p.Name()), chosen})
	}
	return form
}

// Players lists all who have played.
func (d dialog) Players() (choices []choice) {
	for _, name := range d.shell.Players() {
		choices = append(choices, choice{Value: name, Chosen: saves.Fold(name) == saves.Fold(d.Player)})
	}
	return choices
}

// PlayerNames suggests names that no player has.
func (d dialog) PlayerNames() []string {
	return unusedNames(d.shell.Players(), "Falcon", "Badger", "Lynx", "Heron", "Panda")
}

// SaveName suggests a name that none of the games in the reply has.
func (d dialog) SaveName() string {
	var taken []string
	for _, game := range d.Reply.Games {
		taken = append(taken, game.Name)
	}
	return unusedNames(taken, "snapshot")[0]
}

// unusedNames gives each stem as it is, or with the first number that makes it new.
func unusedNames(taken []string, stems ...string) (names []string) {
	used := map[string]bool{}
	for _, name := range taken {
		used[saves.Fold(name)] = true
	}
	for _, stem := range stems {
		name := stem
		for n := 2; used[saves.Fold(name)]; n++ {
			name = fmt.Sprintf("%s-%d", stem, n)
		}
		names = append(names, name)
	}
	return names
}

// Snapshots lists the names that a save may take over.
func (d dialog) Snapshots() []view.StoredGame {
	return slices.DeleteFunc(slices.Clone(d.Reply.Games), func(game view.StoredGame) bool { return !game.Snapshot })
}

// Time is how long a stored game has been played.
func (dialog) Time(game view.StoredGame) string {
	return view.Clock(time.Duration(game.Seconds) * time.Second)
}
