package explain

import (
	"slices"

	"crosslide/cross"
)

// pair is a value for each side of a sign, and what the sign makes of them.
type pair struct {
	sides  [2]cross.Value
	result cross.Value
}

func (p pair) calculation(op *cross.Operator) calculation {
	return calculation{p.sides[0], op, p.sides[1]}
}

// pairs returns each pair, out of some values for the two sides of a term, that meets a need. A side may be
// anything if its sign can be undone. It reports false if that takes too many tries or finds too many pairs.
func (b *board) pairs(need claim, values [2]set, mostTries, mostPairs int) (found []pair, ok bool) {
	sides := need.sides()
	canList := func(i int) bool { return values[i].count() <= mostTries && !values[i].isLoose }
	given := 0 // the side whose values are gone through
	if !canList(0) || canList(1) && values[1].count() < values[0].count() {
		given = 1
	}
	sought := 1 - given
	byUndoing := need.op.Inverse != nil && (!canList(sought) || need.count() < values[sought].count()) && (b.modulus == 0 || b.isReduced(sides[sought]))
	if !canList(given) || values[given].count()*values[sought].count() > mostTries && (!byUndoing || values[given].count()*need.count() > mostTries) {
		return nil, false
	}
	var p pair
	try := func(n cross.Value) {
		b.work++
		p.sides[sought] = n
		result, err := b.apply(p.calculation(need.op))
		if p.result = result; err == nil && need.has(result) {
			found = append(found, p)
		}
	}
	for p.sides[given] = range values[given].all() {
		if !byUndoing || !b.undoEach(need, p.sides[given], sought, mostTries, func(n cross.Value) {
			if values[sought].has(n) || !sides[sought].whole && !canList(sought) {
				try(n)
			}
		}) {
			if !canList(sought) {
				return nil, false
			}
			for n := range values[sought].all() {
				try(n)
			}
		}
		if len(found) > mostPairs {
			return nil, false
		}
	}
	slices.SortFunc(found, func(p, q pair) int { return 2*compare(p.sides[0], q.sides[0]) + compare(p.sides[1], q.sides[1]) })
	return slices.Compact(found), true
}

// undoEach tries values for one side of a sign that include all those which meet a need beside the other side's.
// It reports false if it cannot list them.
func (b *board) undoEach(need claim, other cross.Value, side, most int, try func(cross.Value)) bool {
	for result := range need.all() {
		found, ok := need.op.Inverse(cross.Unknown{Result: result, Other: other, OnRight: side == 1, Modulus: b.modulus})
		if !ok || found.Count > int64(most/need.count()) {
			return false
		}
		b.work++
		for i := range found.Count {
			try(cross.Value{Num: found.First.Num + i*found.Step, Den: found.First.Den})
		}
	}
	return true
}

func sideOf(pairs []pair, side int) set {
	list := make([]cross.Value, len(pairs))
	for i, p := range pairs {
		list[i] = p.sides[side]
	}
	return setOf(list)
}

// waysOf returns the ways in which a term of one sign meets a need, or reports false if they are too many to look for.
func (a *analysis) waysOf(need claim) (pairs []pair, ok bool) {
	sides := need.sides()
	pairs, ok = a.pairs(need, [2]set{a.hull(sides[0]), a.hull(sides[1])}, a.scanned, 2*a.ways)
	return slices.DeleteFunc(pairs, func(p pair) bool { return !a.isInSupply(p.way(need.term)) }), ok
}

// way returns the numbers that a pair gives to the letters of a term of one sign.
func (p pair) way(t *term) way {
	var w way
	for i, side := range t.sides() {
		if side.isLetter() {
			w = append(w, p.sides[i].Num)
		}
	}
	return w
}

// listing is some ways as a sentence lists them: each is the form with its numbers in place of the letters.
type listing struct {
	form    *term
	ways    []way
	results []cross.Value // what each comes to, unless that goes without saying
}

