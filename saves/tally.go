package saves

import (
	"errors"
	"slices"
	"time"
)

// Tally is what a player has spent on a puzzle. Nothing takes it back.
type Tally struct {
	Time  time.Duration `yaml:"time"`
	Hints int           `yaml:"hints"`
	Aids  []string      `yaml:"aids,flow,omitempty"` // in order, each once: flagging, a script
}

// Used reports whether the player has had an aid.
func (t Tally) Used(aid string) bool { return slices.Contains(t.Aids, aid) }

// With returns the tally with these aids too.
func (t Tally) With(aids ...string) Tally {
	for _, aid := range aids {
		if !t.Used(aid) {
			t.Aids = append(slices.Clone(t.Aids), aid)
			slices.Sort(t.Aids)
		}
	}
	return t
}

// AtLeast joins two tallies of one game, taken at different times.
func (t Tally) AtLeast(other Tally) Tally {
	return Tally{max(t.Time, other.Time), max(t.Hints, other.Hints), t.Aids}.With(other.Aids...)
}

// Plus joins the tallies of two games.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Time + other.Time, t.Hints + other.Hints, t.Aids}.bounded().With(other.Aids...)
}

const century, billion = 100 * 365 * 24 * time.Hour, 1_000_000_000

// bounded keeps a tally that an edited save began at the limit from making a file that would be refused.
func (t Tally) bounded() Tally { return Tally{min(t.Time, century), min(t.Hints, billion), t.Aids} }

func (t Tally) check() error {
	unsound := func(aid string) bool { return aid == "" || fileName(aid) != aid }
	if t.Time < 0 || t.Time > century || t.Hints < 0 || t.Hints > billion || slices.ContainsFunc(t.Aids, unsound) {
		return errors.New("it is damaged: its time, hints or aids make no sense")
	}
	return nil
}
