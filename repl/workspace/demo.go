package workspace

// demo is the state of a built-in demo. Its games and the player's share the workspace: for each
// kind one is open, and the other party's, if there is one, is hidden.
type demo struct {
	hidden      []*Game
	front       *Game // the game that the demo's last step left in front
	playerFront *Game
}

func (d *demo) hiddenGames() []*Game {
	if d == nil {
		return nil
	}
	return d.hidden
}

// hiddenOf returns the hidden game of a kind, or nil.
func (d *demo) hiddenOf(kind *Kind) *Game {
	for _, g := range d.hiddenGames() {
		if g.kind == kind {
			return g
		}
	}
	return nil
}

func (d *demo) forget(g *Game) {
	if d == nil {
		return
	}
	var rest []*Game
	for _, hidden := range d.hidden {
		if hidden != g {
			rest = append(rest, hidden)
		}
	}
	d.hidden = rest
}

// hide sets an open game aside, with its clock stopped, and closes any that it displaces.
func (w *Workspace) hide(g *Game) {
	if w.front == g {
		w.leaveFront()
	}
	if displaced := w.demo.hiddenOf(g.kind); displaced != nil {
		w.close(displaced)
	}
	delete(w.open, g.kind)
	w.demo.hidden = append(w.demo.hidden, g)
}

// showOnly opens the games of the demo, or those of the player, and hides the others.
func (w *Workspace) showOnly(demos bool, front *Game) {
	for _, kind := range w.config.Kinds {
		wanted := w.demo.hiddenOf(kind)
		if wanted != nil && wanted.fromDemo != demos {
			wanted = nil
		}
		w.demo.forget(wanted)
		if g := w.open[kind]; g != nil && g.fromDemo != demos {
			w.hide(g)
		}
		if wanted != nil {
			w.open[kind] = wanted
		}
	}
	if front != nil && w.open[front.kind] == front {
		w.bringToFront(front)
		front.setClock()
	}
}

// InDemo reports whether a built-in demo is under way.
func (w *Workspace) InDemo() bool { return w.demo != nil }

// BeginDemo sets the player's games aside. The games that the demo's steps start are thrown away at
// its end, unless the player moves in them. Those that the player starts meanwhile are the player's.
func (w *Workspace) BeginDemo() {
	w.demo = &demo{}
	w.BeginDemoStep()
}

// BeginDemoStep returns to the demo's games, whatever the player has done since its last step.
func (w *Workspace) BeginDemoStep() {
	w.noteFront()
	w.showOnly(true, w.demo.front)
}

// noteFront remembers which of each party's games was last in front.
func (w *Workspace) noteFront() {
	switch {
	case w.demo == nil || w.front == nil:
	case w.front.fromDemo:
		w.demo.front = w.front
	default:
		w.demo.playerFront = w.front
	}
}

// EndDemo closes the demo's games and brings the player's back.
func (w *Workspace) EndDemo() {
	w.noteFront()
	w.showOnly(false, w.demo.playerFront)
	for _, g := range w.demo.hidden {
		w.close(g)
	}
	w.demo = nil
}
