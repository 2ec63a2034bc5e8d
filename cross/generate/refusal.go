package generate

import (
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
)

// checkModulus refuses at once a range in which every number has a double that acts just as it
// does, a modulus away. No square of such a puzzle could be blank.
func checkModulus(p *cross.Puzzle) error {
	modulus := p.Rules.Modulus()
	seesMore := func(op *cross.Operator) bool { return op != cross.Plus && op != cross.Minus && op != cross.Times }
	if modulus == 0 || p.Distinct || p.Range.Count() < 2*modulus || slices.ContainsFunc(p.Rules.Operators(), seesMore) {
		return nil
	}
	return refusal(p, true)
}

// refusal says why no puzzle came about. Drafted says whether any board could even be filled.
func refusal(p *cross.Puzzle, drafted bool) error {
	signs, numbers := options.Symbols(p.Rules.Operators()), p.Range.Format(10)
	switch modulus := p.Rules.Modulus(); {
	case !drafted:
		return fmt.Errorf("found no %dx%d board over %s on which every line of %s comes out whole and within the limits; add + or -, or try a smaller size or numbers from 1", p.Width, p.Width, numbers, signs)
	case modulus != 0 && p.Range.Count() > modulus:
		return fmt.Errorf("found no puzzle with just one solution, since mod=%d cannot tell the numbers of %s apart; try the range 0..%d, or a larger modulus", modulus, numbers, modulus-1)
	}
	return fmt.Errorf("found no puzzle with just one solution, since the signs %s lose too much of the numbers %s; add + or -, or try a smaller size or range", signs, numbers)
}
