// Package view holds what a command answers: a Reply, with a message and perhaps a board or tables.
// Text, JSON and the page are drawings of a Reply. The package knows no game: each brings its own Board.
package view

import (
	"fmt"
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
	Recap  bool  // the board comes with all its Notes, new or not
	Tables []Table

	Data
	Quit bool
}

// Say adds a paragraph to the message. One that starts with a space is not wrapped. To word it
// differently for the page, call OnPage on the result before anything more is said.
func (r *Reply) Say(format string, args ...any) *Paragraph {
	r.SayLines(fmt.Sprintf(format, args...))
	return &r.Message[len(r.Message)-1]
}

// Tip is Say for a paragraph that only says what to type next. The page leaves it out, unless OnPage words it.
func (r *Reply) Tip(format string, args ...any) *Paragraph {
	paragraph := r.Say(format, args...)
	paragraph.Tip = true
	return paragraph
}

// SayLines adds paragraphs as they are.
func (r *Reply) SayLines(lines ...string) {
	for _, line := range lines {
		r.Message = append(r.Message, Paragraph{Text: Clean(line)})
	}
}

// CleanTables makes the cells of the tables safe to print.
func (r *Reply) CleanTables() {
	for _, table := range r.Tables {
		for _, row := range table.Rows {
			for i := range row {
				row[i] = Clean(row[i])
			}
		}
	}
}

// Draw draws a reply that succeeded. The message comes last, next to the prompt.
func (r *Reply) Draw(p *text.Pen, notes *Notes) {
	for _, table := range r.Tables {
		table.Draw(p)
	}
	if r.Board != nil {
		notes.DrawBoard(p, r.Board)
	}
	for _, passage := range r.Message.Passages(r.Tone) {
		if r.Tone == Manual || p.Wraps && r.Tone != Verbatim {
			p.Wrap(passage.Style, passage.Text)
		} else {
			p.Line(passage.Style, passage.Text)
		}
	}
}

// Data is what some verbs answer for programs to read. docs/scripts.md describes each field. Where a
// field has no type here, a game or package report gives it one.
type Data struct {
	Scores    map[string][]any `json:"scores,omitempty"`
	Games     []StoredGame     `json:"games,omitzero"`
	Value     any              `json:"value,omitempty"`
	URL       string           `json:"url,omitempty"`
	Hint      any              `json:"hint,omitempty"`
	Working   []string         `json:"working,omitempty"`
	Nudge     string           `json:"nudge,omitempty"`
	Replay    *Replay          `json:"replay,omitempty"`
	Totals    any              `json:"totals,omitempty"`
	Stats     any              `json:"stats,omitempty"`
	Collected any              `json:"collected,omitempty"`
	Missing   []string         `json:"missing,omitzero"`
	Puzzles   any              `json:"puzzles,omitempty"`
	Pictures  any              `json:"pictures,omitempty"`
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

// Label returns what the page calls the game. Only a snapshot has a name that its player chose.
func (g StoredGame) Label() string {
	if g.Snapshot || g.Error != "" {
		return g.Name
	}
	return g.Title
}

// Replay is the field replay of a reply: how many of an answer's steps its board shows.
type Replay struct {
	Step  int `json:"step"`
	Steps int `json:"steps"`
	// Open says that the command named no step, so a person can go on with single keys.
	Open bool `json:"-"`
}
