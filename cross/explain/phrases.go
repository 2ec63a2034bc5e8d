package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
)

// Some arguments of a sentence differ from others only in their wording.
type (
	worked calculation // with its result
	allOf  set         // with "and" where a set has "or"
	eachOf struct {    // letters that have one number each, in a format for one
		format string
		claims []claim
	}
)

// word puts one argument of a sentence into words.
func (w *writer) word(arg any) string {
	switch arg := arg.(type) {
	case int64:
		return w.numerals.Number(arg)
	case cross.Value:
		return w.numerals.Value(arg)
	case set:
		return w.numbers(arg, "or")
	case allOf:
		return w.numbers(set(arg), "and")
	case *term:
		return w.term(arg)
	case worked:
		return w.worked(calculation(arg))
	case equation:
		if arg.left.isLetter() && arg.right.isNumber() {
			return w.term(arg.left) + " " + w.verb() + " " + w.term(arg.right)
		}
		return w.term(arg.left) + " = " + w.term(arg.right)
	case []part:
		return strings.Join(each(arg, func(p part) string { return p.op.Symbol + " " + w.bracketed(p.term) }), " ")
	case claim:
		if arg.isSingle() && arg.isLetter() {
			return w.word(equation{arg.term, numberTerm(arg.first())})
		}
		return w.term(arg.term) + " is " + w.word(arg.set)
	case []claim:
		return joined(each(arg, func(c claim) string { return w.word(c) }), "and")
	case eachOf:
		return joined(each(arg.claims, func(c claim) string { return fmt.Sprintf(arg.format, w.term(c.term), w.word(c.low)) }), "and")
	case ends:
		return w.ends(arg)
	case listing:
		return w.listing(arg)
	case table:
		return w.table(arg)
	}
	return fmt.Sprint(arg)
}

func each[T any](list []T, word func(T) string) (words []string) {
	for _, item := range list {
		words = append(words, word(item))
	}
	return words
}

// joined writes "a, b and c", with that or another last word.
func joined(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}

// numbers names a set: "7", "at least 4", "1 to 9", "2, 4 or 6 to 9" or "from the bank".
func (w *writer) numbers(s set, last string) string {
	switch {
	case s.high == far:
		return "at least " + w.word(s.low)
	case s.low == -far:
		return "at most " + w.word(s.high)
	case s.isLoose && s.low < s.high:
		return "between " + w.word(s.low) + " and " + w.word(s.high)
	case w.supply != nil && last == "or" && len(s.list) > 2 && slices.Equal(s.list, w.start.list):
		return "from " + w.source
	}
	return joined(each(s.pieces(), func(piece set) string {
		if piece.isSingle() {
			return w.word(piece.first())
		}
		return w.word(piece.low) + " to " + w.word(piece.high)
	}), last)
}

// ends writes, after a space, how the ends of a span are worked out.
func (w *writer) ends(e ends) string {
	var words []string
	for i, c := range e {
		switch {
		case c.op == nil:
		case !c.result().IsWhole():
			words = append(words, w.term(w.termOf(c))+[]string{" rounded up", " rounded down"}[i])
		case e[1-i].op != nil || c.op != cross.Divide && c.op != cross.Times || c.result() != c.left: // Alone, 6 ÷ 1 explains nothing.
			words = append(words, w.term(w.termOf(c)))
		}
	}
	return []string{"", " (", " (from "}[len(words)] + strings.Join(words, " to ") + strings.Repeat(")", min(len(words), 1))
}

func (w *writer) listing(l listing) string {
	squares := l.form.squares(nil)
	words := each(l.ways, func(numbers way) string {
		t := w.fill(equation{l.form, zero}, func(square int) (int64, bool) { return numbers[slices.Index(squares, square)], true }).left
		if result, _ := w.valueOf(t, zero.number); l.showsResult {
			return w.term(t) + " = " + w.word(result)
		}
		return w.term(t)
	})
	return joined(words, []string{"or", "and"}[l.form.signs-1])
}

// worked writes a calculation with its result, and with its bits or its modulus as calc would.
func (w *writer) worked(c calculation) string {
	if !c.op.Bitwise && w.modulus == 0 {
		return w.term(w.termOf(c)) + " = " + w.word(c.result())
	}
	tree := &cross.Expr{Op: c.op, Right: &cross.Expr{Slot: 1}}
	if !c.op.Unary {
		tree.Left = &cross.Expr{}
	}
	evaluation := cross.Work(w.rules, tree, []int64{c.left.Num, c.right.Num})
	evaluation.Numerals = w.numerals
	return evaluation.Lines()[0]
}

// term writes a term with enough brackets to read the same in the order written and with precedence.
func (w *writer) term(t *term) string {
	switch {
	case t.isLetter():
		return w.letter(t.square)
	case t.op == nil:
		return w.word(t.number)
	case t.left == nil:
		return t.op.Symbol + w.bracketed(t.right)
	case t.left.op == nil && t.left.whole || t.left.op != nil && readsOn(t.left, t):
		return w.term(t.left) + " " + t.op.Symbol + " " + w.bracketed(t.right)
	}
	return w.bracketed(t.left) + " " + t.op.Symbol + " " + w.bracketed(t.right)
}

// readsOn reports whether everyone works the sign of one term before that of a second which follows it, with no brackets.
func readsOn(first, second *term) bool {
	return first.op.Unary || second.isSum() && !first.op.Bitwise || first.op == second.op && (first.op == cross.Times || first.op == cross.Divide && first.letters == 0)
}

// bracketed writes a term that stands beside a sign.
func (w *writer) bracketed(t *term) string {
	text := w.term(t)
	if t.isLetter() || t.isNumber() && t.whole && t.number.Num >= 0 || t.op != nil && t.op.Unary && t.op.Bitwise {
		return text
	}
	return "(" + text + ")"
}

// table writes rows in columns. What does not fit the screen goes in further parts below.
func (w *writer) table(t table) string {
	var rows [][]string
	widths := make([]int, len(t[0]))
	for _, row := range t {
		rows = append(rows, each(row, w.word))
		for i, cell := range rows[len(rows)-1] {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var lines []string
	for from, to := 1, 1; from < len(widths); from = to {
		for used := 2 + widths[0]; to < len(widths) && (to == from || used+2+widths[to] <= columns); to++ {
			used += 2 + widths[to]
		}
		for _, row := range rows {
			text := fmt.Sprintf("  %*s", widths[0], row[0])
			for i := from; i < to; i++ {
				text += fmt.Sprintf("  %*s", widths[i], row[i])
			}
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
