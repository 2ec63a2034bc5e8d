package web

import (
	"net/http"
	"sync"
	"time"
)

// tabTimeout is how long a silent tab counts as open. A browser lets a hidden one speak once a minute.
const tabTimeout = 90 * time.Second

// presence knows whether any tab is open, so that the clock can stop when nobody is there. A tab
// says when it closes; one that cannot, because its browser has crashed, is given up after tabTimeout.
type presence struct {
	report func(anyOpen bool)

	mutex  sync.Mutex
	tabs   map[string]*time.Timer
	closed sync.Map // the tabs that have said so, whose last request for news may still be on its way
}

// hear notes a sign of life from a tab, and reports whether no other was open.
func (p *presence) hear(tab string) (first bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	_, closed := p.closed.Load(tab)
	if tab == "" || closed {
		return false
	}
	timer := p.tabs[tab]
	if timer != nil {
		timer.Reset(tabTimeout)
		return false
	}
	p.tabs[tab] = time.AfterFunc(tabTimeout, func() { p.leave(tab) })
	p.report(true)
	return len(p.tabs) == 1
}

func (p *presence) leave(tab string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	timer := p.tabs[tab]
	if timer != nil {
		timer.Stop()
		delete(p.tabs, tab)
		p.report(len(p.tabs) > 0)
	}
}

func (s *site) serveLeave(w http.ResponseWriter, r *http.Request) {
	tab := r.URL.Query().Get("tab")
	s.presence.closed.Store(tab, nil)
	s.presence.leave(tab)
	w.WriteHeader(http.StatusNoContent)
}
