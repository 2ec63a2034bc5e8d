package web

import (
	"net/http"
	"strconv"
	"sync"

	"crosslide/repl"
	"crosslide/repl/view"
)

// A browser makes six connections to a server for all its tabs together. Only maxHolds requests may
// wait for news, so that there is always room for a click; further tabs ask again shortly.
const maxHolds = 3

// feed keeps the latest of what the shell has done, so that a page which falls behind skips to the end.
type feed struct {
	mutex   sync.Mutex
	latest  news
	boards  map[string]view.Board // the latest of each kind that has been drawn
	changed chan struct{}         // nil while nobody waits
}

type news struct {
	version int
	tab     string      // the page that caused it, if one did
	reply   *view.Reply // the last that belongs beside the board
}

// note runs inside the shell's lock.
func (f *feed) note(from repl.Caller, reply *view.Reply) {
	if reply.Err != nil {
		return // it changed nothing
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.latest.version++
	f.latest.tab = ""
	page, fromPage := from.(*caller)
	if fromPage {
		f.latest.tab = page.tab
	}
	if !isReference(reply) && !(fromPage && page.forDialog) {
		f.latest.reply = reply
	}
	if f.changed != nil {
		close(f.changed)
		f.changed = nil
	}
}

func (f *feed) noteBoard(board view.Board) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.boards[board.Summarize().Kind] = board
}

func (f *feed) latestBoard(kind string) view.Board {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.boards[kind]
}

// isReference reports whether a reply is something looked up, which is no news of the game.
func isReference(r *view.Reply) bool {
	return r.Tone == view.Manual || r.Tone == view.Verbatim || r.Scores != nil || r.Games != nil || r.URL != ""
}

// read returns the news, and a channel that is closed when there is more.
func (f *feed) read() (news, <-chan struct{}) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.changed == nil {
		f.changed = make(chan struct{})
	}
	return f.latest, f.changed
}

// serveNews draws the screen if it is not the version that a tab has. With wait, it waits until then if there is room.
func (s *site) serveNews(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	seen, _ := strconv.Atoi(query.Get("after")) // without it, anything is news
	waits := false
	if query.Has("wait") {
		select {
		case s.holds <- struct{}{}:
			waits = true
			defer func() { <-s.holds }()
		default:
		}
	}
	for {
		latest, changed := s.feed.read()
		// A tab learns of its own commands from their answers.
		if latest.version > seen && (latest.tab == "" || latest.tab != query.Get("tab")) {
			writeJSON(w, s.screen(nil).update())
			return
		}
		if !waits {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		select {
		case <-changed:
		case <-s.life.Done():
			writeJSON(w, update{Gone: true})
			return
		case <-r.Context().Done():
			return
		}
	}
}
