package crossgame

import (
	"errors"
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/cross/typed"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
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
		return play.Deal{}, noSolution(c, p)
	case p.Givens.Full():
		return play.Deal{}, errors.New("every square is filled in already, and every line is right; write _ for the squares to play")
	}
	dealt := play.Deal{Puzzle: p, Solution: solutions[0], Grade: gradeIfSeveral}
	switch {
	case unsettled:
		c.Say("It has a solution, but is too open to tell whether it has more. Any that obeys the rules wins, and it counts as %s.", dealt.Grade)
	case len(solutions) > 1:
		if err := checkUnreadRules(c, reading); err != nil {
			return dealt, err
		}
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
	if reading.PassedOverLine != 0 {
		c.Say("If %s states a rule, that rule is not applied.", passedOver(reading))
	}
	return dealt, nil
}

func passedOver(reading typed.Reading) string {
	return fmt.Sprintf("line %d (%s)", reading.PassedOverLine, lex.Quote(reading.PassedOver))
}

// checkUnreadRules stops the import of a puzzle with several solutions, if its text has words that were not
// understood and one more rule would leave one solution. Those words most likely state that rule.
func checkUnreadRules(c *repl.Call, reading typed.Reading) error {
	if reading.PassedOverLine == 0 {
		return nil
	}
	rules, _, err := tryVariants(c, reading.UnreadRules(), true)
	if err != nil || rules == "" {
		return err
	}
	return fmt.Errorf("it has several solutions, but exactly one with %s; %s was not read as a rule, so add the rule, or remove such words to play without it",
		rules, passedOver(reading))
}

// noSolution names the likeliest reason why a puzzle has no solution.
func noSolution(c *repl.Call, p *cross.Puzzle) error {
	cures, allSettled, err := tryVariants(c, typed.Variants(p), false)
	if err != nil {
		return err
	}
	if cures != "" {
		return fmt.Errorf("no solution under these rules, but it has one with %s", cures)
	}
	if doubled, ok := typed.InHalves(p); ok {
		solutions, _ := solve.Solutions(c.Context, doubled, doubled.Givens, 1, progress(c, "trying halves"))
		if len(solutions) > 0 {
			return errors.New("no solution in whole numbers, though it has one in halves; the squares of Cross Numbers hold only whole numbers")
		}
	}
	numbers := "in whole numbers from " + crossboard.DescribeRange(p)
	if p.Bank != nil {
		numbers = "with the whole numbers of its bank"
	}
	changes := "no single change of rule gives one"
	if !allSettled {
		changes = "no change of rule was found that gives one"
	}
	return fmt.Errorf("no solution %s, and %s; it may need other numbers or fractions, or be mistyped or misprinted", numbers, changes)
}

// tryVariants describes the variants that have a solution, or if onlyUnique those that have exactly one.
// It also reports whether every search ran to its end.
func tryVariants(c *repl.Call, variants []typed.Variant, onlyUnique bool) (description string, allSettled bool, err error) {
	limit := 1
	if onlyUnique {
		limit = 2
	}
	var found []string
	allSettled = true
	for _, variant := range variants {
		solutions, err := solve.Solutions(c.Context, variant.Puzzle, variant.Puzzle.Givens, limit, progress(c, "trying "+variant.Change))
		if err != nil && !errors.Is(err, solve.ErrTooOpen) {
			return "", false, err
		}
		allSettled = allSettled && err == nil
		if len(solutions) == 1 && err == nil {
			found = append(found, fmt.Sprintf("%s (%s)", variant.Change, variant.Advice))
		}
	}
	return strings.Join(found, ", or with "), allSettled, nil
}
