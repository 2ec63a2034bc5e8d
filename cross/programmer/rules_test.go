package programmer

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
)

func TestWithEveryOptionOffRulesAreClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ops := rapid.SampledFrom([]*cross.Operator{cross.Plus, cross.Minus, cross.Times, cross.Divide})
		classic := cross.Classic{Chosen: rapid.SliceOfN(ops, 0, 4).Draw(t, "chosen")}
		r := Rules{Classic: classic}
		if !slices.Equal(r.Operators(), classic.Operators()) || r.Base() != 10 || r.Modulus() != 0 || cross.HasPrecedence(r) {
			t.Fatalf("%+v describes itself otherwise", r)
		}
		numbers := rapid.SliceOfN(rapid.Int64Range(-cross.MaxNumber, cross.MaxNumber), cross.MinSize, cross.MaxSize).Draw(t, "numbers")
		signs := make([]cross.Sign, len(numbers)-1)
		for i := range signs {
			signs[i].Op = ops.Draw(t, "op")
		}
		got, want := cross.Work(r, cross.Tree(r, signs), numbers), cross.Work(classic, cross.Tree(classic, signs), numbers)
		if got.Value != want.Value || got.Err != want.Err || got.Grouping() != want.Grouping() || !slices.Equal(got.Lines(), want.Lines()) {
			t.Fatalf("got %q, want %q", got.Lines(), want.Lines())
		}
	})
}

func TestGrouping(t *testing.T) {
	signs := []cross.Sign{{Op: Or}, {Op: Xor}, {Op: And, Prefix: Not}, {Op: cross.Minus}, {Op: Remainder}, {Op: cross.Times}, {Op: cross.Plus}, {Op: Or}}
	for java, want := range map[bool]string{
		false: "(((((((1 | 2) ^ 3) & !4) - 5) % 6) x 7) + 8) | 9",
		true:  "(1 | (2 ^ (3 & ((!4 - ((5 % 6) x 7)) + 8)))) | 9",
	} {
		r := Rules{Java: java}
		if got := cross.Work(r, cross.Tree(r, signs), []int64{1, 2, 3, 4, 5, 6, 7, 8, 9}).Grouping(); got != want {
			t.Errorf("java %v gives %s", java, got)
		}
	}
}

func TestOperatorsAgreeWithBig(t *testing.T) {
	oracles := map[*cross.Operator]func(z, a, b *big.Int) *big.Int{
		Quotient: (*big.Int).Quo, Remainder: (*big.Int).Rem, And: (*big.Int).And, Or: (*big.Int).Or, Xor: (*big.Int).Xor,
		Not: func(z, _, b *big.Int) *big.Int { return z.Not(b) },
	}
	rapid.Check(t, func(t *rapid.T) {
		numbers := []int64{0, -1, -2, math.MaxInt64, -math.MaxInt64}
		numbers = append(numbers, rapid.SliceOfN(rapid.Int64Min(-math.MaxInt64), 2, 2).Draw(t, "numbers")...)
		for op, oracle := range oracles {
			for i := range len(numbers) * len(numbers) {
				a, b := numbers[i/len(numbers)], numbers[i%len(numbers)]
				want, wantErr := cross.Value{}, cross.ErrDivideByZero
				if b != 0 || op.Bitwise {
					wantErr = cross.ErrTooLarge
					if exact := oracle(new(big.Int), big.NewInt(a), big.NewInt(b)); exact.BitLen() < 64 {
						want, wantErr = cross.Whole(exact.Int64()), nil
					}
				}
				if got, err := op.Apply(cross.Whole(a), cross.Whole(b)); got != want || err != wantErr {
					t.Fatalf("%d %s %d gives %v, %v; want %v, %v", a, op.Symbol, b, got, err, want, wantErr)
				}
			}
		}
	})
}

func TestReduceIsTheFloorModulus(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, modulus := rapid.Int64Min(-math.MaxInt64).Draw(t, "n"), rapid.IntRange(MinModulus, MaxModulus).Draw(t, "modulus")
		want := new(big.Int).Mod(big.NewInt(n), big.NewInt(int64(modulus))).Int64()
		if got, _ := (Rules{Mod: modulus}).Reduce(cross.Whole(n)); got != cross.Whole(want) {
			t.Fatalf("got %v, want %d", got, want)
		}
	})
}

func TestEverySpellingNamesOneOperator(t *testing.T) {
	for _, op := range Known() {
		for _, char := range op.Symbol + op.Spellings {
			if Spelled(char) != op {
				t.Errorf("%c does not spell %s", char, op.Name)
			}
		}
	}
}

func TestOnlyOrdinaryDivisionRefusesToMix(t *testing.T) {
	if err := CheckMix(All(), 16); err != nil {
		t.Error(err)
	}
	if CheckMix([]*cross.Operator{cross.Divide}, 16) == nil {
		t.Error("÷ mixes with mod")
	}
	for _, op := range Known() {
		want := !slices.Contains([]string{"+", "-", "x", "÷"}, op.Symbol)
		if refused := CheckMix([]*cross.Operator{op, cross.Divide}, 0) != nil; refused != want {
			t.Errorf("÷ with %s: refused is %v", op.Symbol, refused)
		}
	}
}
