package explain

import (
	"slices"

	"crosslide/cross"
)

// pair is a value for each side of a sign, and then what the sign makes of them.
type pair [3]cross.Value

func (p pair) by(op *cross.Operator) calculation { return calculation{p[0], op, p[1]} }

func sideOf(pairs []pair, side int) set {
	return setOfEach(pairs, func(p pair) cross.Value { return p[side] })
}

// pairs returns each pair, out of some values for the two sides of a term, that meets a need. A side may be
// anything if its sign can be undone. It reports false if that takes too many tries or finds too many pairs.
func (b *board) pairs(need claim, values [2]set, mostTries, mostPairs int) (found []pair, ok bool) {
	canList := func(i int) bool { return values[i].count() <= mostTries && !values[i].isLoose }
	given, sought := 0, 1 // the side whose values are gone through, and the other
	if !canList(0) || canList(1) && values[1].count() < values[0].count() {
		given, sought = 1, 0
	}
	byUndoing := need.op.Inverse != nil && (!canList(sought) || need.count() < values[sought].count()) && b.isReduced(need.sides()[sought])
	if !canList(given) || values[given].times(values[sought]) > mostTries && (!byUndoing || values[given].times(need.set) > mostTries) {
		return nil, false
	}
	var p pair
	try := func(n cross.Value) {
		var err error
		p[sought] = n
		if p[2], err = b.apply(p.by(need.op)); err == nil && need.has(p[2]) && (values[sought].has(n) || !need.sides()[sought].whole && !canList(sought)) {
			found = append(found, p)
		}
		b.work++
	}
	for p[given] = range values[given].all() {
		isUndone := byUndoing
		for i := 0; isUndone && i < need.count(); i++ {
			each, ok := need.op.Inverse(cross.Unknown{Result: need.at(i), Other: p[given], OnRight: sought == 1, Modulus: b.modulus})
			isUndone = ok && each.Count <= int64(mostTries/need.count())
			for j := int64(0); isUndone && j < each.Count; j++ {
				try(cross.Value{Num: each.First.Num + j*each.Step, Den: each.First.Den})
			}
		}
		for i := 0; !isUndone && canList(sought) && i < values[sought].count(); i++ {
			try(values[sought].at(i))
		}
		if len(found) > mostPairs || !isUndone && !canList(sought) {
			return nil, false
		}
	}
	slices.SortFunc(found, func(p, q pair) int { return 2*compare(p[0], q[0]) + compare(p[1], q[1]) })
	return slices.Compact(found), true
}

// way returns the numbers that a pair gives to those of some terms that are letters.
func (p pair) way(terms ...*term) (w way) {
	for i, t := range terms {
		if t != nil && t.isLetter() {
			w = append(w, p[i].Num)
		}
	}
	return w
}

// listing is some ways as a sentence lists them: each is the form with its numbers in place of the letters.
type listing struct {
	form        *term
	ways        []way
	showsResult bool
}

// effort says how hard a listing is to read.
func (l listing) effort() int {
	if l.showsResult {
		return 2 * len(l.ways)
	}
	return len(l.ways) * l.form.signs
}

// listed returns some pairs as a sentence lists them.
func (b *board) listed(need claim, pairs []pair) listing {
	l := listing{form: b.join(letterTerm(0), need.op, letterTerm(1)), showsResult: !need.isSingle()}
	for _, p := range pairs {
		l.ways = append(l.ways, way{p[0].Num, p[1].Num})
	}
	return l
}

const listAdvice = "list the ways to finish it"

// besideEquation is the place of a list: beside the equation if it is about all of that, and else on a line of its own.
func (a *analysis) besideEquation(need claim) place {
	if need.term == a.simple.left {
		return sameLine
	}
	return ownLine
}

// list offers the ways in which a term of one sign meets a need. Result is the letter that the line ends in, or nil.
func (a *analysis) list(need claim, result *term, said *sentence) {
	if need.signs > 1 || need.left == nil || !need.left.whole || !need.right.whole {
		return
	}
	values, squares := [2]set{a.hull(need.left), a.hull(need.right)}, result.squares(need.squares(nil))
	pairs, ok := a.pairs(need, values, a.scanned, 2*a.ways)
	pairs = slices.DeleteFunc(pairs, func(p pair) bool { return !a.isInSupply(p.way(need.left, need.right, result)) })
	var ways []way
	for _, p := range pairs {
		ways = append(ways, p.way(need.left, need.right, result))
	}
	l := a.listed(need, pairs)
	effort := l.effort() + a.searchEffort(need, values)
	switch {
	case !ok || len(ways) > a.ways:
		return
	case ways != nil && a.supply != nil:
		said = said.add(a.besideEquation(need), effort, "from %s, that is %s", a.source, l)
	case ways != nil:
		said = said.add(a.besideEquation(need), effort, "that is %s", l)
	case a.supply != nil || !slices.ContainsFunc(squares, a.isNarrowed):
		said = said.add(clause, effort, "but nothing from %s fits", a.source)
	default:
		said = said.add(clause, effort, "but no such numbers fit")
	}
	a.offer(squares, ways, said, listAdvice)
}

