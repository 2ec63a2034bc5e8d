package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
)

// worked is a calculation that is written with its result.
type worked calculation

// flat is an equation that is written as the board has it, with no brackets.
type flat equation

// word puts one argument of a sentence into words.
func (w *writer) word(arg any) string {
	switch arg := arg.(type) {
	case int64:
		return w.numerals.Number(arg)
	case cross.Value:
		return w.numerals.Value(arg)
	case allOf:
		return joined(each(slices.SortedFunc(slices.Values(arg), compare), w.numerals.Value), "and")
	case *term:
		return w.term(arg)
	case calculation:
		return w.term(w.termOfCalculation(arg))
	case worked:
		return w.worked(calculation(arg))
	case flat:
		return w.flat(arg.left) + " = " + w.term(arg.right)
	case equation:
		if arg.left.isLetter() && arg.right.isNumber() {
			return w.term(arg.left) + " " + w.verb() + " " + w.term(arg.right)
		}
		return w.term(arg.left) + " = " + w.term(arg.right)
	case []equation:
		return joined(each(arg, func(e equation) string { return w.word(e) }), "and")
	case []part:
		return strings.Join(each(arg, func(p part) string { return p.op.Symbol + " " + w.bracketed(p.term) }), " ")
	case claim:
		return w.claim(arg)
	case []claim:
		return joined(each(arg, w.claim), "and")
	case supposing:
		return w.settled(arg, "%s were %s")
	case withAlso:
		return w.settled(arg, "%s = %s")
	case impossible:
		if len(arg) > 1 {
			return w.settled(arg, "%s = %s") + " cannot go together"
		}
		return w.settled(arg, "%s cannot be %s")
	case usedUp:
		if w.hasBank {
			return joined(each(arg, w.hasUsed), "and")
		}
		return w.settled(arg, "%s is already %s")
	case pencilled:
		return w.pencilled(arg.square)
	case ends:
		return w.ends(arg)
	case listing:
		return w.listing(arg)
	case source:
		return w.source()
	case modulus:
		// It is written in decimal, as it was chosen, and says so where that could be misread.
		if text := cross.FormatNumber(w.modulus, 10); text == cross.FormatNumber(w.modulus, w.rules.Base()) {
			return text
		}
		return fmt.Sprint("decimal ", w.modulus)
	case *cross.Bounds:
		return "a whole number " + arg.Describe(w.rules.Base())
	case bitTable:
		return w.bitTable(arg)
	case table:
		return w.table(arg)
	}
	return fmt.Sprint(arg)
}

