package web

import (
	"html/template"

	"crosslide/repl/view"
)

// screen is all that the page shows but its dialogs.
type screen struct {
	site *site

	Version  int
	Player   string
	Warnings []string

	Title, Rebuild string
	Status         *view.Status // nil with no game open
	Games          []*gameView
	Front          *gameView // nil with no game open

	Message view.Message
	Tone    view.Tone
	Place   int // of the win that Message tells of

	// These are set while a dialog is drawn.
	Dialog   string      // its name
	Reply    *view.Reply // to the command that came with its request, if any
	Download *download   // the file that it wrote, if any
}

func (s *site) screen(warnings []string) *screen {
	latest, _ := s.feed.read()
	now, player := s.shell.Screen(s.life, &caller{})
	shown := merge(now, latest.reply)
	drawn := &screen{
		site: s, Version: latest.version, Player: view.Clean(player), Warnings: warnings,
		Title: "crosslide", Status: statusOf(now), Message: shown.Message.ForPage(), Tone: shown.Tone, Place: shown.Place,
	}
	for _, g := range s.games {
		part := &gameView{screen: drawn, game: g}
		drawn.Games = append(drawn.Games, part)
		if shown.Board != nil && shown.Board.Summarize().Kind == g.kind.Name {
			part.Board = g.layOut(shown.Board)
			drawn.Front = part
			drawn.Title = shown.Board.Summarize().Title
			drawn.Rebuild = shown.Board.Summarize().Rebuild
			s.feed.noteBoard(shown.Board)
		}
	}
	return drawn
}

// merge prefers the last reply, which has a message and lights up what that speaks of, to the bare
// board, so long as the game has not moved on.
func merge(now, last *view.Reply) *view.Reply {
	if last == nil {
		return now
	}
	current, then := statusOf(now), statusOf(last)
	if then == nil {
		return &view.Reply{Board: now.Board, Message: last.Message, Tone: last.Tone}
	}
	if current != nil && current.Name == then.Name && current.State == then.State && current.Moves == then.Moves {
		return last
	}
	return now
}

func statusOf(r *view.Reply) *view.Status {
	if r.Board == nil {
		return nil
	}
	return new(r.Board.Summarize().Status)
}

func (s *screen) update() update {
	html, err := draw(s.site.templates, "screen", s)
	if err != nil {
		return update{Error: err.Error()}
	}
	return update{Version: s.Version, Title: s.Title, Screen: html, Shape: string(s.Shape())}
}

// Shape gives the style sheets the measures of the board, from which they fit it to the window.
func (s *screen) Shape() template.CSS {
	if s.Front == nil {
		return ""
	}
	return template.CSS(":root{" + s.Front.Board.Measures() + "}")
}

// GameName returns the name of the game in front, or "".
func (s *screen) GameName() string {
	if s.Status == nil {
		return ""
	}
	return s.Status.Name
}

func (s *screen) is(state view.State) bool { return s.Status != nil && s.Status.State == state }

// Playing, Paused, Won, Ended and Over are for the templates.
func (s *screen) Playing() bool { return s.is(view.Playing) }
func (s *screen) Paused() bool  { return s.is(view.Paused) }
func (s *screen) Won() bool     { return s.is(view.Solved) }
func (s *screen) Ended() bool   { return s.is(view.Ended) }
func (s *screen) Over() bool    { return s.Status != nil && s.Status.State.Over() }

// Warns and Cheers tell the tone of the message.
func (s *screen) Warns() bool  { return s.Tone == view.Warning }
func (s *screen) Cheers() bool { return s.Tone == view.Victory }
