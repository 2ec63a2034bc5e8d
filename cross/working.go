package cross

import (
	"fmt"
	"math/bits"
	"strings"
)

// Working is a line worked out a step at a time, for calc, hints and lines that miss.
type Working struct {
	Value Value
	Err   error // why there is no Value
	Steps []Step

	rules   Rules
	tree    *Expr
	numbers []int64
}

// Work evaluates a tree and keeps its steps.
func Work(r Rules, tree *Expr, numbers []int64) Working {
	w := Working{rules: r, tree: tree, numbers: numbers}
	w.Value, w.Err = tree.eval(r, numbers, &w.Steps)
	return w
}

// Grouping writes the line with the brackets that its order gives: (9 - 6) x 7.
func (w Working) Grouping() string {
	var text strings.Builder
	w.writeGrouping(&text, w.tree, false)
	return text.String()
}

func (w Working) writeGrouping(text *strings.Builder, e *Expr, inner bool) {
	switch {
	case e.Op == nil:
		text.WriteString(FormatNumber(w.numbers[e.Slot], w.rules.Base()))
	case e.Op.Unary:
		text.WriteString(e.Op.Symbol)
		w.writeGrouping(text, e.Right, true)
	case inner:
		text.WriteByte('(')
		w.writeGrouping(text, e, false)
		text.WriteByte(')')
	default:
		w.writeGrouping(text, e.Left, true)
		text.WriteString(" " + e.Op.Symbol + " ")
		w.writeGrouping(text, e.Right, true)
	}
}

// Lines writes each step on a line of its own, with its bits and its reduction by the modulus.
func (w Working) Lines() []string {
	base := w.rules.Base()
	digits := func(v Value) string { return v.Format(base) }
	lines := make([]string, len(w.Steps))
	for i, step := range w.Steps {
		lines[i] = step.equation(digits)
		if step.Result != step.Exact {
			lines[i] += fmt.Sprintf(", and %s mod %s = %s", step.Exact.Format(base), FormatNumber(w.rules.Modulus(), base), step.Result.Format(base))
		}
		if step.Op.Bitwise {
			lines[i] += "   (bits: " + step.equation(bitWriter(step.Left.Num, step.Right.Num, step.Exact.Num)) + ")"
		}
	}
	return lines
}

func (s Step) equation(write func(Value) string) string {
	if s.Op.Unary {
		return s.Op.Symbol + write(s.Right) + " = " + write(s.Exact)
	}
	return write(s.Left) + " " + s.Op.Symbol + " " + write(s.Right) + " = " + write(s.Exact)
}

// bitWriter writes numbers in two's complement, all as wide as the widest, in whole groups of four bits.
func bitWriter(numbers ...int64) func(Value) string {
	magnitude, signBit := 1, 0
	for _, n := range numbers {
		if n < 0 {
			n, signBit = ^n, 1
		}
		magnitude = max(magnitude, bits.Len64(uint64(n)))
	}
	width := (magnitude + signBit + 3) / 4 * 4
	return func(v Value) string { return fmt.Sprintf("%064b", uint64(v.Num))[64-width:] }
}
