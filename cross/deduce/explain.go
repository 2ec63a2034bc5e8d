package deduce

import (
	"math"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/solve"
)

// account puts a chain into words as it follows it.
type account struct {
	reasoner
	puzzle *cross.Puzzle
	chain  *chain
	board  *propagate.Board
	shown  cross.Grid // the numbers that the reader knows by now
	steps  []Step
	summed bool // the steps leave out all links but the last
}

// explain returns the steps of a chain from a grid. Of a chain with more links than room, it sums up all but the last.
// The chain was found within the budget, so following it once more is not charged.
func (r *reasoner) explain(c *chain, g cross.Grid, room int) *account {
	meter := r.sieve.Meter
	defer meter.Allow(meter.Limit - meter.Spent)
	meter.Limit = math.MaxInt64
	a := &account{reasoner: reasoner{r.sieve, solve.LineAllowance}, puzzle: c.start.Puzzle, chain: c, board: c.start.Clone(), shown: slices.Clone(g)}
	links := c.links
	if len(links) > room {
		a.sumUp(links[:len(links)-1], links[len(links)-1].line)
		links, a.summed = links[len(links)-1:], true
	}
	for _, l := range links {
		if !a.board.Broken {
			a.tellLink(l)
		}
	}
	return a
}

func linesOf(links []link) (lines []int) {
	for _, l := range links {
		lines = appendNew(lines, l.line)
	}
	return lines
}

func (a *account) add(step Step) {
	if a.steps = append(a.steps, step); len(step.Numbers) == 1 {
		a.shown[step.Square] = step.Numbers[0]
	}
}

// narrowed lists the squares of a line that the chain has narrowed so far.
func (a *account) narrowed(line int) []int {
	return slices.DeleteFunc(slices.Clone(a.board.Squares(line)), func(square int) bool {
		return a.board.Count(square) == a.chain.start.Count(square)
	})
}

// sumUp follows links, and tells only what they leave for the squares of the line that comes next.
func (a *account) sumUp(links []link, next int) {
	p := a.puzzle
	for _, l := range links {
		a.follow(a.board, l, a.chain.maxOpen)
	}
	for i, square := range a.narrowed(next) {
		step := summary(a.board, links, square)
		if i > 0 {
			step.Text = sentence("it also leaves only %s for %s", numbersText(p, step.Numbers...), p.SquareName(square))
		}
		a.add(step)
	}
}

// summary says in one step what links have left for a square.
func summary(b *propagate.Board, links []link, square int) Step {
	p, lines, numbers := b.Puzzle, linesOf(links), b.Numbers(square)
	text := sentence("working through %s leaves only %s for %s", linesText(p, lines), numbersText(p, numbers...), p.SquareName(square))
	return Step{ByLines, lines, square, numbers, text}
}

func (a *account) tellLink(l link) {
	p, b := a.puzzle, a.board
	line := p.LineName(l.line) + ": " + p.LineText(l.line, a.shown)
	blanks, then, unrepeated := 0, "", ""
	for _, square := range b.Squares(l.line) {
		if a.shown[square] == cross.Empty {
			if blanks++; slices.Contains(a.narrowed(l.line), square) {
				then = "then "
			}
		}
	}
	if p.Distinct {
		unrepeated = " (with no repeats)"
	}
	settled := l.square != deadEnd && b.Count(l.square) == 1
	finishes, traced := a.follow(b, l, a.chain.maxOpen)
	if traced && !finishes {
		step := Step{Kind: LineFails, Lines: []int{l.line}}
		switch {
		case blanks == 0:
			step.Text = missText(p, l.line, a.shown)
		case then != "":
			step.Text = sentence("%s, and the numbers that are left cannot make that", line)
		case blanks == 1:
			step.Text = sentence("%s, and no number from %s fits%s", line, p.Range.Format(p.Rules.Base()), unrepeated)
		default:
			step.Text = sentence("%s, and no numbers from %s fit%s", line, p.Range.Format(p.Rules.Base()), unrepeated)
		}
		a.add(step)
		return
	}
	if !traced || settled || l.square == deadEnd {
		return
	}
	// The board may hold less by now: settling a square strikes others, and they may strike back.
	left := a.sieve.Used(slices.Index(b.Squares(l.line), l.square))
	step := Step{Kind: ByLine, Lines: []int{l.line}, Square: l.square, Numbers: b.NumbersOf(left)}
	if numbers := numbersText(p, step.Numbers...); blanks == 1 && len(step.Numbers) == 1 {
		step.Text = sentence("%s, and %sonly %s fits%s", line, then, numbers, unrepeated)
	} else {
		step.Text = sentence("%s, which %sleaves only %s for %s%s", line, then, numbers, p.SquareName(l.square), unrepeated)
	}
	a.add(step)
}

// missText says what a full line comes to instead of its target.
func missText(p *cross.Puzzle, line int, g cross.Grid) string {
	w, _ := p.Work(line, g)
	if w.Err != nil {
		return sentence("%s: %s is false, since %v", p.LineName(line), p.LineText(line, g), w.Err)
	}
	return sentence("%s: %s is false, since it comes to %s", p.LineName(line), p.LineText(line, g), w.Value.Format(p.Rules.Base()))
}

// leaving returns the steps, which end by saying what is left for a square.
func (a *account) leaving(square int) []Step {
	p, numbers := a.puzzle, a.board.Numbers(square)
	said := len(a.steps) > 0 && a.steps[len(a.steps)-1].Square == square && slices.Equal(a.steps[len(a.steps)-1].Numbers, numbers)
	switch {
	case said || len(numbers) == p.Range.Count():
	case a.summed:
		return []Step{summary(a.board, a.chain.links, square)}
	default:
		a.add(Step{ByDistinct, nil, square, numbers, sentence("no number may repeat, which leaves only %s for %s", numbersText(p, numbers...), p.SquareName(square))})
	}
	return a.steps
}

// failing returns the steps, which end with what cannot be, or nil if they do not show it.
func (a *account) failing() []Step {
	if len(a.steps) > 0 && a.steps[len(a.steps)-1].Kind == LineFails {
		return a.steps
	}
	for square := range a.shown {
		if a.board.Count(square) == 0 && !a.summed {
			return append(a.steps, Step{Kind: NoneLeft, Text: "But then two squares need the same number, and no number may repeat."})
		}
	}
	return nil
}

// whatIf returns at most room steps that show a number to be wrong in a square, by a chain that
// starts with it there and breaks the board.
func (r *reasoner) whatIf(c *chain, g cross.Grid, square, number, room int) []Step {
	p := c.start.Puzzle
	supposed := slices.Clone(g)
	supposed[square] = number
	name, numberText := p.SquareName(square), numbersText(p, number)
	if steps := r.explain(c, supposed, room-1).failing(); steps != nil && len(steps) < room {
		return slices.Insert(steps, 0, Step{Supposing, nil, square, []int{number}, sentence("suppose that %s is %s", name, numberText)})
	}
	last := c.links[len(c.links)-1]
	lines, where := appendNew([]int{last.line}, linesOf(c.links)...), ""
	if last.square == deadEnd && len(lines) > 1 {
		where = " in " + p.LineName(last.line)
	}
	text := sentence("if %s were %s, working through %s would come to a dead end%s", name, numberText, linesText(p, lines), where)
	return []Step{{LinesFail, lines, square, []int{number}, text}}
}
