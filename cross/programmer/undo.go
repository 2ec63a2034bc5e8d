package programmer

import "crosslide/cross"

// undoQuotient lists the dividends that round toward zero to the result.
func undoQuotient(u cross.Unknown) (cross.Run, bool) {
	divisor := max(u.Other.Num, -u.Other.Num)
	exact, err := cross.Times.Apply(u.Result, u.Other)
	switch {
	case u.OnRight || err != nil || u.Modulus != 0 && u.Other.Num < 0:
		return cross.Run{}, false
	case exact.Num < 0:
		return cross.Run{First: exact, Step: -1, Count: divisor}, true
	case exact.Num > 0 || u.Modulus != 0:
		return cross.Run{First: exact, Step: 1, Count: divisor}, true
	}
	return cross.Run{First: cross.Whole(1 - divisor), Step: 1, Count: max(0, 2*divisor-1)}, divisor < 1<<62
}

// undoXor works under a modulus only if that just drops high bits.
func undoXor(u cross.Unknown) (cross.Run, bool) {
	if u.Modulus&(u.Modulus-1) != 0 {
		return cross.Run{}, false
	}
	return u.Only(cross.Whole(u.Result.Num^u.Other.Num), nil)
}

func undoNot(u cross.Unknown) (cross.Run, bool) { return u.Only(cross.Whole(^u.Result.Num), nil) }
