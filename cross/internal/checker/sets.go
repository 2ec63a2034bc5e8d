package checker

import (
	"regexp"
	"slices"
	"strings"
)

// set is some numbers: a list, or every whole number from low to high.
type set struct {
	list      []number
	isRange   bool
	low, high int64
}

// far stands for the missing end of "at least 4".
const far = 1 << 40

func (s set) has(n number) bool {
	if s.isRange {
		return n.IsWhole() && (s.low == -far || s.low <= n.Top) && (s.high == far || n.Top <= s.high)
	}
	return slices.Contains(s.list, n)
}

// members lists a set. Of a long range it lists only the numbers near the ends and near 0, which is
// where any sign has its least and greatest results.
func (s set) members() []number {
	const longest, near = 1000, 20
	if !s.isRange {
		return s.list
	}
	var list []number
	for n := s.low; n <= s.high; n++ {
		if s.high-s.low > longest && n > s.low+near && n < s.high-near && (n < -near || n > near) {
			if n < -near && -near < s.high-near {
				n = -near
			} else {
				n = s.high - near
			}
		}
		list = append(list, whole(n))
	}
	return list
}

func (s set) where(keep func(number) bool) set {
	return set{list: slices.DeleteFunc(slices.Clone(s.members()), func(n number) bool { return !keep(n) })}
}

func (s set) isPartOf(other set) bool {
	return !slices.ContainsFunc(s.members(), func(n number) bool { return !other.has(n) })
}

func (s set) intersect(other set) set {
	switch {
	case s.isRange && other.isRange:
		return set{isRange: true, low: max(s.low, other.low), high: min(s.high, other.high)}
	case s.isRange:
		return other.where(s.has)
	}
	return s.where(other.has)
}

var (
	boundsPattern      = regexp.MustCompile(`^(?:at least (\S+))?(?: and )?(?:at most (\S+))?$`)
	progressionPattern = regexp.MustCompile(`^(\S+), (\S+), \S+ and so on up to (\S+)$`)
	listSeparator      = regexp.MustCompile(`, | or | and `)
)

// set reads "7", "2, 4 or 6 to 9", "at least 4" and the like.
func (c *checker) set(text string) set {
	m := boundsPattern.FindStringSubmatch(text)
	if m != nil {
		s := set{isRange: true, low: -far, high: far}
		if m[1] != "" {
			s.low = c.number(m[1]).Top
		}
		if m[2] != "" {
			s.high = c.number(m[2]).Top
		}
		return s
	}
	var s set
	m = progressionPattern.FindStringSubmatch(text)
	if m != nil {
		first := c.number(m[1]).Top
		for n := first; n <= c.number(m[3]).Top; n += c.number(m[2]).Top - first {
			s.list = append(s.list, whole(n))
		}
		return s
	}
	pieces := listSeparator.Split(text, -1)
	for _, piece := range pieces {
		low, high, isRun := strings.Cut(piece, " to ")
		if !isRun {
			s.list = append(s.list, c.number(piece))
			continue
		}
		run := set{isRange: true, low: c.number(low).Top, high: c.number(high).Top}
		if len(pieces) == 1 {
			return run
		}
		s.list = append(s.list, run.members()...)
	}
	return s
}
