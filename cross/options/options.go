// Package options reads and writes the option words of new, worksheet, import, calc and a typed puzzle.
//
// Each option is one row of the table in table.go. Parsing, the line that rebuilds a puzzle, help,
// completion and the page's form all come from that table. To add an option, add a field to Options
// and a row to the table, and then write the logic that uses the field.
package options

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// Options is what the words ask for. A zero field was not asked for.
type Options struct {
	Crossword     bool
	Width, Height int
	Range         *cross.Range
	Grade         cross.Grade
	Distinct      bool
	Bank          bool // a crossword has one without asking
	Within        *cross.Bounds
	Tables        []int // the times tables that every x and ÷ comes from, in order
	Programmer    bool
	Ops           []*cross.Operator // from ops=, in the order of programmer.Known
	Mod           int
	Java          bool
	Base          int
	Check         bool
	Seed          string // as typed; the shell checks it and folds its letter case
}

// Of returns the options that describe a puzzle's size, numbers and rules.
func Of(p *cross.Puzzle) Options {
	o := OfRules(p.Rules)
	o.Width, o.Height = p.Width, p.Height
	o.Range = &p.Range
	o.Distinct = p.Distinct
	return o
}

// Like returns the options of new that come nearest to a puzzle of any shape.
func Like(p *cross.Puzzle) Options {
	o := Of(p)
	o.Crossword = !p.IsGrid()
	o.Bank = p.Bank != nil && !o.Crossword
	o.Width = max(o.Width, cross.MinSize)
	o.Height = max(o.Height, cross.MinSize)
	if o.Crossword {
		side := max(o.Width, o.Height, minCrosswordSize)
		o.Width, o.Height = side, side
	}
	if p.Bank != nil || o.Crossword {
		o.Range = nil // it need not hold the givens or the results, so it may be too narrow to deal from
	}
	o.chooseSigns(p.Rules.Operators())
	return o
}

// OfRules returns the options that give these rules.
func OfRules(r cross.Rules) Options {
	o := Options{Within: r.Within(), Mod: r.Modulus(), Java: cross.HasPrecedence(r)}
	if r.Base() != 10 {
		o.Base = r.Base()
	}
	o.chooseSigns(r.Operators())
	return o
}

// chooseSigns asks for these signs in the shortest way.
func (o *Options) chooseSigns(ops []*cross.Operator) {
	o.Programmer = slices.Equal(ops, programmer.All())
	o.Ops = nil
	if !slices.Equal(ops, o.Rules().Operators()) {
		o.Ops = ops
	}
}

// Rules returns the classic rules, or programmer rules if an option calls for them.
func (o Options) Rules() cross.Rules {
	classic := cross.Classic{Chosen: o.Ops, Bounds: o.Within}
	switch {
	case o.Ops != nil:
	case o.Programmer:
		classic.Chosen = programmer.All()
	case o.Crossword && o.Mod == 0:
		classic.Chosen = cross.FourSigns
	}
	return programmer.Rules{Classic: classic, Java: o.Java, Mod: o.Mod, Radix: o.Base}.Simplest()
}

// The sizes that new takes if none is given.
const (
	defaultGridSize      = 3
	defaultCrosswordSize = 7
)

// minCrosswordSize leaves room for one equation, a + b = c.
const minCrosswordSize = 3

// WithDefaults fills in what a new puzzle needs, and checks the whole.
func (o Options) WithDefaults() (Options, error) {
	o.Crossword = o.Crossword || o.Tables != nil && o.Width == 0
	size := defaultGridSize
	if o.Crossword {
		size = defaultCrosswordSize
		o.Bank = false // it goes without saying
	}
	o.Width = cmp.Or(o.Width, size)
	o.Height = cmp.Or(o.Height, size)
	o.Grade = cmp.Or(o.Grade, cross.Medium)
	if o.Range == nil {
		o.Range = new(o.defaultRange())
	}
	err := o.Validate()
	if err == nil {
		err = o.keepRangeWithin()
	}
	if err == nil {
		err = o.checkTables()
	}
	o.chooseSigns(o.Rules().Operators())
	return o, err
}

