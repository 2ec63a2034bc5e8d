package options

import (
	"fmt"
	"slices"

	"crosslide/cross"
)

// Refusal is an error that speaks of options. The prompt gets their words, and a form their labels.
type Refusal struct {
	format string
	args   []any
}

// Named is a word of an option that has a field, as an argument of Refuse.
type Named string

// Refuse is like fmt.Errorf. It words each Named and each cross.Range among the arguments for whoever reads it.
func Refuse(format string, args ...any) error { return &Refusal{format, args} }

func (r *Refusal) Error() string { return r.text(false) }

// OnPage returns the refusal in the words of a form.
func (r *Refusal) OnPage() string { return r.text(true) }

func (r *Refusal) text(inForm bool) string {
	args := slices.Clone(r.args)
	for i, arg := range args {
		if word, is := arg.(Named); is && inForm {
			args[i] = "“" + optionFor(string(word)).Field.Label + "”"
		} else if numbers, is := arg.(cross.Range); is && inForm {
			args[i] = numbers.Describe(10)
		} else if is {
			args[i] = numbers.Format(10)
		}
	}
	return fmt.Sprintf(r.format, args...)
}
