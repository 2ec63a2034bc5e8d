package cross

import (
	"fmt"
	"math/bits"
	"strings"
)

// Evaluation is a line worked out a step at a time, for calc, hints and lines that miss.
type Evaluation struct {
	Value Value
	Err   error // why there is no Value
	Steps []Step
	// Numerals is wide enough for every number in the steps.
	Numerals Numerals

	rules   Rules
	tree    *Expr
	numbers []int64
}

// Work evaluates a tree and keeps its steps.
func Work(r Rules, tree *Expr, numbers []int64) Evaluation {
	ev := Evaluation{rules: r, tree: tree, numbers: numbers}
	ev.Value, ev.Err = tree.EvalSteps(r, numbers, &ev.Steps)
	ev.Numerals = Numerals{base: r.Base()}
	ev.Numerals.widenFor(numbers...)
	for _, step := range ev.Steps {
		ev.Numerals.widenFor(step.Exact.Num, step.Result.Num)
	}
	if ev.Err == ErrNotWithin {
		last := ev.Steps[len(ev.Steps)-1].Result
		ev.Err = fmt.Errorf("a step comes to %s, and %w %s", last.Format(r.Base()), ErrNotWithin, r.Within().Describe(r.Base()))
	}
	return ev
}

// Grouping writes the line with the brackets that its order gives: (9 - 6) x 7.
func (ev Evaluation) Grouping() string {
	var text strings.Builder
	ev.writeGrouping(&text, ev.tree, false)
	return text.String()
}

func (ev Evaluation) writeGrouping(text *strings.Builder, e *Expr, inner bool) {
	switch {
	case e.Op == nil && inner && text.Len() > 0 && !strings.HasSuffix(text.String(), "("):
		text.WriteString(AfterSign(ev.Numerals.Number(ev.numbers[e.Slot])))
	case e.Op == nil:
		text.WriteString(ev.Numerals.Number(ev.numbers[e.Slot]))
	case e.Op.Unary && !e.Op.Bitwise: // a minus, which must not join the number after it
		text.WriteString(e.Op.Symbol + "(")
		ev.writeGrouping(text, e.Right, false)
		text.WriteByte(')')
	case e.Op.Unary:
		text.WriteString(e.Op.Symbol)
		ev.writeGrouping(text, e.Right, true)
	case inner:
		text.WriteByte('(')
		ev.writeGrouping(text, e, false)
		text.WriteByte(')')
	default:
		ev.writeGrouping(text, e.Left, true)
		text.WriteString(" " + e.Op.Symbol + " ")
		ev.writeGrouping(text, e.Right, true)
	}
}

// Lines writes each step on a line of its own, with its bits and its reduction by the modulus.
func (ev Evaluation) Lines() []string {
	lines := make([]string, len(ev.Steps))
	for i, step := range ev.Steps {
		lines[i] = step.equation(ev.Numerals.Value) + step.bits(ev.rules.Base())
		if step.Result != step.Exact {
			lines[i] += ev.reduction(step)
		}
	}
	return lines
}

// reduction writes what the modulus makes of a step's result. The modulus is only ever shown in
// decimal, as it was chosen: in hex, mod=16 would read "mod 10" and pass for ten.
func (ev Evaluation) reduction(step Step) string {
	modulus := ev.rules.Modulus()
	if FormatNumber(modulus, ev.rules.Base()) == FormatNumber(modulus, 10) {
		return fmt.Sprintf(", and %s mod %d = %s", ev.Numerals.Value(step.Exact), modulus, ev.Numerals.Value(step.Result))
	}
	return fmt.Sprintf(", which wraps round to %s (in decimal, %d mod %d = %d)", ev.Numerals.Value(step.Result), step.Exact.Num, modulus, step.Result.Num)
}

// equation writes a step, with brackets where two signs would meet or a fraction would read as a division.
func (s Step) equation(write func(Value) string) string {
	left, right := write(s.Left), write(s.Right)
	if !s.Left.IsWhole() {
		left = "(" + left + ")"
	}
	if !s.Right.IsWhole() || strings.HasPrefix(right, "-") || s.Op.Unary && !s.Op.Bitwise {
		right = "(" + right + ")"
	}
	if s.Op.Unary {
		return s.Op.Symbol + right + " = " + write(s.Exact)
	}
	return left + " " + s.Op.Symbol + " " + right + " = " + write(s.Exact)
}

// bits writes a bitwise step again in bits, unless that would only repeat a binary board's digits.
func (s Step) bits(base int) string {
	negative := min(s.Left.Num, s.Right.Num, s.Exact.Num) < 0
	if !s.Op.Bitwise || base == 2 && !negative {
		return ""
	}
	label := "bits"
	if negative {
		label = "two's complement bits"
	}
	// All three are as wide as the widest, in whole groups of four bits.
	width := (BitWidth(s.Left.Num, s.Right.Num, s.Exact.Num) + 3) / 4 * 4
	inBits := func(v Value) string { return fmt.Sprintf("%064b", uint64(v.Num))[64-width:] }
	return " (" + label + ": " + s.equation(inBits) + ")"
}

// BitWidth returns how many bits it takes to write all the numbers, with a sign bit if one is negative.
func BitWidth(numbers ...int64) int {
	magnitude := 1
	signBit := 0
	for _, n := range numbers {
		if n < 0 {
			n = ^n
			signBit = 1
		}
		magnitude = max(magnitude, bits.Len64(uint64(n)))
	}
	return magnitude + signBit
}