// effort says how hard a listing is to read, and to see that it is complete.
func (l listing) effort() int {
	return len(l.ways) * (l.form.signs + min(len(l.results), 1))
}

const listAdvice = "list the ways to finish it"

// list offers the ways to meet a need for a term of one sign. The line may end in a letter, which then is the need.
func (a *analysis) list(need claim, said *sentence) {
	pairs, ok := a.waysOf(need)
	l := listing{form: need.term}
	squares := need.squares(nil)
	result := a.simple.right
	endsInLetter := need.term == a.simple.left && result.isLetter()
	for _, p := range pairs {
		w := p.way(need.term)
		if endsInLetter {
			w = append(w, p.result.Num)
		}
		if a.isInSupply(w) {
			l.ways = append(l.ways, w)
			if !need.isSingle() {
				l.results = append(l.results, p.result)
			}
		}
	}
	if endsInLetter {
		squares = append(squares, result.square)
	}
	if !ok || len(l.ways) > a.ways {
		return
	}
	effort, at := l.effort()+a.searchEffort(need), ownLine
	if said.isBrief() {
		at = sameLine
	}
	switch {
	case len(l.ways) == 0:
		said = said.add(clause, effort, "but %s", a.nothingFits(squares))
	case a.supply != nil:
		said = said.add(at, effort, "from %s, that is %s", source{}, l)
	default:
		said = said.add(at, effort, "that is %s", l)
	}
	a.offerWays(squares, l.ways, said, listAdvice)
}

// isBrief reports whether a chain so far has taken no line of its own.
func (s *sentence) isBrief() bool { return s.before == nil || s.place != ownLine && s.before.isBrief() }

// nothingFits says that there is no way for some letters.
func (a *analysis) nothingFits(squares []int) string {
	switch {
	case a.hasBank:
		return "nothing in the bank fits"
	case a.supply != nil:
		return "no numbers that are left fit"
	case slices.ContainsFunc(squares, a.isNarrowed):
		return "no such numbers fit"
	}
	return "no numbers from " + a.numerals.Number(a.start.low) + " to " + a.numerals.Number(a.start.high) + " fit"
}

// source stands in a sentence for where the numbers come from, such as "the bank".
type source struct{}

// searchEffort says how hard it is to go through the numbers of a term of one sign, to find all that meet a need.
func (a *analysis) searchEffort(need claim) int {
	sides := need.sides()
	left, right := a.hull(sides[0]), a.hull(sides[1])
	fewer, more := min(left.count(), right.count()), max(left.count(), right.count())
	effort := twoLetterEffort + need.effort()/4
	switch {
	case a.isLossy(need.op):
		return effort + fewer*more/6
	case fewer == 1:
		return effort + min(more, need.count())/3
	case need.isSingle() && need.op == cross.Times:
		return effort + countOver(abs(need.low), 30, 144, 144, 500, 500, 1000, 1000, 1000)*min(fewer, 20)/5
	case need.isSingle() && left.isSpan() && right.isSpan():
		return effort
	case need.isSpan():
		return effort + fewer/3
	}
	return effort + fewer*min(more, need.count())/6
}

