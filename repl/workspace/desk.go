package workspace

import "slices"

// desk holds open games, one of each kind. The player has a desk, and a built-in demo has another for
// as long as it runs. Commands go to the desk that was last used: each step of the demo turns to the
// demo's, and starting or loading a game turns to the player's.
type desk struct {
	open   []*Session
	front  *Session
	isDemo bool
}

func (d *desk) find(kind string) *Session {
	for _, s := range d.open {
		if s.Game.Kind() == kind {
			return s
		}
	}
	return nil
}

func (d *desk) remove(s *Session) {
	if d == nil {
		return
	}
	d.open = without(d.open, s)
	if d.front == s {
		d.front = nil
	}
}

// Front returns the game in front, or nil.
func (w *Workspace) Front() *Session { return w.desk.front }

// Open returns the open games.
func (w *Workspace) Open() []*Session { return slices.Clone(w.desk.open) }

func (w *Workspace) onAnyDesk() []*Session {
	if w.aside == nil {
		return w.Open()
	}
	return slices.Concat(w.desk.open, w.aside.open)
}

func (w *Workspace) bringToFront(s *Session) {
	if w.desk.front != s {
		w.leaveFront()
	}
	w.desk.front = s
	w.markPlayed(s)
}

// leaveFront stops the clock of the game in front.
func (w *Workspace) leaveFront() {
	if s := w.desk.front; s != nil {
		s.stopClock()
		w.markPlayed(s)
	}
}

// turnTo changes to the demo's desk or the player's, if a demo is running.
func (w *Workspace) turnTo(demo bool) {
	if w.aside == nil || w.desk.isDemo == demo {
		return
	}
	w.leaveFront()
	w.desk, w.aside = w.aside, w.desk
	if s := w.desk.front; s != nil {
		w.markPlayed(s)
		s.setClock()
	}
}

// BeginDemo sets the player's games aside until end is called. The games that the demo's steps start are
// then thrown away, but those in which the player has moved are handed over.
func (w *Workspace) BeginDemo() (end func()) {
	if w.aside != nil {
		return func() {} // A demo inside a demo shares its desk.
	}
	w.aside = &desk{isDemo: true}
	w.BeginDemoStep()
	return func() {
		w.turnTo(true)
		for _, s := range w.Open() {
			w.close(s)
		}
		w.turnTo(false)
		w.aside = nil
	}
}

// BeginDemoStep returns to the demo's games, whatever the player has done since its last step.
func (w *Workspace) BeginDemoStep() { w.turnTo(true) }
