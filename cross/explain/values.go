package explain

import (
	"cmp"
	"slices"

	"crosslide/cross"
)

// values is the numbers that a term can come to: a list, or a span of whole numbers. The zero value is empty.
// A propagate.Set would not do: it holds only a square's candidates, and a term can come to a fraction or to any size.
type values struct {
	list      []cross.Value // in ascending order, and never changed in place
	isSpan    bool
	low, high int64 // the ends of a span
	said      end   // of a span
}

// end says which ends of a span a sentence names. One that rules nothing out is only noise.
type end uint8

const (
	bothEnds end = iota
	lowEnd
	highEnd
)

func only(v cross.Value) values { return values{list: []cross.Value{v}} }

func span(low, high int64) values {
	switch {
	case low > high:
		return values{}
	case low == high:
		return only(cross.Whole(low))
	}
	return values{isSpan: true, low: low, high: high}
}

// listOf sorts the list, which it then owns, and drops its repeats.
func listOf(list []cross.Value) values {
	slices.SortFunc(list, compare)
	return values{list: slices.Compact(list)}
}

func compare(a, b cross.Value) int {
	if a.Den == b.Den {
		return cmp.Compare(a.Num, b.Num)
	}
	return cmp.Compare(float64(a.Num)/float64(a.Den), float64(b.Num)/float64(b.Den))
}

// manyValues is what count gives for a span that is far too long to go through.
const manyValues = 1 << 20

func (v values) count() int {
	if v.isSpan {
		return int(min(uint64(v.high-v.low), manyValues)) + 1
	}
	return len(v.list)
}

func (v values) isEmpty() bool { return !v.isSpan && len(v.list) == 0 }

func (v values) isSingle() bool { return len(v.list) == 1 }

// single returns the one value, if isSingle.
func (v values) single() cross.Value { return v.list[0] }

func (v values) has(n cross.Value) bool {
	switch {
	case v.isSpan:
		return n.IsWhole() && v.low <= n.Num && n.Num <= v.high
	case len(v.list) <= 16:
		return slices.Contains(v.list, n)
	}
	_, found := slices.BinarySearchFunc(v.list, n, compare)
	return found
}

// all lists the values. The caller must not change the list, and must check the count of a span first.
func (v values) all() []cross.Value {
	if !v.isSpan {
		return v.list
	}
	list := make([]cross.Value, v.count())
	for i := range list {
		list[i] = cross.Whole(v.low + int64(i))
	}
	return list
}

// where returns the values that pass a test.
func (v values) where(keep func(cross.Value) bool) values {
	kept := make([]cross.Value, 0, v.count())
	for _, n := range v.all() {
		if keep(n) {
			kept = append(kept, n)
		}
	}
	return values{list: kept}
}

func (v values) isWhole() bool {
	return !slices.ContainsFunc(v.list, func(n cross.Value) bool { return !n.IsWhole() })
}

// ends returns the least and the greatest of some whole values.
func (v values) ends() (low, high int64) {
	if v.isSpan {
		return v.low, v.high
	}
	return v.list[0].Num, v.list[len(v.list)-1].Num
}

// isPartOf reports whether other has every value of a list.
func (v values) isPartOf(other values) bool {
	return !slices.ContainsFunc(v.list, func(n cross.Value) bool { return !other.has(n) })
}

// stride returns the gap between the values of a list if they are whole and evenly spaced, and otherwise 0.
func (v values) stride() int64 {
	if len(v.list) < 2 || !v.isWhole() {
		return 0
	}
	gap := v.list[1].Num - v.list[0].Num
	for i := 2; i < len(v.list); i++ {
		if v.list[i].Num-v.list[i-1].Num != gap {
			return 0
		}
	}
	return gap
}

// shortestRun is the fewest neighbouring numbers that a sentence gives by their ends, as "3 to 6".
const shortestRun = 4

// pieces cuts a list into the parts that a sentence names: runs of neighbours, and lone values.
func (v values) pieces() [][]cross.Value {
	var pieces [][]cross.Value
	for rest := v.list; len(rest) > 0; {
		length := 1
		for length < len(rest) && rest[0].IsWhole() && rest[length] == cross.Whole(rest[0].Num+int64(length)) {
			length++
		}
		if length < shortestRun {
			length = 1
		}
		pieces = append(pieces, rest[:length])
		rest = rest[length:]
	}
	return pieces
}

// longestList is the most pieces that a sentence should name.
const longestList = 16

// fitsInSentence reports whether the values can be named exactly in a few words.
func (v values) fitsInSentence() bool {
	return len(v.list) <= longestList || v.stride() != 0 || len(v.pieces()) <= longestList
}

// floorDiv divides by a positive number and rounds down.
func floorDiv(a, b int64) int64 { return (a - cross.FloorMod(a, b)) / b }

// ceilDiv divides by a positive number and rounds up.
func ceilDiv(a, b int64) int64 { return -floorDiv(-a, b) }

func abs(n int64) int64 { return max(n, -n) }