// listWhole offers the ways to finish a line of two signs, one of which joins a letter to the term of a need.
func (a *analysis) listWhole(need claim, said *sentence) {
	line, target := a.simple.left, a.simple.right
	sides := line.sides()
	inner := slices.Index(sides[:], need.term)
	if inner < 0 || !sides[1-inner].isLetter() || target.isLetter() || a.isLossy(line.op) || a.isLossy(need.op) {
		return
	}
	pairs, ok := a.waysOf(need)
	if !ok {
		return
	}
	l := listing{form: line}
	var first, second calculation
	for _, p := range pairs {
		var values [2]set
		values[inner], values[1-inner] = only(p.result), a.hull(sides[1-inner])
		outer, ok := a.pairs(claim{line, only(target.number)}, values, cross.MaxNumbers, a.ways)
		if !ok {
			return
		}
		for _, q := range outer {
			w := p.way(need.term)
			w = slices.Insert(w, (1-inner)*len(w), q.sides[1-inner].Num)
			if a.isInSupply(w) {
				l.ways = append(l.ways, w)
				first, second = p.calculation(need.op), q.calculation(line.op)
			}
		}
	}
	effort := l.effort() + a.searchEffort(need)
	switch {
	case len(l.ways) == 0 || len(l.ways) > a.ways:
		return
	case len(l.ways) > 1:
		said = said.then(effort, "so the ways to make %s are %s", target, l)
	case inner == 0 && line.isSum() && second.right.Num > 0:
		change := map[*cross.Operator]string{cross.Plus: "more", cross.Minus: "less"}[line.op]
		said = said.then(0, "only %s fits, and %s %s makes %s", worked(first), second.right, change, target)
	default:
		said = said.then(0, "only %s fits, and %s", worked(first), worked(second))
	}
	advice := listAdvice
	if need.op == cross.Times && line.isSum() {
		advice = "look in the times tables for what comes close"
	}
	a.offerWays(line.squares(nil), l.ways, said, advice)
}

// splitProduct lists the factor pairs of a product that has a letter on one side and a longer term on the other.
// It reports false for any other need.
func (a *analysis) splitProduct(need claim, said *sentence) bool {
	sides := need.sides()
	long := slices.IndexFunc(sides[:], func(side *term) bool { return side.op != nil })
	if need.op != cross.Times || a.modulus != 0 || !need.isSingle() || long < 0 || !sides[1-long].isLetter() || !sides[long].whole {
		return false
	}
	var values [2]set
	values[long], values[1-long] = anything, a.hull(sides[1-long])
	pairs, ok := a.pairs(need, values, cross.MaxNumbers, a.ways)
	if !ok {
		return false
	}
	if long == 0 {
		slices.Reverse(pairs) // The letter's numbers are gone through from the least up.
	}
	product := a.join(letterTerm(0), cross.Times, letterTerm(1))
	listed := func(pairs []pair) listing {
		l := listing{form: product}
		for _, p := range pairs {
			l.ways = append(l.ways, p.way(product))
		}
		return l
	}
	effort, at := twoLetterEffort+len(pairs)+min(values[1-long].count(), 30)*(1+countOver(abs(need.low), 100, 500))/6, ownLine
	if said.isBrief() {
		at = sameLine
	}
	if len(pairs) == 0 {
		a.offerBroken(said.add(at, effort, "but %s, and none of those goes into %s", claim{sides[1-long], values[1-long]}, need.first()))
		return true
	}
	goOn := func(pairs []pair, said *sentence) {
		const advice = "think which numbers go into it"
		left := claim{sides[1-long], sideOf(pairs, 1-long)}
		if left.count() < values[1-long].count() {
			a.offerWays([]int{left.square}, waysOfSet(left.set), said, advice)
		}
		rest := claim{sides[long], sideOf(pairs, long)}
		if rest.signs == 1 {
			a.listWhole(rest, said)
		}
		a.workBack(rest, said.add(clause, 3, "so %s", rest))
	}
	said = said.add(at, effort, "%s goes into %s, so that is %s", sides[1-long], need.first(), listed(pairs))
	goOn(pairs, said)

	reach, said := a.reach(sides[long], said)
	inReach := slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return !reach.has(p.sides[long]) })
	reach.set = reach.cutting(sideOf(pairs, long))
	if len(inReach) == 0 {
		a.offerBroken(said.then(reach.signs, "but %s", reach))
	} else if len(inReach) < len(pairs) {
		goOn(inReach, said.then(reach.signs+len(inReach), "but %s, which leaves %s", reach, listed(inReach)))
	}
	return true
}

func waysOfSet(s set) []way {
	var ways []way
	for n := range s.all() {
		ways = append(ways, way{n.Num})
	}
	return ways
}