func each[T any](list []T, word func(T) string) []string {
	words := make([]string, len(list))
	for i, item := range list {
		words[i] = word(item)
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

// settled words some letters that have one number each.
func (w *writer) settled(claims []claim, format string) string {
	return joined(each(claims, func(c claim) string { return fmt.Sprintf(format, w.term(c.term), w.word(c.low)) }), "and")
}

func (w *writer) hasUsed(c claim) string {
	if w.supply[c.low] > 1 {
		return w.term(c.term) + " has used one " + w.word(c.low)
	}
	return w.term(c.term) + " has used the " + w.word(c.low)
}

func (w *writer) source() string {
	if w.hasBank {
		return "the bank"
	}
	return "the numbers left"
}

func (w *writer) pencilled(square int) string {
	w.lastSaid[square] = said{w.marks[square].count(), len(w.working)}
	return "you have pencilled " + w.numbers(w.marks[square], "and") + " for " + w.letter(square)
}

func (w *writer) claim(c claim) string {
	if c.isLetter() {
		w.lastSaid[c.square] = said{c.and(w.start).count(), len(w.working)}
	}
	switch {
	case c.isSingle() && c.isLetter():
		return w.word(equation{c.term, numberTerm(c.first())})
	case !c.isSpan() && w.supply != nil && slices.Equal(c.list, w.start.list) && w.hasBank:
		return w.term(c.term) + " is in the bank"
	case !c.isSpan() && w.supply != nil && slices.Equal(c.list, w.start.list):
		return w.term(c.term) + " is one of the numbers left"
	}
	return w.term(c.term) + " is " + w.numbers(c.set, "or")
}

// numbers names a set: "7", "at least 4", "1 to 9" or "2, 4 or 6 to 9".
func (w *writer) numbers(s set, last string) string {
	switch {
	case s.isLoose && s.low > -far && s.high < far && s.low < s.high:
		return "between " + w.word(s.low) + " and " + w.word(s.high)
	case s.high == far:
		return "at least " + w.word(s.low)
	case s.low == -far:
		return "at most " + w.word(s.high)
	}
	return joined(each(s.pieces(), func(piece set) string {
		if piece.isSingle() {
			return w.word(piece.first())
		}
		return w.word(piece.low) + " to " + w.word(piece.high)
	}), last)
}

// ends writes how the ends of a span are worked out.
func (w *writer) ends(e ends) string {
	var words []string
	for i, c := range e {
		if c.op == nil {
			continue
		}
		text := w.word(c)
		if !c.result().IsWhole() {
			text += []string{" rounded up", " rounded down"}[i]
		}
		words = append(words, text)
	}
	if len(words) == 2 {
		return "(from " + words[0] + " to " + words[1] + ")"
	}
	return "(" + words[0] + ")"
}

func (w *writer) listing(l listing) string {
	squares := l.form.squares(nil)
	words := each(l.ways, func(numbers way) string {
		return w.term(w.fill(equation{l.form, zero}, func(square int) (int64, bool) { return numbers[slices.Index(squares, square)], true }).left)
	})
	for i, result := range l.results {
		words[i] += " = " + w.word(result)
	}
	if l.form.signs > 1 {
		return joined(words, "and")
	}
	return joined(words, "or")
}

// worked writes a calculation with its result, and with its bits or its modulus as calc would.
func (w *writer) worked(c calculation) string {
	if c.op.Bitwise || w.modulus != 0 {
		tree := &cross.Expr{Op: c.op, Right: &cross.Expr{Slot: 1}}
		if !c.op.Unary {
			tree.Left = &cross.Expr{}
		}
		evaluation := cross.Work(w.rules, tree, []int64{c.left.Num, c.right.Num})
		evaluation.Numerals = w.numerals
		return evaluation.Lines()[0]
	}
	return w.word(c) + " = " + w.word(c.result())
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
	if t.isLetter() || t.isNumber() && t.whole && t.number.Num >= 0 || t.op != nil && t.op.Unary && t.op.Bitwise {
		return w.term(t)
	}
	return "(" + w.term(t) + ")"
}

// flat writes a term with no brackets round its parts.
func (w *writer) flat(t *term) string {
	if t.left == nil {
		return w.term(t)
	}
	left := w.flat(t.left)
	first, rest, _ := strings.Cut(w.flat(t.right), " ")
	return strings.TrimSpace(left + " " + t.op.Symbol + " " + cross.AfterSign(first) + " " + rest)
}

func (w *writer) bitTable(t bitTable) string {
	return aligned([][]string{
		{"  " + w.term(t.sides[0]), t.patterns[0].text(t.width)},
		{t.need.op.Symbol + " " + w.bracketed(t.sides[1]), t.patterns[1].text(t.width)},
		{"= " + w.word(t.need.low), t.patterns[2].text(t.width)},
	})
}

// table writes a table of tries, in as many parts as it takes to fit the screen. A dash stands where the rules allow no number.
func (w *writer) table(t table) string {
	terms := t.need.rows()
	rows := make([][]string, len(terms)+1)
	for i, part := range terms {
		rows[i] = []string{w.term(part)}
	}
	rows[len(terms)] = []string{"fits?"}
	for n := range t.numbers.all() {
		fits := "no"
		for i, part := range terms {
			value, err := w.valueOf(part, n)
			if err != nil {
				rows[i] = append(rows[i], "-")
				continue
			}
			rows[i] = append(rows[i], w.word(value))
			if part == t.need.term && t.need.has(value) {
				fits = "yes"
			}
		}
		rows[len(terms)] = append(rows[len(terms)], fits)
	}
	return aligned(rows)
}

// aligned writes rows in columns, each starting with its label. What does not fit goes in further parts below.
func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var lines []string
	for from, to := 1, 1; from < len(widths); from = to {
		for used := 2 + widths[0]; to < len(widths) && (to == from || used+2+widths[to] <= columns); to++ {
			used += 2 + widths[to]
		}
		for _, row := range rows {
			text := fmt.Sprintf("  %-*s", widths[0], row[0])
			for i := from; i < to; i++ {
				text += fmt.Sprintf("  %*s", widths[i], row[i])
			}
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
