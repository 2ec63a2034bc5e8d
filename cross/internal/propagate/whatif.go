package propagate

import "crosslide/cross"

// SettleByWhatIfs looks, on a board where propagation is stuck, for a square that short what-ifs settle, and
// settles it. A what-if supposes one candidate and propagates until the board breaks; it has no what-if
// inside it. Together, those that rule out the square's wrong candidates may look at so many lines.
func (s *Propagator) SettleByWhatIfs(b *Board, lines int, allowance int64) bool {
	trial := b.Clone()
	for square := range b.counts {
		// Each what-if looks at two lines or more, since one alone would have struck its candidate already.
		if b.Count(square) == 1 || 2*(b.Count(square)-1) > lines {
			continue
		}
		var standing []int
		linesLeft := lines
		for index := range b.Set(square).All() {
			trial.CopyFrom(b)
			trial.Settle(square, index)
			looked := 0
			s.Propagate(trial, int(cross.Hard), allowance, func() bool {
				looked++
				return looked > linesLeft
			})
			if trial.Broken {
				linesLeft -= looked
			} else if standing = append(standing, index); len(standing) > 1 {
				break
			}
		}
		if len(standing) == 1 {
			b.Settle(square, standing[0])
			return true
		}
	}
	return false
}
