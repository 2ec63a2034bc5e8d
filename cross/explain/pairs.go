package explain

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// pairCase is a value that a sign between two letters must give, when a third letter is key.
type pairCase struct {
	key    cross.Value
	need   values
	isFree bool // any value will do
}

// pairLine is a line of working that lists the pairs for a case, or for some columns of its right side.
type pairLine struct {
	pairCase
	from, to int
	pairs    [][2]int // columns of the left side's table and of the right side's
}

// pairing lists the ways in which a sign with one letter on each side can give what is needed.
type pairing struct {
	term, key   *term // key is the third letter, or nil
	left, right *table
	lines       []pairLine
	repeats     bool // a pair was left out since it uses a number too often

	isKeyedByResult bool // the term is the whole line, and the third letter is its result
}

// byPairs lists the pairs for each case, and offers the numbers that they use.
func (a *analysis) byPairs(t, key *term, cases []pairCase, from *step) {
	left := a.known(letterOf(t.left))
	right := a.known(letterOf(t.right))
	if min(left.count(), right.count()) > a.mostCases || max(left.count(), right.count()) > 2*a.mostCases || len(cases)*right.count() > 24*a.mostCases {
		return
	}
	p := &pairing{term: t, key: key, left: a.forward(t.left, left), right: a.forward(t.right, right)}
	p.isKeyedByResult = key != nil && key == a.reading.result && t == a.reading.need.term
	for _, c := range cases {
		if c.isFree {
			return
		}
		a.listPairs(p, c)
	}
	if !a.lossy && slices.ContainsFunc(p.lines, func(line pairLine) bool { return len(line.pairs) > mostInLine }) {
		return
	}
	listed := newStep(p.cost(), func(w *writer) { w.sayPairs(p, left, right) }, from, left.step, right.step).advising("list the pairs that fit")
	var keys, lefts, rights []cross.Value
	for _, line := range p.lines {
		for _, pair := range line.pairs {
			keys = append(keys, line.key)
			lefts = append(lefts, left.list[pair[0]])
			rights = append(rights, right.list[pair[1]])
		}
	}
	found := []claim{{left.term, listOf(lefts), listed}, {right.term, listOf(rights), listed}}
	if key != nil {
		found = append(found, claim{key, listOf(keys), listed})
	}
	before := len(a.found)
	a.offerTogether("So nothing fits.", found...)
	for _, f := range a.found[before:] {
		f.step.write = p.concluding(f.claim, f.step.write)
	}
}

// listPairs adds the lines for one case. Where a number on the right has only one partner, a line
// goes through several such numbers. Otherwise each gets a line, which goes through the partners.
func (a *analysis) listPairs(p *pairing, c pairCase) {
	lefts := p.left.last().cells
	rights := p.right.last().cells
	parts := len(rights)
	if c.need.isSingle() && (p.term.op == programmer.Xor || a.isPlain(p.term.op) || p.term.op == cross.Plus || p.term.op == cross.Minus) {
		parts = (len(rights) + mostInLine - 1) / mostInLine
		if len(lefts) <= mostInLine {
			parts = 1
		}
	}
	if p.term.op == cross.Times && !a.lossy && len(rights) <= mostInLine {
		parts = 1
	}
	for part := range parts {
		line := pairLine{pairCase: c, from: part * len(rights) / parts, to: (part + 1) * len(rights) / parts}
		for l, left := range lefts {
			// Where the sign can be undone, only one value on the right is worth a try.
			var partner cell
			hasPartner := false
			if c.need.isSingle() {
				partner, hasPartner = a.backCell(p.term, p.term.right, cell{Value: c.need.single()}, left)
			}
			for r := line.from; r < line.to; r++ {
				if hasPartner && partner.kind != anything && partner != rights[r] {
					continue
				}
				a.work++
				v, ok := a.apply(calculation{p.term.op, left.Value, rights[r].Value})
				if !ok || !c.need.has(v) || left.kind == impossible || rights[r].kind == impossible {
					continue
				}
				used := []cross.Value{p.left.rows[0].cells[l].Value, p.right.rows[0].cells[r].Value, c.key}
				if p.key == nil {
					used = used[:2]
				}
				if a.canUseAll(used...) {
					line.pairs = append(line.pairs, [2]int{l, r})
				} else {
					p.repeats = true
				}
			}
		}
		p.lines = append(p.lines, line)
	}
	a.work += len(lefts) * parts
}

