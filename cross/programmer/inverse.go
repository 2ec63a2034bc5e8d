package programmer

import "crosslide/cross"

// invertQuotient lists the dividends that round toward zero to the result.
func invertQuotient(u cross.Unknown) (cross.Sequence, bool) {
	divisor := max(u.Other.Num, -u.Other.Num)
	exact, err := cross.Times.Apply(u.Result, u.Other)
	switch {
	case u.OnRight || err != nil || u.Modulus != 0 && u.Other.Num < 0:
		return cross.Sequence{}, false
	case exact.Num < 0:
		return cross.Sequence{First: exact, Step: -1, Count: divisor}, true
	case exact.Num > 0 || u.Modulus != 0:
		return cross.Sequence{First: exact, Step: 1, Count: divisor}, true
	}
	return cross.Sequence{First: cross.Whole(1 - divisor), Step: 1, Count: max(0, 2*divisor-1)}, divisor < 1<<62
}

// invertXor works under a modulus only if that just drops high bits.
func invertXor(u cross.Unknown) (cross.Sequence, bool) {
	if u.Modulus&(u.Modulus-1) != 0 {
		return cross.Sequence{}, false
	}
	return u.Only(cross.Whole(u.Result.Num^u.Other.Num), nil)
}

func invertNot(u cross.Unknown) (cross.Sequence, bool) {
	return u.Only(cross.Whole(^u.Result.Num), nil)
}
