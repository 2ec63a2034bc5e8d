// Package view holds what a command answers. Text, JSON, HTML and PDF are drawings of these few
// shapes, none of which holds a hidden solution.
package view

import (
	"fmt"
	"time"
)

// Reply is the answer to one command. Its texts are free of control characters, but for newlines.
type Reply struct {
	Command string
	Err     error // why the command failed and changed nothing

	// Message has a paragraph a line. A line that starts with a space is laid out already.
	Message string
	Tone    Tone
	Tips    []string // those of its paragraphs that only say what to type next
	Place   int      // of a recorded win, in its table

	Cross  *Cross
	Slide  *Slide
	Tables []Table

	Data
	Quit bool
}

// Data is what some verbs answer for programs to read.
type Data struct {
	Scores map[string][]any `json:"scores,omitempty"`
	Games  []StoredGame     `json:"games,omitzero"`
	Value  any              `json:"value,omitempty"`
	URL    string           `json:"url,omitempty"`
}

// StoredGame is a row of games. One that cannot be read has only a Name and an Error.
type StoredGame struct {
	Name     string    `json:"name"`
	Error    string    `json:"error,omitempty"`
	Kind     string    `json:"kind,omitempty"`
	Title    string    `json:"title,omitempty"`
	State    State     `json:"state,omitempty"`
	Progress string    `json:"progress,omitempty"`
	Snapshot bool      `json:"snapshot"`
	Seconds  int       `json:"seconds"`
	Played   time.Time `json:"played,omitzero"`
}

// Tone says what kind of message a reply has.
type Tone int

// The tones.
const (
	Plain    Tone = iota
	Warning       // a flag, or lines that miss
	Victory       // the move that won
	Manual        // help
	Verbatim      // a text to be copied, which is never wrapped
)

// Table is rows of text under headings.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]string
}

// Column is a heading. Numbers are aligned to the right.
type Column struct {
	Name   string
	Number bool
	Minor  bool // it may be left out where the table does not fit
}

// State is how a game stands.
type State string

// The states. A paused board comes without its squares or tiles.
const (
	Playing  State = "playing"
	Paused   State = "paused"
	Solved   State = "solved"
	Revealed State = "revealed"
	Ended    State = "ended"
)

// Over reports whether the game takes no more moves.
func (s State) Over() bool { return s == Solved || s == Revealed || s == Ended }

// Status is what the shell knows of any game.
type Status struct {
	Name     string // as games lists it
	State    State
	Elapsed  time.Duration
	Running  bool // the clock is going
	Hints    int
	Moves    int // commands that undo can take back
	CanRedo  bool
	Practice bool
}

// Remark says in a few words what is special about the game's state, if anything.
func (s Status) Remark() string {
	switch {
	case s.Practice && s.State == Playing:
		return "practice"
	case s.Practice:
		return "practice, " + string(s.State)
	case s.State == Playing:
		return ""
	}
	return string(s.State)
}

// Clock writes a time as 00:02:12.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
