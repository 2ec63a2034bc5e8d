package saves

import "time"

// OnItsDay is among the aids of a daily puzzle that was begun on its own date, by the player's calendar.
// A streak is made of such wins, so it does not depend on where it is counted.
const OnItsDay = "on-its-day"

const dailyPrefix = "daily-"

// DailySeed returns the seed of a date's daily puzzles.
func DailySeed(date time.Time) string { return dailyPrefix + date.Format(time.DateOnly) }

// Day returns the date of a daily puzzle, as midnight in UTC, where every day has 24 hours.
func (r *Result) Day() (day time.Time, isDaily bool) {
	day, err := time.Parse(dailyPrefix+time.DateOnly, r.Seed)
	return day, err == nil
}

// markOldDaily migrates a row from before format 3, which kept the moment of a win but not the player's
// time zone. So that no streak is lost, the win counts if it was that date anywhere on earth.
func (r *Result) markOldDaily() {
	const earliest, latest = -14 * time.Hour, (24 + 12) * time.Hour
	if day, isDaily := r.Day(); isDaily && r.Date.Sub(day) >= earliest && r.Date.Sub(day) < latest {
		r.Tally = r.With(OnItsDay)
	}
}
