package web

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
	"crosslide/repl/workspace"
)

// update is what a page is told after a command, its own or another's.
type update struct {
	Version   int        `json:"version"`
	Title     string     `json:"title,omitempty"`
	Screen    string     `json:"screen,omitempty"` // HTML
	Style     string     `json:"style,omitempty"`  // CSS
	Dialog    string     `json:"dialog,omitempty"` // HTML
	Asks      bool       `json:"asks,omitempty"`   // the dialog is a question of the command
	Downloads []download `json:"downloads,omitempty"`
	Error     string     `json:"error,omitempty"`
	Gone      bool       `json:"gone,omitempty"`
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.Encode(value) // it fails only if the tab has closed
}

// serveCommand runs the query's lines, or the line that its form stands for, and draws the screen
// and any dialog that it names. The body holds the form's files, if it has any.
func (s *Server) serveCommand(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	from := &caller{tab: query.Get("tab"), forDialog: query.Has("dialog"), answers: query["answer"]}
	lines, err := s.readLines(query)
	err = cmp.Or(from.receive(r), err)
	if err != nil {
		writeJSON(w, update{Error: from.errorText(err)})
		return
	}
	for _, name := range query["download"] {
		from.writable = append(from.writable, gamepage.FileName(name))
	}
	defer from.removeFolder()
	serial, _ := strconv.Atoi(query.Get("serial")) // Without one, the lines are for any game.
	reply, err := s.run(from, lines, repl.Target{Player: query.Get("player"), Serial: serial})
	written := from.written()
	if query.Has("dark") {
		s.setDark(query.Get("player"), query.Get("dark") == "on")
	}
	said := s.shell.Save()
	if reply.Quit {
		writeJSON(w, update{Gone: true})
		return
	}
	current := s.screen(said)
	answer := current.update()
	if answer.Asks = from.question != nil; answer.Asks {
		answer.Dialog, err = draw(s.templates[nil], "question", from.question), nil
	} else if err == nil && from.forDialog {
		current.Reply = from.inPageWords(*reply)
		current.Downloads = written
		answer.Dialog, err = s.drawDialog(query.Get("dialog"), current)
	} else {
		answer.Downloads = written
	}
	if err != nil {
		answer.Error = from.errorText(err)
	}
	writeJSON(w, answer)
}

func (c *caller) errorText(err error) string {
	return view.Capital(c.plainNames(view.ErrorForPage(err)))
}

func (s *Server) readLines(query url.Values) ([]string, error) {
	if query.Has("form") {
		line, err := s.formLine(gamepage.Form{Values: query})
		return []string{line}, err
	}
	lines := query["line"]
	kind, name := s.owner(query.Get("dialog"))
	if kind != nil && kind.Page.DialogNeeds[name] != "" {
		lines = append(lines, kind.Page.DialogNeeds[name])
	}
	return lines, nil
}

// run returns the last reply and the first error. The commands outlive the request, so that a tab
// closed after a click loses nothing.
func (s *Server) run(from *caller, lines []string, target repl.Target) (last *view.Reply, err error) {
	s.commandMutex.Lock()
	defer s.commandMutex.Unlock()
	var ctx context.Context
	ctx, from.cancel = context.WithCancel(s.serving)
	defer from.cancel()
	s.running.Store(from)
	defer s.running.Store(nil)
	last = &view.Reply{}
	for _, line := range lines {
		last = s.shell.ExecFor(ctx, from, line, target)
		err = cmp.Or(err, last.Err)
	}
	return last, err
}

func (s *Server) setDark(player string, dark bool) {
	s.shell.Use(func(w *workspace.Workspace) {
		if w.Player() == player {
			w.SetSetting(darkSetting, view.OnOff(dark))
		}
	})
	s.feed.redraw()
}

// serveProgress answers without the shell, which is busy.
func (s *Server) serveProgress(w http.ResponseWriter, _ *http.Request) {
	known := progress{"working", -1}
	from := s.running.Load()
	if from != nil {
		known = *cmp.Or(from.progress.Load(), &known)
	}
	writeJSON(w, progress{view.Capital(known.Note), known.Fraction})
}

// serveCancel stops the page's commands, and whatever else keeps the page waiting, such as a save.
func (s *Server) serveCancel(w http.ResponseWriter, _ *http.Request) {
	from := s.running.Load()
	if from != nil {
		from.cancel()
	}
	s.shell.Interrupt()
	w.WriteHeader(http.StatusNoContent)
}
