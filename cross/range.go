package cross

import "math"

// Range is the numbers that blanks may hold, both ends included.
type Range struct{ Low, High int }

// Count returns how many numbers the range holds.
func (r Range) Count() int { return r.High - r.Low + 1 }

// Holds reports whether n is in the range.
func (r Range) Holds(n int64) bool { return int64(r.Low) <= n && n <= int64(r.High) }

// Format writes the range in a base, as 1..9.
func (r Range) Format(base int) string {
	return FormatNumber(r.Low, base) + ".." + FormatNumber(r.High, base)
}

// Describe writes the range for a sentence, as 1 to 9.
func (r Range) Describe(base int) string {
	return FormatNumber(r.Low, base) + " to " + FormatNumber(r.High, base)
}

// NoTop is the High of Bounds that have no upper end.
const NoTop = math.MaxInt64

// Bounds are the whole numbers that the steps of a line must keep within, both ends included.
type Bounds struct{ Low, High int64 }

// Holds reports whether v is a whole number within the bounds.
func (b Bounds) Holds(v Value) bool { return v.IsWhole() && b.Low <= v.Num && v.Num <= b.High }

// Format writes the bounds in a base as the option within takes them: 0..20, or 0.. with no top.
func (b Bounds) Format(base int) string {
	if b.High == NoTop {
		return FormatNumber(b.Low, base) + ".."
	}
	return FormatNumber(b.Low, base) + ".." + FormatNumber(b.High, base)
}

// Describe writes the bounds for a sentence: "from 0 to 20", or "from 0 up".
func (b Bounds) Describe(base int) string {
	if b.High == NoTop {
		return "from " + FormatNumber(b.Low, base) + " up"
	}
	return "from " + FormatNumber(b.Low, base) + " to " + FormatNumber(b.High, base)
}
