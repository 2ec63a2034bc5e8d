package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync/atomic"

	"crosslide/repl"
)

var errNoFiles = errors.New("the page cannot name a file; use the prompt for that")

// caller implements repl.Caller for the commands of one request.
type caller struct {
	tab      string // tells one open page from another
	aside    bool   // the reply fills a dialog
	upload   upload
	cancel   context.CancelFunc
	progress atomic.Pointer[progress]
}

// upload is a picture that came with a request.
type upload struct {
	name string // as the command line has it
	data []byte
}

type progress struct {
	Note     string  `json:"note"`
	Fraction float64 `json:"fraction"`
}

func (c *caller) Scripted() bool { return false }

func (c *caller) Progress(note string, fraction float64) { c.progress.Store(&progress{note, fraction}) }

func (c *caller) Ask(_, _ string) (string, error) { return "", repl.ErrCannotAsk }

func (c *caller) Path(string) (string, error) { return "", errNoFiles }

func (c *caller) Open(name string) (io.ReadCloser, error) {
	if name == "" || name != c.upload.name {
		return nil, errNoFiles
	}
	return io.NopCloser(bytes.NewReader(c.upload.data)), nil
}
