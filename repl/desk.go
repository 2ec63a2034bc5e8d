package repl

import (
	"fmt"
	"os"
	"strings"
	"time"

	"crosslide/saves"
)

// desk is who is playing, their open games, and where those are kept.
type desk struct {
	player     string
	ranking    ranking
	store      *saves.Store
	open       map[*Kind]*sitting
	front      *sitting
	closing    []*sitting // closed, and not yet written
	dropped    []saves.Header
	owesResult bool  // a finished game's result is not yet written
	under      *desk // set on a scratch desk: the one to go back to
}

func newDesk(dir, player string) *desk {
	return &desk{player: player, store: saves.NewStore(dir), open: map[*Kind]*sitting{}}
}

func (s *Shell) errNoGame() error {
	var ways []string
	for _, kind := range s.config.Kinds {
		ways = append(ways, kind.Begin+" starts "+kind.Title)
	}
	return fmt.Errorf("no game is open; %s, and load reopens your last game", strings.Join(ways, ", "))
}

func (s *Shell) freshName(kind *Kind) string { return kind.Name + "-" + s.randomWord(5) }

// seat opens a game in place of the one of its kind.
func (s *Shell) seat(g *sitting) {
	if old := s.open[g.kind]; old != nil {
		s.closeGame(old)
	}
	g.header.Player, g.stale = s.player, true
	if !g.state.Over() {
		s.recall(g)
	}
	s.open[g.kind] = g
}

func (s *Shell) bringToFront(g *sitting) {
	if s.front != g {
		s.leaveFront()
	}
	s.front, g.header.Played, g.stale = g, s.stamp(), true
}

func (s *Shell) leaveFront() {
	if g := s.front; g != nil {
		g.stopClock(s.config.Now())
		g.header.Played, g.stale, s.front = s.stamp(), true, nil
	}
}

// unseat takes a game off the desk without saving it.
func (s *Shell) unseat(g *sitting) {
	if s.front == g {
		s.leaveFront()
	}
	// Time spent only looking counts too, or a puzzle could be solved on paper and dealt again.
	if !g.state.Over() && (g.touched() || g.header.Time >= time.Second) {
		s.recordResult(g)
	}
	g.game.Close()
	delete(s.open, g.kind)
}

// closeGame leaves the writing to the next save, so that a script of many games writes them in batches.
func (s *Shell) closeGame(g *sitting) {
	const batch = 256
	s.unseat(g)
	s.closing = append(s.closing, g)
	if len(s.closing)%batch == 0 {
		s.saveBatch()
	}
}

func (s *Shell) closeGames() {
	for _, kind := range s.config.Kinds {
		if g := s.open[kind]; g != nil {
			s.closeGame(g)
		}
	}
}

// dropIfUntouched forgets the open game of a kind if nobody has played it and its seed can make it again.
func (s *Shell) dropIfUntouched(kind *Kind) {
	g := s.open[kind]
	if g == nil || g.kept || g.touched() || g.game.Result(saves.Tally{}).Seed == "" || g.game.Record().Picture != nil {
		return
	}
	s.unseat(g)
	if g.header.Revision != "" {
		s.dropped = append(s.dropped, g.header)
	}
}

// Scratch runs work, with the shell free, on an empty data folder that is then thrown away. The
// player's games stand still meanwhile.
func (c *Call) Scratch(work func()) error {
	s := c.Shell
	dir, err := os.MkdirTemp("", "crosslide-")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder: %w", saves.Cause(err))
	}
	if s.front != nil {
		s.front.stopClock(s.config.Now())
		s.front.stale = true
	}
	s.save()
	scratch := newDesk(dir, s.player)
	scratch.under, s.desk = s.desk, scratch
	c.Aside(work)
	if s.desk == scratch {
		s.leaveScratch()
	}
	return nil
}

func (s *Shell) leaveScratch() {
	for _, g := range s.open {
		g.game.Close()
	}
	os.RemoveAll(s.store.Dir)
	s.desk = s.under
	if s.front != nil {
		s.front.setClock(s.config.Now())
	}
}
