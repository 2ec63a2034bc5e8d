package web

import (
	"context"
	"sync/atomic"

	"crosslide/repl"
)

// caller implements repl.Caller for the commands of one request.
type caller struct {
	transfer
	tab       string // tells one open page from another
	forDialog bool   // the reply fills a dialog, and is no news of the game
	cancel    context.CancelFunc
	progress  atomic.Pointer[progress]
}

type progress struct {
	Note     string  `json:"note"`
	Fraction float64 `json:"fraction"`
}

func (c *caller) Scripted() bool { return false }

func (c *caller) Progress(note string, fraction float64) { c.progress.Store(&progress{note, fraction}) }

func (c *caller) Ask(_, _ string) (string, error) { return "", repl.ErrCannotAsk }
