package crossgame

import (
	"errors"
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/deduce"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/cross/typed"
	"crosslide/repl"
)

// examine solves and grades a typed puzzle, and says what it found.
func examine(c *repl.Call, p *cross.Puzzle) (play.Deal, error) {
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
	dealt := play.Deal{Puzzle: p, Solution: solutions[0], Unique: len(solutions) == 1 && !unsettled, Grade: cross.Expert}
	// Deductions finish only a puzzle with one solution, and those that run past their budget finish none.
	if dealt.Unique {
		if grade, err := deduce.Grade(c.Context, p); err == nil {
			dealt.Grade = grade
		} else if !errors.Is(err, solve.ErrTooOpen) {
			return dealt, err
		}
	}
	switch {
	case unsettled:
		c.Say("It has a solution, but is too open to tell whether it has more. Any that obeys the rules wins.")
	case dealt.Unique:
		c.Say("It has one solution, and its grade is %s.", dealt.Grade)
	default:
		c.Say("It has several solutions, and any of them wins. Deduction alone cannot finish it, so its grade is %s.", dealt.Grade)
	}
	return dealt, nil
}

// noSolution names the single changes of rule that would give a puzzle a solution.
func noSolution(c *repl.Call, p *cross.Puzzle) error {
	var cures []string
	allSettled := true
	for _, variant := range typed.Variants(p) {
		solutions, err := solve.Solutions(c.Context, variant.Puzzle, variant.Puzzle.Givens, 1, progress(c, "trying "+variant.Change))
		if err != nil && !errors.Is(err, solve.ErrTooOpen) {
			return err
		}
		if allSettled = allSettled && err == nil; len(solutions) > 0 {
			cures = append(cures, fmt.Sprintf("%s (%s)", variant.Change, variant.Advice))
		}
	}
	switch {
	case len(cures) > 0:
		return fmt.Errorf("no solution under these rules, but it has one with %s", strings.Join(cures, ", or with "))
	case allSettled:
		return errors.New("no solution, and no single change of rule gives one; check the typing, or it may be misprinted")
	}
	return errors.New("no solution, and no change of rule was found that gives one; check the typing, or it may be misprinted")
}
