package web

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// update is what a page is told after a command, its own or another's.
type update struct {
	Version  int       `json:"version"`
	Title    string    `json:"title,omitempty"`
	Screen   string    `json:"screen,omitempty"` // HTML
	Shape    string    `json:"shape,omitempty"`  // CSS
	Dialog   string    `json:"dialog,omitempty"` // HTML
	Download *download `json:"download,omitempty"`
	Error    string    `json:"error,omitempty"`
	Gone     bool      `json:"gone,omitempty"`
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.Encode(value) // it fails only if the tab has closed
}

// serveCommand runs the query's lines, or the line that its form stands for, and draws the screen
// and any dialog that it names. The body holds the form's files, if it has any.
func (s *site) serveCommand(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	from := &caller{tab: query.Get("tab"), forDialog: query.Has("dialog")}
	lines, err := s.readLines(query)
	err = cmp.Or(from.receive(r), err)
	if err != nil {
		writeJSON(w, update{Error: s.errorText(err, query.Get("form"))})
		return
	}
	from.download = gamepage.FileName(query.Get("download"))
	reply, err := s.run(from, lines)
	written := from.finish()
	warnings := s.shell.Save()
	if reply.Quit {
		writeJSON(w, update{Gone: true})
		return
	}
	current := s.screen(warnings)
	answer := current.update()
	if err == nil && from.forDialog {
		current.Download = written
		answer.Dialog, err = s.drawDialog(query.Get("dialog"), current, reply)
	} else {
		answer.Download = written
	}
	if err != nil {
		answer.Error = s.errorText(err, query.Get("form"))
	}
	writeJSON(w, answer)
}

func (s *site) readLines(query url.Values) ([]string, error) {
	if !query.Has("form") {
		return query["line"], nil
	}
	line, err := s.formLine(gamepage.Form{Values: query})
	return []string{line}, err
}

// run returns the last reply and the first error. The commands outlive the request, so that a tab
// closed after a click loses nothing.
func (s *site) run(from *caller, lines []string) (last *view.Reply, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	var ctx context.Context
	ctx, from.cancel = context.WithCancel(s.life)
	defer from.cancel()
	s.running.Store(from)
	defer s.running.Store(nil)
	last = &view.Reply{}
	for _, line := range lines {
		last = s.shell.Exec(ctx, from, line)
		err = cmp.Or(err, last.Err)
	}
	return last, err
}

// serveProgress answers without the shell, which is busy.
func (s *site) serveProgress(w http.ResponseWriter, _ *http.Request) {
	known := progress{"working", -1}
	if from := s.running.Load(); from != nil {
		known = *cmp.Or(from.progress.Load(), &known)
	}
	writeJSON(w, progress{view.Capital(known.Note), known.Fraction})
}

func (s *site) serveCancel(w http.ResponseWriter, _ *http.Request) {
	if from := s.running.Load(); from != nil {
		from.cancel()
	}
	w.WriteHeader(http.StatusNoContent)
}
