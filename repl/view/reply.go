// Package view holds what a command answers: a Reply, with a message and perhaps a board or tables.
// Text, JSON and the page are drawings of a Reply. The package knows no game: each brings its own Board.
package view

import (
	"time"

	"crosslide/repl/term/text"
)

// Reply is the answer to one command. Its texts are free of control characters.
type Reply struct {
	Command string
	Err     error // why the command failed and changed nothing

	Message Message
	Tone    Tone
	Place   int // of a recorded win, in its table

	Board  Board // nil if the reply shows none
	Tables []Table

	Data
	Fields map[string]any // more fields for the JSON object; see Set
	Quit   bool
}

// Set adds a field to the reply's JSON object. A front end can read the value back from Fields.
func (r *Reply) Set(name string, value any) {
	if r.Fields == nil {
		r.Fields = map[string]any{}
	}
	r.Fields[name] = value
}

// Draw draws a reply that succeeded. The message comes last, next to the prompt.
func (r *Reply) Draw(p *text.Pen) {
	for _, table := range r.Tables {
		table.Draw(p)
	}
	if r.Board != nil {
		r.Board.Draw(p)
	}
	r.Message.Draw(p, r.Tone)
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
	Unsaved  bool      `json:"unsaved,omitempty"` // it has moves that could not be written
	Seconds  int       `json:"seconds"`
	Played   time.Time `json:"played,omitzero"`
}

// Replay is the field replay of a reply: how many of an answer's steps its board shows.
type Replay struct {
	Step  int `json:"step"`
	Steps int `json:"steps"`
}
