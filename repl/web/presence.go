package web

import (
	"net/http"
	"sync"
	"time"

	"crosslide/repl"
)

// tabTimeout is how long a silent tab counts as open. A browser lets a hidden one speak once a minute.
const tabTimeout = 90 * time.Second

// presence stops the clock while nobody can be playing: no tab is open, and the player has not come back
// to the prompt. A tab says when it closes; one that cannot, because its browser has crashed, is given up
// after tabTimeout.
type presence struct {
	shell *repl.Shell

	mutex    sync.Mutex
	atPrompt bool // the last sign of the player was a typed command
	tabs     map[string]*time.Timer
	closed   sync.Map // the tabs that have said so, whose last request for news may still be on its way
}

// hear notes a sign of life from a tab, and reports whether no other was open.
func (p *presence) hear(tab string) (first bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if _, closed := p.closed.Load(tab); closed || tab == "" {
		return false
	}
	if timer := p.tabs[tab]; timer != nil {
		timer.Reset(tabTimeout)
		return false
	}
	p.tabs[tab] = time.AfterFunc(tabTimeout, func() { p.leave(tab) })
	p.atPrompt = false
	p.shell.HoldClock(false)
	return len(p.tabs) == 1
}

func (p *presence) leave(tab string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if timer := p.tabs[tab]; timer != nil {
		timer.Stop()
		delete(p.tabs, tab)
		p.shell.HoldClock(len(p.tabs) == 0 && !p.atPrompt)
	}
}

// noteCommand takes a command as a sign of where the player is.
func (p *presence) noteCommand(typed bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.atPrompt = typed
	p.shell.HoldClock(len(p.tabs) == 0 && !p.atPrompt)
}

func (s *Server) serveLeave(w http.ResponseWriter, r *http.Request) {
	tab := r.URL.Query().Get("tab")
	s.presence.closed.Store(tab, nil)
	s.presence.leave(tab)
	w.WriteHeader(http.StatusNoContent)
}
