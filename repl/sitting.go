package repl

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"crosslide/repl/view"
	"crosslide/saves"
)

// sitting is a game with all that the shell keeps about it.
type sitting struct {
	kind *Kind
	history
	header saves.Header
	state  view.State
	since  time.Time // when the clock last started; zero while it stands

	changed bool // it has moves or settings that its save lacks
	stale   bool // its save lacks something, if only time
	kept    bool // never drop it, even untouched
}

func (g *sitting) touched() bool { return len(g.moves) > 0 || g.header.Hints > 0 || g.state.Over() }

func (g *sitting) tally(now time.Time) saves.Tally {
	tally := g.header.Tally
	if !g.since.IsZero() {
		tally.Time += max(0, now.Sub(g.since))
	}
	tally.Time = tally.Time.Round(time.Millisecond)
	return tally
}

func (g *sitting) stopClock(now time.Time) { g.header.Tally, g.since = g.tally(now), time.Time{} }

// setClock runs the clock of the game in front, or stops it, as the game's state requires.
func (g *sitting) setClock(now time.Time) {
	waiting := g.kind.ClockWaits && len(g.moves) == 0 && g.header.Time == 0
	if g.state != view.Playing || waiting {
		g.stopClock(now)
	} else if g.since.IsZero() {
		g.since = now
	}
}

func (g *sitting) status(tally saves.Tally) view.Status {
	return view.Status{
		Name: view.Clean(g.header.Name), State: g.state, Elapsed: tally.Time, Running: !g.since.IsZero(), Hints: tally.Hints,
		Moves: len(g.undos), CanRedo: g.undone() > 0, Practice: g.header.Practice,
	}
}

func (g *sitting) record(now time.Time) saves.Game {
	record := g.game.Record()
	header := g.header
	header.Kind, header.Title, header.Progress = g.kind.Name, record.Title, record.Progress
	header.State, header.Tally = string(g.state), g.tally(now)
	record.Header, record.Moves, record.Undone = header, g.moves, g.undone()
	return record
}

// restore checks a save whole and returns its game.
func (s *Shell) restore(file *saves.File) (*sitting, error) {
	kind := s.kindNamed(file.Kind)
	if kind == nil {
		return nil, fmt.Errorf("it is a game of %q, which this crosslide does not know", file.Kind)
	}
	game, record, err := kind.Load(file)
	if err != nil {
		return nil, err
	}
	g := &sitting{kind: kind, history: history{game: game}, header: file.Header, state: view.State(file.State), kept: true}
	if err := g.replay(record.Moves, record.Undone); err != nil {
		return nil, err
	}
	if !slices.Equal(game.Record().Board, record.Board) {
		return nil, errors.New("it is inconsistent: its moves do not lead to its board")
	}
	states := []view.State{view.Playing, view.Paused, view.Revealed, view.Ended}
	if game.Solved() && !g.atStart() {
		states = []view.State{view.Solved}
	}
	if !slices.Contains(states, g.state) {
		return nil, fmt.Errorf("it is inconsistent: its board is not that of a game whose state is %q", file.State)
	}
	return g, nil
}

func (s *Shell) kindNamed(name string) *Kind {
	for _, kind := range s.config.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}