// listFactors offers the ways to meet a need as a letter times a longer term, and may go on with that term.
func (a *analysis) listFactors(need claim, said *sentence) {
	sides := need.sides()
	long := slices.IndexFunc(sides[:], func(side *term) bool { return side.op != nil })
	if need.op != cross.Times || a.modulus != 0 || long < 0 || !sides[long].whole || !sides[1-long].isLetter() {
		return
	}
	letter := sides[1-long]
	values := [2]set{a.hull(letter), a.hull(letter)}
	reach := claim{sides[long], a.hull(sides[long])}
	if !need.isSingle() && reach.letters == 1 && reach.signs <= 2 {
		reach.set = a.values(reach.term, true) // 7 x A - 7 skips most of the numbers between its ends.
	}
	format, args := "%s", []any{reach}
	if values[long] = reach.set; need.isSingle() {
		values[long], format, args = anything, "%s goes into %s", []any{letter, need.set}
	} else if reach.signs > 2 {
		return
	}
	pairs, ok := a.pairs(need, values, a.scanned, a.ways)
	// The factors of one number are found without the longer term, whose reach is stated only where it rules some out.
	reach.set = reach.cutting(sideOf(pairs, long))
	isCut := need.isSingle() && pairs != nil && reach.signs <= 3 && (reach.low > -far || reach.high < far)
	if isCut {
		format, args = format+" and %s", append(args, reach)
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return !reach.has(p[long]) })
	}
	l, rest := a.listed(need, pairs), claim{sides[long], sideOf(pairs, long)}
	effort := l.effort() + a.searchEffort(need, values) + reach.signs
	if ok && len(pairs) == 0 {
		a.offer(nil, nil, said.add(a.besideEquation(need), effort, format+", but no such numbers fit", args...), "")
	} else if ok {
		said = said.add(a.besideEquation(need), effort, format+", so that is %s", append(args, l)...)
		a.offerLetter(claim{letter, sideOf(pairs, 1-long)}, said, "think which numbers go into it")
		if a.listWhole(rest, said); isCut || !need.isSingle() { // Otherwise undoEach says as much in fewer words.
			a.workBack(rest, said.add(clause, 3, "so %s", rest))
		}
	}
}

// twoLetterEffort is what it costs to think of several letters at once.
const twoLetterEffort = 3

// searchEffort says how hard it is to go through the values of two sides, and see that a list has all that meet a need.
func (a *analysis) searchEffort(need claim, values [2]set) int {
	fewer, more := min(values[0].count(), values[1].count()), max(values[0].count(), values[1].count())
	effort := twoLetterEffort + need.effort()/4
	switch {
	case a.isLossy(need.op):
		return effort + values[0].times(values[1])/6
	case need.isSingle() && need.op == cross.Times:
		return effort + countOver(abs(need.low), 30, 144, 144, 500, 500, 1000, 1000, 1000)*min(fewer, 20)/5
	case need.isSingle() && values[0].isSpan() && values[1].isSpan():
		return effort
	case need.isSpan():
		return effort + fewer/3
	}
	return effort + fewer*min(more, need.count())/6
}

// outerLetter returns the side of a line's last sign that is a letter, if the other side is a term and the line ends in a number.
func (a *analysis) outerLetter(t *term) (side int, ok bool) {
	sides := a.simple.left.sides()
	side = 1 - slices.Index(sides[:], t)
	return side, side < 2 && sides[side].isLetter() && a.simple.right.isNumber() && !a.isLossy(a.simple.left.op)
}

// finishing returns the pairs that finish the line, given some values for the side that is not its outer letter.
func (a *analysis) finishing(outer int, letter, inner set) ([]pair, bool) {
	var values [2]set
	values[outer], values[1-outer] = letter, inner
	return a.pairs(claim{a.simple.left, only(a.simple.right.number)}, values, cross.MaxNumbers, a.ways)
}

// listWhole offers the ways to finish a line of two signs, one of which joins a letter to the term of a need.
func (a *analysis) listWhole(need claim, said *sentence) {
	outer, ok := a.outerLetter(need.term)
	if !ok || need.signs > 1 || need.left == nil || a.isLossy(need.op) {
		return
	}
	line, values := a.simple.left, [2]set{a.hull(need.left), a.hull(need.right)}
	pairs, ok := a.pairs(need, values, a.scanned, 2*a.ways)
	l := listing{form: line}
	var first, second calculation
	for _, p := range pairs {
		ends, isListed := a.finishing(outer, a.hull(line.sides()[outer]), only(p[2]))
		ok = ok && isListed
		for _, q := range ends {
			w := p.way(need.left, need.right)
			if w = slices.Insert(w, outer*len(w), q[outer].Num); a.isInSupply(w) {
				l.ways, first, second = append(l.ways, w), p.by(need.op), q.by(line.op)
			}
		}
	}
	switch {
	case !ok || len(l.ways) == 0 || len(l.ways) > a.ways:
		return
	case len(l.ways) > 1:
		said = said.then(l.effort()+a.searchEffort(need, values), "so the ways to make %s are %s", a.simple.right, l)
	case outer == 1 && line.isSum() && second.right.Num > 0:
		change := map[*cross.Operator]string{cross.Plus: "more", cross.Minus: "less"}[line.op]
		said = said.then(0, "only %s fits, and %s %s makes %s", worked(first), second.right, change, a.simple.right)
	default:
		said = said.then(0, "only %s fits, and %s", worked(first), worked(second))
	}
	a.offer(line.squares(nil), l.ways, said, listAdvice)
}
