package cross

// Unknown is a step with one operand missing, such as ? - 3 = 5. Other is the operand that is known.
type Unknown struct {
	Result, Other Value
	OnRight       bool  // the unknown is the right operand
	Modulus       int64 // unless 0, the result is reduced by it and the unknown lies below it, from 0 up
}

// Sequence is Count evenly spaced values: First, and then each with Step more in its numerator.
type Sequence struct {
	First       Value
	Step, Count int64
}

// Only returns the sequence of the one value v, reduced by the modulus. It reports false if v could not be worked out.
func (u Unknown) Only(v Value, err error) (Sequence, bool) {
	if u.Modulus != 0 {
		v.Num = FloorMod(v.Num, u.Modulus)
	}
	return Sequence{First: v, Count: 1}, err == nil
}

func invertAdd(u Unknown) (Sequence, bool) { return u.Only(subtract(u.Result, u.Other)) }

func invertSubtract(u Unknown) (Sequence, bool) {
	if u.OnRight {
		return u.Only(subtract(u.Other, u.Result))
	}
	return u.Only(add(u.Result, u.Other))
}

func invertMultiply(u Unknown) (Sequence, bool) {
	switch {
	case u.Modulus != 0:
		return congruence(FloorMod(u.Other.Num, u.Modulus), u.Result.Num, u.Modulus), true
	case u.Other.Num == 0:
		return Sequence{}, u.Result.Num != 0
	}
	return u.Only(divide(u.Result, u.Other))
}

func invertDivide(u Unknown) (Sequence, bool) {
	if u.OnRight {
		return invertMultiply(Unknown{Result: u.Other, Other: u.Result})
	}
	return u.Only(multiply(u.Result, u.Other))
}

// congruence solves factor * x = product (mod modulus) by Euclid's extended algorithm.
func congruence(factor, product, modulus int64) Sequence {
	shared, rest := modulus, factor
	inverse, next := int64(0), int64(1)
	for rest != 0 {
		times := shared / rest
		shared, rest = rest, shared-times*rest
		inverse, next = next, inverse-times*next
	}
	if product%shared != 0 {
		return Sequence{}
	}
	step := modulus / shared
	return Sequence{First: Whole(FloorMod(product/shared%step*inverse, step)), Step: step, Count: shared}
}
