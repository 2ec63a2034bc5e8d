package crossgame

import (
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/calc"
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
	if worked.Blanks != nil {
		return solveBlanks(c, rules, o.Range, worked)
	}
	if worked.Err != nil {
		return fmt.Errorf("%s is undefined: %w", worked.Grouping(), worked.Err)
	}
	c.Say("%s.", view.Capital(crossboard.DescribeArithmetic(rules)))
	if len(worked.Steps) > 1 {
		c.SayLines(worked.Grouping())
	}
	sayWorking(c, worked.Evaluation)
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
