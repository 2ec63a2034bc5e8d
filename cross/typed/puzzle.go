package typed

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// puzzle checks a grid against the options, and widens them to the signs that it uses.
func (g *grid) puzzle(o options.Options) (*cross.Puzzle, options.Options, error) {
	size := len(g.rows)
	if o.Width != 0 && o.Width != size {
		return nil, o, errorAt(g.rows[0].line, "the size is given as %d, but this row has %d number squares; leave the size out", o.Width, size)
	}
	o.Width, o.Height = size, size
	if err := o.Validate(); err != nil {
		return nil, o, errorAt(0, "%v", err)
	}
	if err := g.settleSigns(&o); err != nil {
		return nil, o, err
	}
	if o.Range == nil {
		return nil, o, ErrNoRange
	}
	p := &cross.Puzzle{Rules: o.Rules(), Width: size, Height: size, Range: *o.Range, Distinct: o.Distinct, Givens: cross.EmptyGrid(size, size)}
	p.Lines = cross.GridLines(size, size)
	for i, r := range g.rows {
		p.Lines[i].Signs, p.Lines[i].Target = r.signs, r.target
	}
	for column, target := range g.targets {
		signs := make([]cross.Sign, size-1)
		for i, between := range g.between {
			signs[i] = between.signs[column]
		}
		p.Lines[size+column].Signs, p.Lines[size+column].Target = signs, target
	}
	if err := g.placeGivens(p); err != nil {
		return nil, o, err
	}
	return p, o, nil
}

func (g *grid) placeGivens(p *cross.Puzzle) error {
	base := p.Rules.Base()
	for i, r := range g.rows {
		for column, s := range r.squares {
			if !s.given {
				continue
			}
			if !p.Range.Holds(s.value) {
				return errorAt(r.line, "expected a number in the range %s, found %s", rangeText(p.Range, base), cross.FormatNumber(s.value, base))
			}
			at := i*p.Width + column
			p.Givens[at] = int(s.value)
			if twin := p.Duplicate(at, p.Givens); twin >= 0 {
				return errorAt(r.line, "%s is given twice, in %s and in %s, but the numbers are distinct; add repeats to allow it",
					cross.FormatNumber(s.value, base), p.SquareName(twin), p.SquareName(at))
			}
		}
	}
	return nil
}

func rangeText(r cross.Range, base int) string {
	if base == 10 {
		return r.Format(10)
	}
	return r.Format(base) + " (" + r.Format(10) + " in decimal)"
}

// signRows lists all the signs by their lines, from the top.
func (g *grid) signRows() []signRow {
	var all []signRow
	for i, r := range g.rows {
		all = append(all, signRow{r.line, r.signs})
		if i < len(g.between) {
			all = append(all, g.between[i])
		}
	}
	return all
}

// settleSigns decides which division / is, and makes the options allow every sign in the grid.
func (g *grid) settleSigns(o *options.Options) error {
	rows := g.signRows()
	integer := o.Programmer || len(o.Rules().Extras()) > 0
	for _, r := range rows {
		integer = integer || slices.ContainsFunc(operators(r.signs), func(op *cross.Operator) bool {
			return op.Bitwise || op == programmer.Remainder
		})
	}
	declared := o.Rules().Operators()
	used := slices.Clone(declared)
	for _, r := range rows {
		if !integer && replace(r.signs, programmer.Quotient, cross.Divide) && o.Mod != 0 {
			return errorAt(r.line, "/ is ordinary division here, which does not mix with mod; add programmer to make it integer division")
		}
		used = append(used, operators(r.signs)...)
		if o.Programmer && slices.Contains(used, cross.Divide) {
			used = append(used, programmer.Quotient)
		}
		if err := programmer.CheckMix(used, o.Mod); err != nil {
			return errorAt(r.line, "%v", err)
		}
	}
	switch used = programmer.InOrder(used); {
	case len(used) == len(declared):
	case o.Ops == nil && integer:
		o.Programmer = true
	default:
		o.Ops = used
	}
	return nil
}

func operators(signs []cross.Sign) []*cross.Operator {
	var ops []*cross.Operator
	for _, sign := range signs {
		if ops = append(ops, sign.Op); sign.Prefix != nil {
			ops = append(ops, sign.Prefix)
		}
	}
	return ops
}

// replace swaps one operator for another, and reports whether there was any.
func replace(signs []cross.Sign, from, to *cross.Operator) (replaced bool) {
	for i := range signs {
		if signs[i].Op == from {
			signs[i].Op, replaced = to, true
		}
	}
	return replaced
}
