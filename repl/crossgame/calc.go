package crossgame

import (
	"errors"
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/calc"
	"crosslide/cross/explain"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func calculate(c *repl.Call) error {
	optionWords, lineWords := calc.SplitOptions(c.Args)
	if len(lineWords) == 0 {
		return interp.ErrUsage
	}
	o, err := options.Parse(optionWords)
	if err != nil {
		return err
	}
	rules := o.Rules()
	g, open := repl.Peek[*game](c)
	if open && len(optionWords) == 0 {
		rules = g.Puzzle.Rules
	}
	worked, err := calc.Work(rules, strings.Join(lineWords, " "))
	if err != nil {
		return err
	}
	c.Say("%s.", view.Capital(crossboard.DescribeArithmetic(rules)))
	if worked.Blanks != nil {
		return solveBlanks(c, rules, o.Range, worked)
	}
	if worked.Err != nil {
		return fmt.Errorf("%s is undefined: %w", worked.Grouping(), worked.Err)
	}
	if len(worked.Steps) > 1 {
		c.SayLines(worked.Grouping())
	}
	c.SayLines(stepsOf(worked.Evaluation)...)
	verdict := ""
	if worked.Target != nil && worked.Value == cross.Whole(*worked.Target) {
		verdict = ", which is its target"
	} else if worked.Target != nil {
		verdict = ", not " + cross.FormatNumber(*worked.Target, rules.Base())
	}
	c.Say("= %s%s", crossboard.InBaseAndDecimal(rules.Base(), worked.Value.Format), verdict)
	c.Value = worked.Value.Num
	if !worked.Value.IsWhole() {
		c.Value = worked.Value.Format(10)
	}
	return nil
}

// usualRange is what a blank holds when neither the command nor an open puzzle says.
var usualRange = cross.Range{Low: 1, High: 9}

// solveBlanks works out a typed line that has blanks. numbers is the range that was asked for, or nil.
func solveBlanks(c *repl.Call, rules cross.Rules, numbers *cross.Range, typed calc.Result) error {
	if typed.Target == nil {
		return errors.New("a line with a blank needs a target, as in 3 x _ x 6 = 90")
	}
	line := explain.TypedLine{Tree: typed.Tree, Numbers: typed.Numbers, Blanks: typed.Blanks, Target: *typed.Target, Range: usualRange, AnyNumber: numbers == nil}
	g, open := repl.Peek[*game](c)
	if numbers != nil {
		line.Range = *numbers
	} else if open {
		line.Range = g.Puzzle.Range
	}
	working, usesRange, err := explain.SolveLine(c.Context, rules, line)
	if err != nil {
		return err
	}
	if usesRange {
		c.Say("Each blank is a number from %s.", line.Range.Format(rules.Base()))
	}
	c.SayLines(working.Texts()...)
	c.Working = working.Texts()
	if open {
		g.chargeForLine(c, typed)
	}
	return nil
}

// chargeForLine counts a hint if a typed line is one of the game's, and the game is still being played.
func (g *game) chargeForLine(c *repl.Call, typed calc.Result) {
	line, found := typed.LineOf(g.Puzzle)
	repl.Front[*game](c)
	if !found || c.InPlay() != nil {
		c.Session = nil // The command is then not about the game, and leaves it where it is.
		return
	}
	c.Effect.Help.Hints++
	c.Say("That is %s of your puzzle, so it counts as a hint.", g.Puzzle.LineName(line))
	repl.Highlight[highlight](c).lines = []int{line}
}
