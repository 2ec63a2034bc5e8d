package explain

import "crosslide/cross"

// sentence is the last of a chain of sentences, which is put into words only if a working uses it.
// Steps that start alike share the start of their chains. Nil is the empty chain.
type sentence struct {
	before *sentence
	format string // with no capital and no full stop, and %s for each of args
	args   []any  // see writer.word
	place  place
	column int // about where on its line it ends
	total  int // the cost of the chain
}

// place says where a sentence stands.
type place int

const (
	ownLine  place = iota
	clause         // after a comma, as the end of the sentence before it, if the line has room
	sameLine       // after the sentence before it, if the line has room
)

// lineCost is the cost of a printed line. Effort in the head is counted in tenths of that.
const lineCost = 10

func (s *sentence) cost() int {
	if s == nil {
		return 0
	}
	return s.total
}

// opening returns a chain that stands for the sentence in which a step writes its line out.
func opening(e equation, isFirst bool) *sentence {
	if isFirst {
		return &sentence{column: len("Column 1 reads .") + widthOf(e)}
	}
	return &sentence{column: len("If A were 1, row 1 would be .") + widthOf(e)}
}

func (s *sentence) chain() []*sentence {
	if s == nil || s.format == "" {
		return nil
	}
	return append(s.before.chain(), s)
}

// add returns the chain with one more sentence, and counts the lines that it is likely to take.
func (s *sentence) add(at place, effort int, format string, args ...any) *sentence {
	width := len(format) + 1
	for _, arg := range args {
		width += widthOf(arg) - len("%s")
	}
	if at != ownLine && s != nil && s.column+width < columns {
		return &sentence{s, format, args, at, s.column + width + 1, s.cost() + effort}
	}
	return &sentence{s, format, args, at, width % columns, s.cost() + effort + (1+width/columns)*lineCost}
}

// widthOf says about how many columns an argument of a sentence takes, far sooner than it could be written.
func widthOf(arg any) int {
	switch arg := arg.(type) {
	case *term:
		return 1 + 9*arg.signs/2
	case equation:
		return widthOf(arg.left) + 7
	case claim:
		return widthOf(arg.term) + 10 + 3*len(arg.list)
	case listing:
		return arg.effort()*5 + len(arg.ways)*2
	case worked, eachOf, allOf:
		return 12
	case ends:
		if arg[0].op != nil || arg[1].op != nil {
			return 20
		}
	case string:
		return len(arg)
	}
	return 3
}

// then adds a sentence on a line of its own.
func (s *sentence) then(effort int, format string, args ...any) *sentence {
	return s.add(ownLine, effort, format, args...)
}

// effort says how hard a calculation is in the head: 0 for 3 + 4, 1 for a tables fact, and 6 for 37 x 23.
func (c calculation) effort() int {
	result, _ := c.op.Apply(c.left, c.right)
	a, b, r := abs(c.left.Num), abs(c.right.Num), abs(result.Num)
	least, most := min(a, b, r), max(a, b, r)
	effort := 0
	switch {
	case c.op.Bitwise:
		effort = 7 // It is always shown, with its bits.
	case c.op == cross.Plus || c.op == cross.Minus:
		effort = countOver(most, 20, 1000) + countOver(least, 10, 100)
	default:
		effort = 1 + countOver(most, 144, 1000) + 4*countOver(least, 12)
	}
	if min(c.left.Num, c.right.Num, result.Num) < 0 {
		effort += 2
	}
	if max(c.left.Den, c.right.Den, result.Den) > 1 {
		effort += 8
	}
	return effort
}

// countOver counts the limits that n passes.
func countOver(n int64, limits ...int64) int {
	count := 0
	for _, limit := range limits {
		if n > limit {
			count++
		}
	}
	return count
}

// effort says how hard a set is to read and to work with.
func (s set) effort() int {
	effort := len(s.list)
	if s.low < 0 && s.low > -far || s.high < 0 {
		effort += 2
	}
	for _, n := range s.list {
		if !n.IsWhole() {
			effort += 4
		}
	}
	return effort
}
