// Package workspace is the player's side of the shell: who is playing, their open games, and how
// those are timed, saved and reopened. It knows nothing of commands, and says nothing to the player.
//
// One game of each kind can be open, and one of those is in front. Only that one's clock runs.
// Starting or loading a game closes the open one of its kind. A closed game stays in memory until
// it has been written, so on a full disk it can still be listed, reopened and saved elsewhere.
//
// A game is its starting puzzle and its moves (History). A command makes moves there, and then
// hands its Effect to Apply, which runs the clock, charges the player's results.Account and notices
// a win. Nothing is written until Save, which front ends ask for before they wait for input.
//
// A Workspace is not safe for concurrent use, but its Clock is.
package workspace

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Kind is what the workspace needs to know of a kind of game.
type Kind struct {
	Name       string
	ClockWaits bool // the clock starts with the first move
	// Load returns a save's puzzle before any move, with the save as saves.Decode gave it.
	Load func(*saves.File) (Puzzle, saves.Game, error)
	// Again returns the same puzzle before any move.
	Again func(Puzzle) Puzzle
}

// Config is what a workspace is handed.
type Config struct {
	Store  *saves.Store
	Book   *results.Book
	Kinds  []*Kind
	Player string
	Now    func() time.Time
	Random func() uint64
}

// Workspace holds the games of one shell.
type Workspace struct {
	Clock *Clock

	config   Config
	player   string
	settings map[string]*settings // by folded name
	open     map[*Kind]*Game
	front    *Game
	demo     *demo

	closed      []*Game        // those that have yet to be written
	dropped     []saves.Header // the saves of replaceable games, to be removed
	unwritten   []*settings    // those that have changed
	notices     []string       // for TakeNotices
	trouble     trouble
	leftUnsaved int  // how many closed games the last save could not write
	lockBusy    bool // the last wait for the folder's lock was in vain

	serials   int
	lastStamp time.Time
}

// New returns a workspace with no game open. It touches no file.
func New(config Config) *Workspace {
	return &Workspace{
		Clock: &Clock{wall: config.Now, present: map[string]bool{}}, config: config, player: config.Player,
		settings: map[string]*settings{}, open: map[*Kind]*Game{},
	}
}

// Player returns who is playing.
func (w *Workspace) Player() string { return w.player }

func (w *Workspace) isPlayer(name string) bool { return saves.Fold(name) == saves.Fold(w.player) }

func (w *Workspace) folder() saves.Folder { return w.config.Store.Folder(w.player) }

// Front returns the game in front, or nil.
func (w *Workspace) Front() *Game { return w.front }

// Open returns the open games, in the order of their kinds.
func (w *Workspace) Open() (games []*Game) {
	for _, kind := range w.config.Kinds {
		if g := w.open[kind]; g != nil {
			games = append(games, g)
		}
	}
	return games
}

// inMemory yields every game that is to be kept, open or not, whoever its player is.
func (w *Workspace) inMemory() iter.Seq[*Game] {
	games := slices.Concat(w.Open(), w.demo.hiddenGames(), w.closed)
	return slices.Values(slices.DeleteFunc(games, (*Game).Throwaway))
}

func (w *Workspace) kindNamed(name string) *Kind {
	for _, kind := range w.config.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

// Origin says where a command came from.
type Origin int

// The origins.
const (
	ByHand Origin = iota
	ByScript
	ByDemo // a step of a built-in demo
)

// Start opens a new game in place of the one of its kind. With no name it makes one up.
func (w *Workspace) Start(puzzle Puzzle, name string, origin Origin) *Game {
	kind := w.kindNamed(puzzle.Kind())
	id := w.freshName(kind)
	g := w.newGame(kind, puzzle, saves.Header{Name: cmp.Or(name, id), ID: cmp.Or(name, id), Visit: id, ByScript: origin != ByHand})
	g.changed = true
	g.fromDemo = origin == ByDemo
	g.throwaway = origin == ByDemo
	if old := w.open[kind]; old != nil && !old.fromDemo && !g.fromDemo && old.replaceable() {
		w.takeOut(old)
		if old.header.Revision != "" {
			w.dropped = append(w.dropped, old.header)
		}
	}
	w.put(g)
	return g
}

// StartPractice is Start for a game that must earn nothing.
func (w *Workspace) StartPractice(puzzle Puzzle, origin Origin) *Game {
	g := w.Start(puzzle, "", origin)
	g.account.Practice = true
	return g
}

func (w *Workspace) newGame(kind *Kind, puzzle Puzzle, header saves.Header) *Game {
	g := &Game{History: History{Puzzle: puzzle}, kind: kind, header: header, state: view.Playing, clock: w.Clock}
	g.account = w.config.Book.Account(header.Visit, g.Result)
	return g
}

func (w *Workspace) freshName(kind *Kind) string { return kind.Name + "-" + w.RandomWord(5) }

// put opens a game in place of the one of its kind.
func (w *Workspace) put(g *Game) {
	if old := w.open[g.kind]; old != nil && old.fromDemo != g.fromDemo {
		w.hide(old)
	} else if old != nil {
		w.close(old)
	}
	w.serials++
	g.serial = w.serials
	g.header.Player = w.player
	g.stale = true
	if !g.state.Over() && !g.throwaway {
		g.account.Recall()
	}
	w.open[g.kind] = g
}

func (w *Workspace) bringToFront(g *Game) {
	if w.front != g {
		w.leaveFront()
	}
	w.front = g
	w.markPlayed(g)
}

func (w *Workspace) leaveFront() {
	w.noteFront()
	if g := w.front; g != nil {
		g.stopClock()
		w.markPlayed(g)
		w.front = nil
	}
}

func (w *Workspace) markPlayed(g *Game) {
	g.header.Played = w.stamp()
	g.stale = true
}

// stamp returns the time, later than any that it gave before, so that dates put games in order.
func (w *Workspace) stamp() time.Time {
	now := w.config.Now().Round(time.Microsecond)
	if !now.After(w.lastStamp) {
		now = w.lastStamp.Add(time.Microsecond)
	}
	w.lastStamp = now
	return now
}

// takeOut removes a game from memory without saving it, but puts what it has spent on record.
func (w *Workspace) takeOut(g *Game) {
	if w.front == g {
		w.leaveFront()
	}
	// Time spent only looking counts too, or a puzzle could be solved on paper and dealt again.
	if !g.state.Over() && !g.throwaway && (g.Touched() || g.Tally().Time >= time.Second) {
		g.account.Record()
	}
	g.Puzzle.Close()
	if w.open[g.kind] == g {
		delete(w.open, g.kind)
	}
	w.demo.forget(g)
	w.closed = slices.DeleteFunc(w.closed, func(closed *Game) bool { return closed == g })
}

// close leaves the writing to the next save, so that a script of many games writes them in batches.
func (w *Workspace) close(g *Game) {
	w.takeOut(g)
	if !g.throwaway {
		g.failed = false
		w.closed = append(w.closed, g)
	}
}

// CloseAll closes every open game.
func (w *Workspace) CloseAll() {
	for _, g := range slices.Concat(w.Open(), w.demo.hiddenGames()) {
		w.close(g)
	}
}

// RandomWord returns letters and digits that are hard to misread and, having no vowels, spell nothing.
func (w *Workspace) RandomWord(length int) string {
	const alphabet = "23456789bcdfghjkmnpqrstvwxz"
	word := make([]byte, length)
	random := w.config.Random()
	for i := range word {
		word[i] = alphabet[random%uint64(len(alphabet))]
		random /= uint64(len(alphabet))
	}
	return string(word)
}
