package view

import (
	"errors"
	"fmt"
	"strings"
)

// tipError is an error together with a tip on what to type next.
type tipError struct {
	err error
	tip string
}

func (e tipError) Error() string { return e.err.Error() + "; " + e.tip }

func (e tipError) Unwrap() error { return e.err }

// WithTip adds to an error a tip on what to type next. The prompt shows the tip, and the page, which
// has no prompt, leaves it out. Advice that holds for both belongs in the error's own text.
func WithTip(err error, format string, args ...any) error {
	return tipError{err, fmt.Sprintf(format, args...)}
}

// WithoutTip returns the text of an error, less any tip that WithTip added to it or to an error that it wraps.
func WithoutTip(err error) string {
	if tipped, ok := errors.AsType[tipError](err); ok {
		return strings.Replace(err.Error(), tipped.Error(), WithoutTip(tipped.err), 1)
	}
	return err.Error()
}

// EditError passes the text of an error through edit. Any tip is edited too, and stays a tip.
func EditError(err error, edit func(string) string) error {
	edited := errors.New(edit(WithoutTip(err)))
	if tipped, ok := errors.AsType[tipError](err); ok {
		return tipError{edited, edit(tipped.tip)}
	}
	return edited
}
