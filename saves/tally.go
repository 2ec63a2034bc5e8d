package saves

import (
	"errors"
	"slices"
	"time"
)

// Tally is an amount of time and help. Every field only ever grows.
type Tally struct {
	Time   time.Duration `yaml:"time"`
	Hints  int           `yaml:"hints"`
	Nudges int           `yaml:"nudges,omitempty"`
	// Followed counts the nudges that were followed by the hint for the same step. Such a pair
	// costs one hint in all.
	Followed int `yaml:"followed,omitempty"`
	// Aids names other things that bear on a result, such as flagging. They are sorted, each once.
	Aids []string `yaml:"aids,flow,omitempty"`
}

// Flagging is among the aids of a game in which wrong moves were pointed out at once.
const Flagging = "flagging"

// HintCost returns the help in hints. A nudge costs a third of one.
func (t Tally) HintCost() float64 { return float64(t.Hints) + float64(max(0, t.Nudges-t.Followed))/3 }

// Helped reports whether there was a hint or a nudge.
func (t Tally) Helped() bool { return t.Hints > 0 || t.Nudges > 0 }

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

// AtLeast joins two readings of one tally, taken at different times.
func (t Tally) AtLeast(other Tally) Tally {
	return t.combine(other, func(a, b int64) int64 { return max(a, b) })
}

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	return t.combine(other, func(a, b int64) int64 { return a + b })
}

// These limits keep sums far from overflow, even from a save that was edited.
const (
	mostTime  = 100 * 365 * 24 * time.Hour
	mostCount = 1_000_000_000
)

func (t Tally) combine(other Tally, join func(a, b int64) int64) Tally {
	count := func(a, b int) int { return int(min(mostCount, join(int64(a), int64(b)))) }
	t.Time = min(mostTime, time.Duration(join(int64(t.Time), int64(other.Time))))
	t.Hints = count(t.Hints, other.Hints)
	t.Nudges = count(t.Nudges, other.Nudges)
	t.Followed = count(t.Followed, other.Followed)
	return t.With(other.Aids...)
}

func (t Tally) check() error {
	unsound := func(aid string) bool { return aid == "" || fileName(aid) != aid }
	if t.Time < 0 || t.Time > mostTime || min(t.Hints, t.Nudges, t.Followed) < 0 ||
		max(t.Hints, t.Nudges, t.Followed) > mostCount || slices.ContainsFunc(t.Aids, unsound) {
		return errors.New("it is damaged: its time, hints or aids make no sense")
	}
	return nil
}

// Visits is what a player has spent on a puzzle, visit by visit. A visit lasts from opening a game
// to closing it, and has a name that no other has. Because each amount is filed under its visit,
// copies from saves, snapshots and other shells can be merged any number of times, and nothing is
// counted twice or lost.
type Visits map[string]Tally

// Total adds up the visits.
func (v Visits) Total() (total Tally) {
	for _, t := range v {
		total = total.Plus(t)
	}
	return total
}

// Cover reports whether these visits have all the others, each with at least as much time. That is so
// for a later copy of the same line of play.
func (v Visits) Cover(others Visits) bool {
	for visit, other := range others {
		if own, found := v[visit]; !found || own.Time < other.Time {
			return false
		}
	}
	return true
}
