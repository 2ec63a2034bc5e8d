package web

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"crosslide/repl"
	"crosslide/repl/view"
)

const (
	// A browser makes six connections to a server for all its tabs together. Only maxWaiting requests may
	// wait for news, so that there is always room for a click; further tabs ask again shortly.
	maxWaiting = 3
	// maxWait makes a waiting tab ask again, and so show that it is still open.
	maxWait = tabTimeout / 3
)

// feed keeps the latest of what the shell has done, so that a page which falls behind skips to the end.
type feed struct {
	mutex    sync.Mutex
	latest   news
	warnings []string      // those that the tabs have been told of
	changed  chan struct{} // it is closed and replaced at each change
}

type news struct {
	version int
	tab     string      // the page that caused it, if one did
	reply   *view.Reply // the last that belongs beside the board
	board   *view.Reply // the last with a board
	win     *view.Reply // the last that gave a win its place
}

func (n news) showsAttempt() bool {
	return n.reply != nil && n.reply.Board != nil && n.reply.Board.Summarize().State == view.Replayed
}

// note runs inside the shell's lock.
func (f *feed) note(from repl.Caller, reply *view.Reply) {
	if reply.Err != nil {
		return // it changed nothing
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	page, fromPage := from.(*caller)
	if !fromPage {
		page = &caller{}
	}
	if !isReference(reply) && !page.forDialog {
		reply = page.inPageWords(*reply)
		f.latest.reply = reply
	} else if f.latest.showsAttempt() {
		f.latest.reply = nil // Any other command ends the replay of an attempt, even one that only fills a dialog.
	}
	if reply.Place != 0 {
		f.latest.win = reply
	}
	if reply.Board != nil {
		f.latest.board = reply
	}
	f.advance(page.tab)
}

// isReference reports whether a reply is something looked up, which is no news of the game.
func isReference(r *view.Reply) bool {
	return r.Tone == view.Manual || r.Tone == view.Verbatim || r.Tables != nil || r.Scores != nil || r.Games != nil || r.URL != ""
}

// advance wakes the waiting tabs. The caller holds the mutex.
func (f *feed) advance(causedBy string) {
	f.latest.version++
	f.latest.tab = causedBy
	close(f.changed)
	f.changed = make(chan struct{})
}

// redraw has every tab draw its screen again, after a change that no command has told of.
func (f *feed) redraw() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.advance("")
}

// noteWarnings has every tab redraw if saving has begun to fail, or works again.
func (f *feed) noteWarnings(warnings []string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !slices.Equal(warnings, f.warnings) {
		f.warnings = warnings
		f.advance("")
	}
}

// read returns the news, and a channel that is closed when there is more.
func (f *feed) read() (news, <-chan struct{}) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.latest, f.changed
}

// serveNews draws the screen if it is not the version that a tab has. With wait, it waits until then if there is room.
func (s *Server) serveNews(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if s.presence.hear(query.Get("tab")) {
		s.feed.redraw() // The clock may be running again.
	}
	seen, _ := strconv.Atoi(query.Get("after")) // without it, anything is news
	timeout := time.Duration(0)
	if query.Has("wait") {
		select {
		case s.waiting <- struct{}{}:
			timeout = maxWait
			defer func() { <-s.waiting }()
		default:
		}
	}
	timeUp := time.After(timeout)
	for {
		latest, changed := s.feed.read()
		// A tab learns of its own commands from their answers.
		if latest.version > seen && (latest.tab == "" || latest.tab != query.Get("tab")) {
			writeJSON(w, s.savedScreen().update())
			return
		}
		select {
		case <-changed:
		case <-timeUp:
			w.WriteHeader(http.StatusNoContent)
			return
		case <-s.serving.Done():
			writeJSON(w, update{Gone: true})
			return
		case <-r.Context().Done():
			s.presence.leave(query.Get("tab")) // A browser that quits says no farewell. If the tab is still there, it asks again.
			return
		}
	}
}
