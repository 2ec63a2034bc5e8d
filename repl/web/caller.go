package web

import (
	"context"
	"errors"
	"sync/atomic"

	"crosslide/repl"
	"crosslide/repl/workspace"
)

// caller implements repl.Caller for the commands of one request.
type caller struct {
	transfer
	tab       string    // tells one open page from another
	forDialog bool      // the reply fills a dialog, and is no news of the game
	answers   []string  // to the questions that the same request has met before
	question  *question // one that has no answer yet
	cancel    context.CancelFunc
	progress  atomic.Pointer[progress]
}

type question struct {
	Text    string
	YesOrNo bool
}

type progress struct {
	Note     string  `json:"note"`
	Fraction float64 `json:"fraction"`
}

func (c *caller) Origin() workspace.Origin { return workspace.ByHand }

func (c *caller) TypedAhead() string { return "" }

func (c *caller) Progress(note string, fraction float64) { c.progress.Store(&progress{note, fraction}) }

var errUnanswered = errors.New("the page has a question, and nothing is done until it is answered")

// Ask cannot wait for the player. A question makes the command fail, which changes nothing. The page then
// shows it, and sends the same request again with the answer.
func (c *caller) Ask(note, prompt string) (answer string, err error) {
	if len(c.answers) == 0 {
		c.question = &question{note, prompt == repl.YesOrNo}
		return "", errUnanswered
	}
	answer, c.answers = c.answers[0], c.answers[1:]
	return answer, nil
}
