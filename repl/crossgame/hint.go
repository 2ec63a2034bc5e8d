package crossgame

import (
	"crosslide/cross"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func (g *game) Hint(c *repl.Call) error {
	square := play.Anywhere
	if len(c.Args) == 1 {
		return interp.ErrUsage
	} else if len(c.Args) == 2 {
		var err error
		if square, err = g.readSquare(c.Args); err != nil {
			return err
		}
	}
	hint, err := g.Advise(c.Context, square, progress(c, "thinking"))
	if err != nil {
		return err
	}
	p, before := g.Puzzle, g.Grid()[hint.Square]
	if err := g.move(c, play.Hint, hint.Square, hint.Value); err != nil {
		return err
	}
	switch name, value := view.Capital(p.SquareName(hint.Square)), g.Format(hint.Value); before {
	case cross.Empty:
		c.Say("%s is %s.", name, value)
	case hint.Value:
		c.Say("%s is %s, as you had it.", name, value)
	default:
		c.Say("%s is %s, not %s.", name, value, g.Format(before))
	}
	c.SayLines(hint.Reasons...)
	repl.Highlight[highlight](c).lines = hint.Lines
	if len(hint.Lines) > 0 && !plainArithmetic(p.Rules) {
		if w, full := p.Work(hint.Lines[0], g.Grid()); full && !p.Misses(hint.Lines[0], g.Grid()) {
			sayWorking(c, w)
		}
	}
	return nil
}

// plainArithmetic reports whether anyone can follow a line without its working.
func plainArithmetic(r cross.Rules) bool {
	return r.Modulus() == 0 && !cross.HasPrecedence(r) && len(r.Extras()) == 0
}
