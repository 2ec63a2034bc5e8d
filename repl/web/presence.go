package web

import (
	"net/http"
	"sync"
	"time"

	"crosslide/repl"
)

// tabTimeout is how long a silent tab counts as open. A browser lets a hidden one speak once a minute.
const tabTimeout = 90 * time.Second

// presence tells the shell whether any tab is open, so that the clock can stop when nobody is there. A tab
// says when it closes; one that cannot, because its browser has crashed, is given up after tabTimeout.
type presence struct {
	shell *repl.Shell

	mutex  sync.Mutex
	tabs   map[string]*time.Timer
	closed sync.Map // the tabs that have said so, whose last request for news may still be on its way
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
	p.shell.SetPresent("page", true)
	return len(p.tabs) == 1
}

func (p *presence) leave(tab string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if timer := p.tabs[tab]; timer != nil {
		timer.Stop()
		delete(p.tabs, tab)
		p.shell.SetPresent("page", len(p.tabs) > 0)
	}
}

func (s *Server) serveLeave(w http.ResponseWriter, r *http.Request) {
	tab := r.URL.Query().Get("tab")
	s.presence.closed.Store(tab, nil)
	s.presence.leave(tab)
	w.WriteHeader(http.StatusNoContent)
}
