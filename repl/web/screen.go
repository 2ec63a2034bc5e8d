package web

import (
	"html/template"
	"slices"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// darkSetting is the player's choice of a dark page: on, off, or "" to follow the system.
const darkSetting = "dark"

// screen is what the templates draw on.
type screen struct {
	server *Server
	board  view.Board // nil with no game open

	Version     int
	Player      string
	Dark        string // the darkSetting
	ClockHidden bool
	Warnings    []string // what is not being saved; they stand until saving works
	Renamed     bool     // the last save found the game changed by another shell, and kept both

	Title, Rebuild string
	Status         *view.Status // nil with no game open
	Games          []*gameView
	Front          *gameView // nil with no game open

	Message view.Message
	Tone    view.Tone
	Place   int          // of the game's win, in its table
	Replay  *view.Replay // if the board is a step of the answer

	// These are set while a dialog is drawn.
	Dialog    string      // its name
	Reply     *view.Reply // to the command that came with the request, if any
	Downloads []download  // the files that the command wrote
}

// savedScreen is screen for a request that has run no command. It tries to save first, since a typed
// command's save may still be to come, and the warnings must tell how that goes.
func (s *Server) savedScreen() *screen {
	s.shell.Unsaved()
	return s.screen(nil)
}

// screen takes what the request's own save has said, if it made one.
func (s *Server) screen(said []string) *screen {
	drawn := &screen{server: s, Title: "crosslide", Warnings: repl.Look(s.shell, (*workspace.Workspace).Warnings)}
	drawn.Renamed = slices.ContainsFunc(said, func(text string) bool { return !slices.Contains(drawn.Warnings, text) })
	s.feed.noteWarnings(drawn.Warnings)
	latest, _ := s.feed.read()
	drawn.Version = latest.version
	shown := s.readShell(drawn, latest.board)
	if latest.showsAttempt() {
		shown, drawn.Status = latest.reply, new(latest.reply.Board.Summarize().Status)
	}
	drawn.tell(latest, shown)
	board := shown.Board
	drawn.board = board
	for _, kind := range s.shell.Kinds {
		part := &gameView{screen: drawn, Kind: kind}
		drawn.Games = append(drawn.Games, part)
		if board != nil && board.Summarize().Kind == kind.Name {
			part.Board = layOut(kind, board)
			drawn.Front = part
			drawn.Title = board.Summarize().Title
			drawn.Rebuild = board.Summarize().Rebuild
		}
	}
	return drawn
}

// tell chooses the message. What a step of a replay or a finished game has to say stays under any later remark.
func (s *screen) tell(latest news, shown *view.Reply) {
	if last := latest.reply; last != nil && (last.Board == nil || shows(last.Board, s.Status)) {
		s.Message, s.Tone = last.Message, last.Tone
	}
	if latest.win != nil && shows(latest.win.Board, s.Status) {
		s.Place = latest.win.Place
	}
	var standing view.Message
	if s.Replay = shown.Replay; s.Replay != nil {
		standing = shown.Message
	} else if s.Over() {
		standing = s.server.shell.Outcome(s.server.serving, &caller{}).ForPage()
	}
	if len(standing) > 0 && !slices.Contains(s.Message, standing[0]) {
		s.Message = slices.Concat(s.Message, standing)
	}
}

// readShell fills in the player, their settings and the status, and returns a reply with any board in front. To draw a
// board can take a search, as for its flags, so it uses the one that the last command drew. It asks
// for another only if a command has brought a game to the front without showing it.
func (s *Server) readShell(drawn *screen, last *view.Reply) *view.Reply {
	s.shell.Use(func(w *workspace.Workspace) {
		drawn.Player, drawn.Dark, drawn.ClockHidden = w.Player(), w.Setting(darkSetting), w.ClockHidden()
		if front := w.Front(); front != nil {
			drawn.Status = new(front.Status())
		}
	})
	if drawn.Status == nil {
		return &view.Reply{}
	}
	if last != nil && shows(last.Board, drawn.Status) {
		return last
	}
	reply, player := s.shell.Screen(s.serving, &caller{})
	drawn.Player = player
	drawn.Status = nil
	if reply.Board != nil {
		drawn.Status = new(reply.Board.Summarize().Status)
	}
	return reply
}

// shows reports whether a board is that of a game as it stands now.
func shows(board view.Board, now *view.Status) bool {
	then := board.Summarize().Status
	return now != nil && now.Serial == then.Serial && now.State == then.State && now.Moves == then.Moves
}

func (s *screen) update() update {
	return update{Version: s.Version, Title: s.Title, Screen: draw(s.server.templates[nil], "screen", s), Style: string(s.Style())}
}

// Style holds the player's choice of colours, and the measures from which the style sheets fit the board to the window.
func (s *screen) Style() template.CSS {
	properties := map[string]string{"on": "color-scheme:dark;", "off": "color-scheme:light;"}[s.Dark]
	if s.Front != nil {
		properties += s.Front.Board.Measures()
	}
	return template.CSS(":root{" + properties + "}")
}

// Unfinished lists the games that the welcome screen offers to continue.
func (s *screen) Unfinished() []view.StoredGame {
	return repl.Look(s.server.shell, func(w *workspace.Workspace) []view.StoredGame { return w.ToContinue(s.server.serving, 3) })
}

// Unsaved names the games that would lose something if the shell ended now.
func (s *screen) Unsaved() []string { return s.server.shell.Unsaved() }

// GameName returns the name of the open game on the screen, or "". A pupil's attempt is no open game.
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
