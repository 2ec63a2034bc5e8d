package crosspage

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// This file turns each row of options.Table into a control of a form, and the control back into the option's word.

// field is an option as a form shows it.
type field struct {
	*options.Option
	word  string            // how the option is set, or "" for its default
	signs []*cross.Operator // those that are ticked, if it is the choice of signs
}

// fieldsOf returns a field for each option that has a control. The range and the signs are left
// blank where they are the usual ones, so that they follow the shape and the rules that the player picks.
func fieldsOf(o options.Options) (fields []field) {
	o, _ = o.WithDefaults() // Options that cannot hold together can still be shown.
	usual := o
	usual.Range = nil
	usual, _ = usual.WithDefaults()
	if *usual.Range == *o.Range {
		o.Range = nil
	}
	if o.Programmer {
		o.Ops = o.Rules().Operators()
	}
	for _, option := range options.Table {
		if option.Field.Control != "" {
			fields = append(fields, field{option, option.Word(o), o.Ops})
		}
	}
	return fields
}

// Values returns what the control's inputs hold. The second input of a size or a span has a name that ends in 2.
func (f field) Values() url.Values {
	value := strings.TrimPrefix(f.word, f.Prefix())
	values := url.Values{f.Name: {value}}
	switch f.Field.Control {
	case options.Tick:
		if f.word != "" {
			values.Set(f.Name, f.Spellings[0])
		}
	case options.Menu:
		values.Set(f.Name, f.word)
	case options.Text:
		values.Set(f.Name, strings.ReplaceAll(value, "..", "-")) // Options read a range with a dash too.
	case options.Size, options.Span:
		first, second, _ := strings.Cut(value, f.separator())
		values.Set(f.Name, first)
		values.Set(f.Name+"2", second)
	case options.Signs:
		// The blank value stays, so that a ready-made set with no signs of its own takes the ticks away.
		values.Set(f.Name, "")
		for _, op := range f.signs {
			values.Add(f.Name, op.Symbol)
		}
	}
	return values
}

func (f field) separator() string {
	if f.Field.Control == options.Size {
		return "x"
	}
	return ".."
}

// wordIn reads the option's word from a form. It is "" if the control is left blank.
func (f field) wordIn(form gamepage.Form) (string, error) {
	value := strings.TrimSpace(strings.Join(form.Values[f.Name], ""))
	second := form.Get(f.Name + "2")
	switch {
	case f.Field.Control == options.Span && (value == "") != (second == ""):
		return "", fmt.Errorf("“%s” needs both a lowest and a highest number", f.Field.Label)
	case value == "" || f.Field.Control == options.Tick || f.Field.Control == options.Menu:
		return value, nil
	case second != "":
		value += f.separator() + second
	}
	return f.Prefix() + value, nil
}

// Choices lists the buttons of a menu, a size or a set of signs.
func (f field) Choices() (choices []gamepage.Choice) {
	chosen := f.Values()[f.Name]
	if f.Field.Control == options.Size {
		width, _ := strconv.Atoi(chosen[0]) // The table wrote it.
		return gamepage.Numbers(f.Field.Min, f.Field.Max, width)
	}
	for _, c := range f.Field.Choices {
		choice := gamepage.Choice{Value: c.Word, Text: view.Capital(c.Label), Chosen: slices.Contains(chosen, c.Word)}
		if f.Field.Control == options.Signs {
			choice.Text = crossboard.Typeset(c.Word)
			choice.Label = c.Label
		}
		choices = append(choices, choice)
	}
	listed := slices.ContainsFunc(choices, func(c gamepage.Choice) bool { return c.Chosen })
	if f.Field.Control == options.Menu && !listed {
		// A command can ask for a value that the menu does not offer.
		choices = append(choices, gamepage.Choice{Value: f.word, Text: describeSpan(strings.TrimPrefix(f.word, f.Prefix())), Chosen: true})
	}
	return choices
}

func describeSpan(span string) string {
	if low, noTop := strings.CutSuffix(span, ".."); noTop {
		return low + " or more"
	}
	return strings.Replace(span, "..", " to ", 1)
}

// Shortcuts lists the buttons that fill in a number or a span.
func (f field) Shortcuts() (shortcuts []preset) {
	for _, c := range f.Field.Choices {
		shortcuts = append(shortcuts, preset{Name: c.Label, Fill: field{Option: f.Option, word: c.Word}.Values().Encode()})
	}
	return shortcuts
}

// optionWords reads the words of every option that a form sets.
func optionWords(form gamepage.Form) (words []string, err error) {
	for _, option := range options.Table {
		word, err := field{Option: option}.wordIn(form)
		if err != nil {
			return nil, err
		}
		if word != "" {
			words = append(words, word)
		}
	}
	return words, nil
}