// keepRangeWithin cuts the range down to the bounds of within. Every number of a dealt board comes from
// the range or is the result of a step, so none can then lie outside them.
func (o *Options) keepRangeWithin() error {
	if o.Within == nil {
		return nil
	}
	low := max(int64(o.Range.Low), o.Within.Low)
	high := min(int64(o.Range.High), o.Within.High)
	needed, needer := 2, any("a puzzle")
	if o.Distinct && !o.Crossword {
		needed, needer = o.Width*o.Height, Named("distinct")
	}
	if high < low || high-low+1 < int64(needed) {
		return Refuse("%s needs %d numbers, and %s has too few that %s allows; widen one of them", needer, needed, *o.Range, Named(withinWord(*o)))
	}
	o.Range = &cross.Range{Low: int(low), High: int(high)}
	return nil
}

// defaultRange is 1..9, or 1..30 for a crossword, whose results come from the range too. It grows
// to what distinct or the tables need, shrinks to suit a modulus, and moves to where within has room for it.
func (o Options) defaultRange() cross.Range {
	r := cross.Range{Low: 1, High: 9}
	if o.Crossword {
		r.High = 30
	}
	if o.Tables != nil {
		r.High = LastTable * slices.Max(o.Tables)
	}
	switch {
	case o.Distinct && o.Crossword:
		r.High = max(r.High, 2*o.Width*o.Height) // equations between different numbers need room to spare
	case o.Distinct:
		r.High = max(r.High, o.Width*o.Height)
	case o.Mod != 0 && o.Mod <= 5:
		// Such a modulus cannot tell the numbers of 1..9 apart, so they would give no puzzle with one solution.
		r = cross.Range{Low: 0, High: o.Mod - 1}
	case o.Mod != 0 && o.Crossword:
		r.High = min(r.High, o.Mod-1)
	}
	span := int64(r.High - r.Low)
	low := int64(r.Low)
	switch {
	case o.Within == nil:
	case o.Within.Low > low:
		low = min(o.Within.Low, cross.MaxNumber-span)
	case o.Within.High <= low:
		low = max(o.Within.High, span-cross.MaxNumber) - span
	}
	return cross.Range{Low: int(low), High: int(low + span)}
}

// Validate refuses options that cannot hold together.
func (o Options) Validate() error {
	squares := o.Width * o.Height
	long := max(o.Width, o.Height)
	switch {
	case o.Crossword && o.Width != 0 && min(o.Width, o.Height) < minCrosswordSize:
		return fmt.Errorf("a crossword is %d to %d squares a side, not %s", minCrosswordSize, cross.MaxSize, sizeWord(o))
	case o.Crossword && min(o.Width, o.Height) == minCrosswordSize && long > 4 && long%2 == 0:
		// So narrow a board is a chain of equations that each add two squares to its length.
		return fmt.Errorf("equations of three squares cannot fill a %s crossword; make the long side odd, or the short side 4", sizeWord(o))
	case o.Distinct && !o.Crossword && o.Range != nil && o.Range.Count() < squares:
		return Refuse("%s needs %d numbers to fill %dx%d, and %s has only %d", Named("distinct"), squares, o.Width, o.Height, *o.Range, o.Range.Count())
	case o.Programmer && slices.Contains(o.Ops, cross.Divide):
		return errors.New("÷ can give fractions, so it does not mix with programmer; / is integer division")
	case o.Mod != 0 && o.Within != nil && (o.Within.High < 0 || o.Within.Low >= int64(o.Mod)):
		return fmt.Errorf("under a modulus of %d every step gives a number from 0 to %d, and none %s", o.Mod, o.Mod-1, o.Within.Describe(10))
	}
	return programmer.CheckMix(o.Ops, o.Mod)
}

// Words returns words that Parse reads back as o, in the order of the table.
func (o Options) Words() []string {
	var words []string
	for _, option := range Table {
		word := option.Word(o)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Symbols joins the operators' symbols, as ops= takes them.
func Symbols(ops []*cross.Operator) string {
	var symbols strings.Builder
	for _, op := range ops {
		symbols.WriteString(op.Symbol)
	}
	return symbols.String()
}
