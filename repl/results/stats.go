package results

import (
	"cmp"
	"slices"
	"time"

	"crosslide/repl/view"
	"crosslide/saves"
)

// seriesKey picks out one player's wins at one kind of puzzle.
type seriesKey struct {
	player string
	Group
	grade string
}

func seriesOf(r *saves.Result) seriesKey { return seriesKey{saves.Fold(r.Player), groupOf(r), r.Grade} }

// SeriesName names the kind of puzzle of a result within its table, as in "3x3, hard".
func SeriesName(r *saves.Result) string {
	if r.Grade == "" {
		return groupName(r)
	}
	return groupName(r) + ", " + view.Clean(r.Grade)
}

// SeriesTitle is SeriesName with the table's title before it.
func (t *Table) SeriesTitle(r *saves.Result) string { return t.Title + " " + SeriesName(r) }

// aided reports whether a win's time says little about the player's own speed.
func aided(r *saves.Result) bool { return r.Helped() || Scripted(r) }

// IsPersonalBest reports whether the newest win is faster than all its player's earlier ones at
// that kind of puzzle. An aided win counts only while the player has no other sort.
func (b *Book) IsPersonalBest(newest *saves.Result) bool {
	beaten := false
	for _, earlier := range slices.Backward(b.series[seriesOf(newest)]) {
		switch {
		case earlier.Visit == newest.Visit && earlier.Puzzle == newest.Puzzle:
		case aided(earlier) && !aided(newest):
		case aided(earlier) != aided(newest) || earlier.Time <= newest.Time:
			return false
		default:
			beaten = true
		}
	}
	return beaten
}

// Series is one player's record at one kind of puzzle.
type Series struct {
	Table *Table
	Wins  int
	// Timed is the wins whose times count, oldest first: the unaided ones, or all if there are none.
	Timed []*saves.Result
}

// Aided reports whether the times are those of wins with hints or from a script.
func (s Series) Aided() bool { return aided(s.Timed[0]) }

// Best returns the shortest time.
func (s Series) Best() time.Duration {
	return slices.MinFunc(s.Timed, func(a, b *saves.Result) int { return cmp.Compare(a.Time, b.Time) }).Time
}

func (s Series) last(count int) []*saves.Result { return s.Timed[max(0, len(s.Timed)-count):] }

// Recent returns the last times, at most count of them, oldest first.
func (s Series) Recent(count int) (times []time.Duration) {
	for _, r := range s.last(count) {
		times = append(times, r.Time)
	}
	return times
}

// Average returns the mean of the last count times without the best and the worst, as speed-solvers
// take it. It reports false if there are too few.
func (s Series) Average(count int) (mean time.Duration, enough bool) {
	times := s.Recent(count)
	if len(times) < count {
		return 0, false
	}
	slices.Sort(times)
	sum := 0.0
	for _, t := range times[1 : count-1] {
		sum += float64(t)
	}
	return time.Duration(sum / float64(count-2)).Round(10 * time.Millisecond), true
}

// MovesPerSecond returns the pace over the last count wins, or 0 if they took no time.
func (s Series) MovesPerSecond(count int) float64 {
	moves := 0
	seconds := 0.0
	for _, r := range s.last(count) {
		moves += r.Moves
		seconds += r.Time.Seconds()
	}
	if seconds == 0 {
		return 0
	}
	return float64(moves) / seconds
}

// Stats is one player's record.
type Stats struct {
	Wins int
	// Streak counts the days in a row whose daily puzzle the player began on that day, and won. It lasts
	// through today, while today's puzzle can still be won.
	Streak, BestStreak int
	Series             []Series
}

// Stats returns a player's record. now says which day is today.
func (b *Book) Stats(player string, now time.Time) (Stats, error) {
	if err := b.refresh(false); err != nil {
		return Stats{}, err
	}
	var stats Stats
	days := map[time.Time]bool{}
	player = saves.Fold(player)
	for key, wins := range b.series {
		if key.player != player {
			continue
		}
		stats.Wins += len(wins)
		stats.Series = append(stats.Series, newSeries(b.Table(key.Table), wins))
		for _, r := range wins {
			if day, isDaily := r.Day(); isDaily && r.Used(saves.OnItsDay) {
				days[day] = true
			}
		}
	}
	slices.SortFunc(stats.Series, b.compareSeries)
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	// Someone who has travelled west may have won tomorrow's puzzle already.
	for offset := -1; offset <= 1; offset++ {
		stats.Streak = max(stats.Streak, streakUpTo(days, today.AddDate(0, 0, offset)))
	}
	for day := range days {
		if !days[day.AddDate(0, 0, 1)] {
			stats.BestStreak = max(stats.BestStreak, streakUpTo(days, day))
		}
	}
	return stats, nil
}

func newSeries(table *Table, wins []*saves.Result) Series {
	timed := slices.Clone(wins)
	slices.SortStableFunc(timed, func(a, b *saves.Result) int { return a.Date.Compare(b.Date) })
	if slices.ContainsFunc(timed, func(r *saves.Result) bool { return !aided(r) }) {
		timed = slices.DeleteFunc(timed, aided)
	}
	return Series{Table: table, Wins: len(wins), Timed: timed}
}

func (b *Book) compareSeries(x, y Series) int {
	first, second := x.Timed[0], y.Timed[0]
	return cmp.Or(
		slices.Index(b.tables, x.Table)-slices.Index(b.tables, y.Table),
		groupOf(first).compare(groupOf(second)),
		slices.Index(x.Table.Words, first.Grade)-slices.Index(y.Table.Words, second.Grade),
	)
}

func streakUpTo(days map[time.Time]bool, last time.Time) (length int) {
	for days[last.AddDate(0, 0, -length)] {
		length++
	}
	return length
}
