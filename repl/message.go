package repl

import (
	"fmt"

	"crosslide/repl/view"
)

// Say adds a paragraph to the message. One that starts with a space is not wrapped. To word it
// differently for the page, call OnPage on the result before anything more is said.
func (c *Call) Say(format string, args ...any) *view.Paragraph {
	c.SayLines(fmt.Sprintf(format, args...))
	return &c.Reply.Message[len(c.Reply.Message)-1]
}

// Tip is Say for a paragraph that only says what to type next. The page leaves it out, unless OnPage words it.
func (c *Call) Tip(format string, args ...any) *view.Paragraph {
	paragraph := c.Say(format, args...)
	paragraph.Tip = true
	return paragraph
}

// SayLines adds paragraphs as they are.
func (c *Call) SayLines(lines ...string) {
	for _, line := range lines {
		c.Reply.Message = append(c.Reply.Message, view.Paragraph{Text: view.Clean(line)})
	}
}

// Highlight returns what this command wants pointed out on its board. T is the game's own type for that:
// a handler fills it in, and Game.Show reads it. It starts as a zero value and lasts for one reply.
func Highlight[T any](c *Call) *T {
	highlight, ok := c.highlight.(*T)
	if !ok {
		highlight = new(T)
		c.highlight = highlight
	}
	return highlight
}

// finish returns the reply, with the cells of its tables made safe to print.
func (c *Call) finish() *view.Reply {
	for _, table := range c.Reply.Tables {
		for _, row := range table.Rows {
			for i := range row {
				row[i] = view.Clean(row[i])
			}
		}
	}
	return c.Reply
}
