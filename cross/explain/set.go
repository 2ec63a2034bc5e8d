package explain

import (
	"cmp"
	"iter"
	"slices"

	"crosslide/cross"
)

// set is some numbers: a list, or else the span of all the whole numbers from low to high.
type set struct {
	list      []cross.Value // in ascending order
	low, high int64         // a list's ends too, rounded outward
	isLoose   bool          // a span that only says where a term lies, which may be a fraction
}

// far stands for the end of a span that has none. No true end is near it, and sums of it do not overflow.
const far = 1 << 60

var anything = span(-far, far)

func span(low, high int64) set { return set{low: low, high: high} }

func only(n cross.Value) set {
	if n.IsWhole() {
		return span(n.Num, n.Num)
	}
	return set{list: []cross.Value{n}, low: floor(n), high: ceiling(n)}
}

// setOf takes over a list of numbers in any order.
func setOf(list []cross.Value) set {
	if len(list) == 0 {
		return span(1, 0)
	}
	slices.SortFunc(list, compare)
	list = slices.Compact(list)
	s := set{list: list, low: floor(list[0]), high: ceiling(list[len(list)-1])}
	if s.high-s.low == int64(len(list)-1) && s.isWhole() {
		s.list = nil
	}
	return s
}

func setOfEach[T any](items []T, value func(T) cross.Value) set {
	list := make([]cross.Value, len(items))
	for i, item := range items {
		list[i] = value(item)
	}
	return setOf(list)
}

func setOfInts(numbers []int) set {
	return setOfEach(numbers, func(n int) cross.Value { return cross.Whole(int64(n)) })
}

func compare(a, b cross.Value) int {
	if a.Den == b.Den {
		return cmp.Compare(a.Num, b.Num)
	}
	return cmp.Compare(float64(a.Num)/float64(a.Den), float64(b.Num)/float64(b.Den))
}

func floor(n cross.Value) int64 { return (n.Num - cross.FloorMod(n.Num, n.Den)) / n.Den }

func ceiling(n cross.Value) int64 { return -floor(cross.Value{Num: -n.Num, Den: n.Den}) }

func abs(n int64) int64 { return max(n, -n) }

func (s set) isSpan() bool { return s.list == nil }

// count returns how many numbers there are, but no more than a billion, which fits an int on any processor.
func (s set) count() int {
	if s.list != nil {
		return len(s.list)
	}
	return int(max(0, min(s.high-s.low+1, 1e9)))
}

// times counts the pairs of a number from each of two sets, up to a billion.
func (s set) times(other set) int { return int(min(int64(s.count())*int64(other.count()), 1e9)) }

func (s set) isWhole() bool {
	return !slices.ContainsFunc(s.list, func(n cross.Value) bool { return !n.IsWhole() })
}

func (s set) isEmpty() bool { return s.low > s.high }

func (s set) isSingle() bool { return s.low == s.high || len(s.list) == 1 }

// size returns how far from 0 the farther end lies.
func (s set) size() int64 { return max(-s.low, s.high) }

func (s set) at(i int) cross.Value {
	if s.list != nil {
		return s.list[i]
	}
	return cross.Whole(s.low + int64(i))
}

func (s set) first() cross.Value { return s.at(0) }

func (s set) has(n cross.Value) bool {
	if s.list == nil {
		return n.IsWhole() && s.low <= n.Num && n.Num <= s.high
	}
	_, found := slices.BinarySearchFunc(s.list, n, compare)
	return found
}

func (s set) all() iter.Seq[cross.Value] {
	return func(yield func(cross.Value) bool) {
		for i := 0; i < s.count() && yield(s.at(i)); i++ {
		}
	}
}

func (s set) where(keep func(cross.Value) bool) set {
	return setOf(slices.DeleteFunc(slices.AppendSeq(make([]cross.Value, 0, s.count()), s.all()), func(n cross.Value) bool { return !keep(n) }))
}

func (s set) isPartOf(other set) bool { return s.and(other).count() == s.count() }

// cutting returns a span with only those ends that rule out some of another set. It leaves a list as it is.
func (s set) cutting(other set) set {
	if s.isSpan() && s.low <= other.low {
		s.low = -far
	}
	if s.isSpan() && s.high >= other.high {
		s.high = far
	}
	return s
}

// and returns the numbers that two sets share.
func (s set) and(other set) set {
	switch {
	case !s.isSpan():
		return s.where(other.has)
	case !other.isSpan():
		return other.where(s.has)
	}
	return span(max(s.low, other.low), min(s.high, other.high))
}

// pieces splits a set as it is written: into runs of four or more whole numbers, and single numbers.
func (s set) pieces() []set {
	const shortestRun = 4
	if s.isSpan() && s.count() >= shortestRun {
		return []set{s}
	}
	var pieces []set
	for list := slices.Collect(s.all()); len(list) > 0; {
		run := 1
		for run < len(list) && list[0].IsWhole() && list[run] == cross.Whole(list[0].Num+int64(run)) {
			run++
		}
		if run < shortestRun {
			run = 1
			pieces = append(pieces, only(list[0]))
		} else {
			pieces = append(pieces, span(list[0].Num, list[run-1].Num))
		}
		list = list[run:]
	}
	return pieces
}

// hash stands for a set of whole numbers in the keys under which results are kept.
func (s set) hash() uint64 {
	h := mix(uint64(s.low), uint64(s.high))
	for _, n := range s.list {
		h = mix(h, uint64(n.Num))
	}
	return h
}

// mix makes one hash of two numbers.
func mix(a, b uint64) uint64 { return scramble(scramble(a) + b) }

// scramble is a step of the generator SplitMix64.
func scramble(h uint64) uint64 {
	h += 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return h ^ h>>31
}