func (p *pairing) cost() int {
	cost := 0
	for _, side := range [...]*table{p.left, p.right} {
		if len(side.rows) > 1 {
			cost += sentenceCost + side.cost()
		}
	}
	cost += len(p.sentences()) * sentenceCost
	for _, line := range p.lines {
		tried := len(p.left.rows[0].cells)
		if line.to-line.from > 1 {
			tried = min(tried, line.to-line.from)
		}
		cost += 1 + tried/2 + len(line.pairs)
		if !line.need.isSingle() {
			cost += tried/2 + len(line.pairs)
		}
	}
	return cost
}

func (w *writer) sayPairs(p *pairing, left, right claim) {
	var plain []claim
	for i, side := range [...]*table{p.left, p.right} {
		if len(side.rows) > 1 {
			w.sayTable("", side)
		} else {
			plain = append(plain, [...]claim{left, right}[i])
		}
	}
	conditions := w.conditions(p.repeats, plain...)
	if conditions != "" {
		w.say("%s", conditions[:len(conditions)-1])
	}
	for _, group := range p.sentences() {
		line := group[0]
		var keys, needs []cross.Value
		for _, each := range group {
			keys = append(keys, each.key)
			needs = append(needs, each.need.all()...)
		}
		var supposed []string
		if p.key != nil {
			supposed = append(supposed, w.claim(claim{term: p.key, values: listOf(keys)}))
		}
		if line.to-line.from < right.count() {
			supposed = append(supposed, w.claim(claim{term: right.term, values: values{list: right.list[line.from:line.to]}}))
		}
		if len(group) > 1 {
			line.need = listOf(needs)
		}
		text := w.ways(p, line)
		if supposed != nil {
			text = "if " + joined(supposed, "and") + ", " + text
		}
		w.say("%s.", capital(text))
	}
}

// sentences groups the lines for saying. Cases with no pair share a sentence, and come first, so that
// the pairs stand next to what follows from them.
func (p *pairing) sentences() [][]pairLine {
	var without, with [][]pairLine
	for _, line := range p.lines {
		open := slices.IndexFunc(without, func(group []pairLine) bool { return group[0].from == line.from && len(group) < mostInLine })
		switch {
		case len(line.pairs) > 0 || p.key == nil:
			with = append(with, []pairLine{line})
		case open < 0:
			without = append(without, []pairLine{line})
		default:
			without[open] = append(without[open], line)
		}
	}
	return append(without, with...)
}

func (w *writer) ways(p *pairing, line pairLine) string {
	var ways []string
	for _, pair := range line.pairs {
		c := calculation{p.term.op, p.left.last().cells[pair[0]].Value, p.right.last().cells[pair[1]].Value}
		way := w.calculation(c)
		result, _ := w.apply(c)
		if !line.need.isSingle() {
			way += " = " + w.number(result)
		}
		if !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	var goal string
	switch {
	case line.need.isSingle():
		goal = w.sprintf("%s = %s", p.term, line.need.single())
	case p.isKeyedByResult:
		goal = w.sprintf("%s = %s", p.term, p.key)
	default:
		goal = w.sprintf("%s come to %s", p.term, w.values(line.need))
	}
	switch len(ways) {
	case 0:
		return "there is no way to make " + goal
	case 1:
		return "the only way to make " + goal + " is " + ways[0]
	}
	return "the ways to make " + goal + " are " + joined(ways, "and")
}

// concluding words what the pairs show of a letter that they name only through its table. For any other it returns plain.
func (p *pairing) concluding(c claim, plain func(*writer)) func(*writer) {
	for i, side := range [...]*table{p.left, p.right} {
		if side.rows[0].term != c.term || len(side.rows) == 1 || c.isEmpty() {
			continue
		}
		return func(w *writer) {
			var used []cross.Value
			for _, line := range p.lines {
				for _, pair := range line.pairs {
					used = append(used, side.last().cells[pair[i]].Value)
				}
			}
			w.conclude(c, "So %s, and its table shows that %s.", claim{term: side.last().term, values: listOf(used)}, c)
		}
	}
	return plain
}
