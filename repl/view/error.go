package view

import (
	"errors"
	"fmt"
	"strings"
)

// pageWorded is an error that has other words for the page, where nobody types commands. The games'
// own packages have such errors too.
type pageWorded interface {
	error
	OnPage() string
}

type reworded struct {
	error
	page string
}

func (e reworded) OnPage() string { return e.page }

func (e reworded) Unwrap() error { return e.error }

// OnPage gives the page its own words for an error.
func OnPage(err error, format string, args ...any) error {
	return reworded{err, fmt.Sprintf(format, args...)}
}

// WithTip adds to an error a tip on what to type next, which the page leaves out. Advice that holds
// for both belongs in the error's own text.
func WithTip(err error, format string, args ...any) error {
	return reworded{fmt.Errorf("%w; %s", err, fmt.Sprintf(format, args...)), ErrorForPage(err)}
}

// ErrorForPage returns the text of an error, with the page's words for it or for one that it wraps.
func ErrorForPage(err error) string {
	if worded, ok := errors.AsType[pageWorded](err); ok {
		return strings.Replace(err.Error(), worded.Error(), worded.OnPage(), 1)
	}
	return err.Error()
}

// EditError passes both wordings of an error through edit.
func EditError(err error, edit func(string) string) error {
	return reworded{errors.New(edit(err.Error())), edit(ErrorForPage(err))}
}
