package crossgame

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/cross/typed"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
)

// gradeIfSeveral is the grade of a puzzle that may have several solutions. The grades measure deductions,
// and those finish no such puzzle, however few its blanks. The lowest grade keeps it from earning a high score.
const gradeIfSeveral = cross.Easy

// examine solves and grades a typed puzzle, and says what it found.
func examine(c *repl.Call, reading typed.Reading) (play.Deal, error) {
	p := reading.Puzzle
	solutions, err := solve.Solutions(c.Context, p, p.Givens, 2, progress(c, "solving"))
	unsettled := errors.Is(err, solve.ErrTooOpen) && len(solutions) > 0
	switch {
	case err != nil && !unsettled:
		return play.Deal{}, err
	case len(solutions) == 0:
		return play.Deal{}, noSolution(c, reading)
	case p.Givens.Full():
		return play.Deal{}, errors.New("every square is filled in already, and every line is right; write _ for the squares to play")
	}
	dealt := play.Deal{Puzzle: p, Solution: solutions[0], Grade: gradeIfSeveral}
	switch {
	case unsettled:
		c.Say("It has a solution, but is too open to tell whether it has more. Any that obeys the rules wins, and it counts as %s.", dealt.Grade)
	case len(solutions) > 1:
		c.Say("It has several solutions, and any of them wins, so it counts as %s.", dealt.Grade)
	default:
		dealt.Unique = true
		dealt.Grade, err = solve.Grade(c.Context, p)
		if errors.Is(err, solve.ErrTooOpen) {
			dealt.Grade = cross.Expert // the deductions ran past their budget
		} else if err != nil {
			return dealt, err
		}
		c.Say("It has one solution, and its grade is %s.", dealt.Grade)
		return dealt, nil
	}
	if len(reading.Unread) > 0 {
		c.Say("If %s states a rule, that rule is not applied.", reading.Unread[0])
	}
	return dealt, nil
}

// askAboutDoubts asks about each rule that unread words may state, if it would change the answer. It returns the
// option word of the first that the player confirms, or "". Where nobody answers, it stops the import.
// The words of the rules that they turn down go into declined, and are not asked about again.
func askAboutDoubts(c *repl.Call, reading typed.Reading, declined map[string]bool) (word string, err error) {
	for _, doubt := range reading.Doubts() {
		if declined[doubt.Yes] || !changesAnswer(c, reading.Puzzle, doubt) {
			continue
		}
		cause := fmt.Sprintf("%s may state a rule that changes the answer. %s", doubt.Sentence, doubt.Question)
		answer, err := c.Ask(view.Capital(cause), repl.YesOrNo)
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "y", "yes", doubt.Yes:
			return doubt.Yes, nil
		case "n", "no", doubt.No:
			declined[doubt.Yes] = true
		default:
			if err != nil && err != io.EOF && !errors.Is(err, repl.ErrCannotAsk) {
				return "", err
			}
			return "", cmp.Or(c.Context.Err(), fmt.Errorf("%s Add %s for yes, or %s for no", cause, doubt.Yes, doubt.No))
		}
	}
	return "", nil
}

// changesAnswer reports whether a puzzle has other solutions with a rule that is in doubt, or has too many to tell.
func changesAnswer(c *repl.Call, p *cross.Puzzle, doubt typed.Doubt) bool {
	const tooMany = 200
	var counts []int
	for _, pair := range [][2]*cross.Puzzle{{p, doubt.Puzzle}, {doubt.Puzzle, p}} {
		solutions, err := solve.Solutions(c.Context, pair[0], pair[0].Givens, tooMany, progress(c, "trying another rule"))
		failsOther := func(solution cross.Grid) bool { return !pair[1].SolvedBy(solution) }
		if !doubt.Faint && (err != nil || len(solutions) == tooMany || slices.ContainsFunc(solutions, failsOther)) {
			return true
		}
		counts = append(counts, len(solutions))
	}
	return doubt.Faint && counts[0] > 1 && counts[1] == 1
}

// noSolution names the likeliest reason why a puzzle has no solution.
func noSolution(c *repl.Call, reading typed.Reading) error {
	p := reading.Puzzle
	var cures, advised []string
	changes := "no single change of rule gives one"
	for _, variant := range reading.Variants() {
		solutions, err := solve.Solutions(c.Context, variant.Puzzle, variant.Puzzle.Givens, 1, progress(c, "trying "+variant.Change))
		switch {
		case len(solutions) > 0:
			cures = append(cures, variant.Change)
			advised = append(advised, fmt.Sprintf("%s (%s)", variant.Change, variant.Advice))
		case errors.Is(err, solve.ErrTooOpen):
			changes = "no change of rule was found that gives one"
		case err != nil:
			return err
		}
	}
	if cures != nil {
		const but = "no solution under these rules, but it has one with %s"
		return view.OnPage(fmt.Errorf(but, strings.Join(advised, ", or with ")),
			but+". Change its rules in the text, or under “More choices”", strings.Join(cures, ", or with "))
	}
	if doubled, ok := typed.InHalves(p); ok {
		solutions, _ := solve.Solutions(c.Context, doubled, doubled.Givens, 1, progress(c, "trying halves"))
		if len(solutions) > 0 {
			return errors.New("no solution in whole numbers, though it has one in halves; the squares of Cross Numbers hold only whole numbers")
		}
	}
	numbers := "in whole numbers from " + crossboard.InBaseAndDecimal(p.Rules.Base(), p.Range.Describe)
	if p.Bank != nil {
		numbers = "with the whole numbers of its bank"
	}
	return fmt.Errorf("no solution %s, and %s; it may need other numbers or fractions, or be mistyped or misprinted", numbers, changes)
}
