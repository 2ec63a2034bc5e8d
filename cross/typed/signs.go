package typed

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// settleSigns decides which division / is, and makes the options allow every sign on the board.
func (b *board) settleSigns(o *options.Options) error {
	slices.SortStableFunc(b.signs, func(s, t placedSign) int { return s.line - t.line })
	integer := o.Programmer || len(o.Rules().Extras()) > 0 || slices.ContainsFunc(b.signs, func(s placedSign) bool {
		return s.Prefix != nil || s.Op.Bitwise || s.Op == programmer.Remainder
	})
	declared := o.Rules().Operators()
	used := slices.Clone(declared)
	for _, s := range b.signs {
		if !integer && s.Op == programmer.Quotient {
			if o.Mod != 0 {
				return errorAt(s.line, "/ is ordinary division here, which does not mix with mod; add programmer to make it integer division")
			}
			s.Op = cross.Divide
		}
		if slices.Contains(used, s.Op) && s.Prefix == nil {
			continue
		}
		used = append(used, operators([]cross.Sign{*s.Sign})...)
		if o.Programmer && s.Op == cross.Divide {
			used = append(used, programmer.Quotient)
		}
		if err := programmer.CheckMix(used, o.Mod); err != nil {
			return errorAt(s.line, "%v", err)
		}
	}
	used = programmer.InOrder(used)
	switch {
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
		ops = append(ops, sign.Op)
		if sign.Prefix != nil {
			ops = append(ops, sign.Prefix)
		}
	}
	return ops
}

func hasDivision(p *cross.Puzzle) bool {
	return slices.Contains(exact.Operators(p.Lines), cross.Divide)
}
