package cross

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func valueOf(r *big.Rat) (v Value, fits bool) {
	return Value{r.Num().Int64(), r.Denom().Int64()}, r.Num().BitLen() < 64 && r.Denom().BitLen() < 64
}

func TestArithmeticAgreesWithBig(t *testing.T) {
	edges := []int64{0, 1, 2, 3037000499, 3037000500, 1 << 31, 1 << 32, 1 << 62, math.MaxInt64 - 1, math.MaxInt64}
	magnitudes := rapid.OneOf(rapid.Int64Range(0, 100), rapid.SampledFrom(edges), rapid.Int64Min(0))
	rats := rapid.Custom(func(t *rapid.T) *big.Rat {
		sign := rapid.SampledFrom([]int64{1, -1}).Draw(t, "sign")
		return big.NewRat(sign*magnitudes.Draw(t, "num"), max(1, rapid.OneOf(rapid.Just[int64](1), magnitudes).Draw(t, "den")))
	})
	oracles := map[*Operator]func(z, a, b *big.Rat) *big.Rat{Plus: (*big.Rat).Add, Minus: (*big.Rat).Sub, Times: (*big.Rat).Mul, Divide: (*big.Rat).Quo}
	rapid.Check(t, func(t *rapid.T) {
		operands := rapid.SliceOfN(rats, 6, 6).Draw(t, "operands")
		for op, oracle := range oracles {
			for _, a := range operands {
				for _, b := range operands {
					checkApply(t, op, oracle, a, b)
				}
			}
		}
	})
}

func checkApply(t *rapid.T, op *Operator, oracle func(z, a, b *big.Rat) *big.Rat, a, b *big.Rat) {
	left, _ := valueOf(a)
	right, _ := valueOf(b)
	got, err := op.Apply(left, right)
	if op == Divide && b.Sign() == 0 {
		if err != ErrDivideByZero {
			t.Fatalf("%v ÷ 0 gives %v, %v", a, got, err)
		}
		return
	}
	want, fits := valueOf(oracle(new(big.Rat), a, b))
	// Huge fractions may be refused though their result would cancel to fit; nothing else may.
	mayRefuse := !(a.IsInt() && b.IsInt()) && max(abs(left.Num), left.Den, abs(right.Num), right.Den) >= 1<<31
	if !(fits && err == nil && got == want || err == ErrTooLarge && (!fits || mayRefuse)) {
		t.Fatalf("%v %s %v gives %v, %v; want %v (fits: %v)", a, op.Symbol, b, got, err, want, fits)
	}
}

func TestValueFormat(t *testing.T) {
	if got := (Value{-31, 2}).Format(16) + " " + Whole(5).Format(2); got != "-1F/2 101" {
		t.Errorf("got %s", got)
	}
}
