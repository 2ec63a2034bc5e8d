// Package editor is the one wrapper round readline. It reads the keys itself, hands them over one at a
// time and waits for each to be handled. So readline never sees a key that it gets wrong, and never
// runs beside our own writes.
package editor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/chzyer/readline"

	"crosslide/repl/term/text"
)

// ErrInterrupt is ReadLine's answer to Ctrl-C.
var ErrInterrupt = errors.New("interrupted")

// Request says how to read one line.
type Request struct {
	Prompt string
	// Suggestion, if any, stands on the line while it is empty, and is what Enter then gives.
	Suggestion string
	// Complete, if set, handles Tab; otherwise Tab is a character.
	Complete Completer
	// When News is ready, Tell may write whole lines above the prompt, and return a new prompt.
	News <-chan struct{}
	Tell func() (prompt string)
}

// Editor reads lines from the terminal, which it holds raw until Close.
type Editor struct {
	keys    *keyboard
	rl      *readline.Instance
	out     *os.File
	history history

	feed    feed
	handled chan buffer
	now     buffer
	rewrite *buffer // for the listener to put in place

	suggestion string
	resized    func()
}

// buffer is the line being typed and the cursor's place in it.
type buffer struct {
	line   []rune
	cursor int
}

// feed is readline's standard input.
type feed chan string

func (f feed) Read(p []byte) (int, error) { return copy(p, <-f), nil }
func (f feed) Close() error               { return nil }

// Open takes over the terminal. interrupt is called for a Ctrl-C while no line is being read.
func Open(in, out *os.File, historyPath string, interrupt func()) (*Editor, error) {
	keys, err := openKeyboard(in, interrupt)
	if err != nil {
		return nil, err
	}
	e := &Editor{keys: keys, out: out, history: history{path: historyPath}, feed: make(feed), handled: make(chan buffer)}
	stayRaw := func() error { return nil }
	e.rl, err = readline.NewEx(&readline.Config{
		Stdin: e.feed, Stdout: out, Stderr: out, ForceUseInteractive: true,
		HistoryLimit: historyLimit, DisableAutoSaveHistory: true, HistorySearchFold: true, EOFPrompt: "\n",
		Listener: readline.FuncListener(e.listen), Painter: (*painter)(e),
		FuncMakeRaw: stayRaw, FuncExitRaw: stayRaw, FuncGetWidth: e.width,
		FuncOnWidthChanged: func(resized func()) { e.resized = resized },
	})
	if err != nil {
		keys.restore()
		return nil, err
	}
	for _, line := range e.history.load() {
		e.rl.SaveHistory(line)
	}
	return e, nil
}

// Close puts the terminal back. Any goroutine may call it.
func (e *Editor) Close() { e.keys.restore() }

// Remember adds a line to the history.
func (e *Editor) Remember(line string) {
	// An empty line returns to the newest entry. From any other, readline would add that one in place of line.
	e.rl.SaveHistory("")
	if e.history.add(line) {
		e.rl.SaveHistory(line)
	}
}

// Size returns a terminal's columns and rows. On one that reports a width of 0, readline would spin for ever.
func Size(terminal *os.File) (columns, rows int) {
	columns, rows, err := readline.GetSize(int(terminal.Fd()))
	if err != nil || columns < 1 || rows < 1 {
		return 80, 24
	}
	return columns, rows
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return readline.IsTerminal(int(file.Fd())) }

func (e *Editor) width() int {
	columns, _ := Size(e.out)
	return columns
}

// listen runs in readline's goroutine after each key.
func (e *Editor) listen(line []rune, cursor int, key rune) ([]rune, int, bool) {
	if key == 0 {
		return nil, 0, false
	}
	rewrite := e.rewrite
	e.handled <- buffer{line, cursor}
	if rewrite == nil {
		return nil, 0, false
	}
	return rewrite.line, rewrite.cursor, true
}

func (e *Editor) press(key string) {
	e.feed <- key
	e.now = <-e.handled
}

// settle returns once readline is idle, and out of any history search.
func (e *Editor) settle() { e.press(keyCancel) }

// replace puts a text in place of the characters from start to the cursor.
func (e *Editor) replace(start int, with string) {
	before := append(slices.Clone(e.now.line[:start]), []rune(with)...)
	e.rewrite = &buffer{slices.Concat(before, e.now.line[e.now.cursor:]), len(before)}
	e.settle()
	e.rewrite = nil
	e.settle()
}

// above runs write with the line taken off the screen, and then draws the line again.
func (e *Editor) above(write func()) {
	e.settle()
	e.settle() // leaving a search redraws after its key is reported
	e.rl.Clean()
	write()
	e.rl.Refresh()
}

// ReadLine reads a line. It gives ErrInterrupt for Ctrl-C, and io.EOF for Ctrl-D or a closed terminal.
func (e *Editor) ReadLine(ctx context.Context, request Request) (string, error) {
	e.keys.editing.Store(true)
	defer e.keys.editing.Store(false)
	e.resized()
	e.rl.SetPrompt(request.Prompt)
	e.suggestion = request.Suggestion
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		line, err := e.rl.Readline()
		done <- result{line, err}
	}()
	e.settle()
	err := e.edit(ctx, request)
	e.suggestion = ""
	switch {
	case err == nil:
		e.keys.editing.Store(false)
		e.press(keyEnter)
	case err == ErrInterrupt:
		e.settle()
		e.press(keyInterrupt)
	default:
		// What was half typed when the terminal closed is no command.
		e.settle()
		e.press(keyEnd)
		e.replace(0, "")
		e.press(keyEOF)
	}
	return (<-done).line, err
}

// edit handles keys up to the one that ends the line.
func (e *Editor) edit(ctx context.Context, request Request) error {
	for {
		key, err := e.keys.next()
		if err != nil {
			return err
		}
		if key == "" {
			select {
			case <-e.keys.arrived:
			case <-request.News:
				e.above(func() { e.rl.SetPrompt(request.Tell()) })
			case <-ctx.Done():
				return ctx.Err()
			}
			continue
		}
		e.resized()
		switch {
		case key == keyEnter:
			if len(e.now.line) == 0 && request.Suggestion != "" {
				e.replace(0, request.Suggestion)
			}
			return nil
		case key == keyInterrupt:
			return ErrInterrupt
		case key == keyEOF || key == keyDelete:
			// To readline both are one key, which on an empty line quits.
			if e.settle(); len(e.now.line) > 0 {
				e.press(keyEOF)
			} else if key == keyEOF {
				return io.EOF
			}
		case key == keySuspend:
			e.above(e.keys.suspend)
		case key == keyClear:
			e.above(func() { fmt.Fprint(e.out, "\x1b[H\x1b[2J") })
		case key == keyTab && request.Complete != nil:
			e.complete(request.Complete)
		case key == keyTab || len(key) > longestKey:
			e.replace(e.now.cursor, key)
		default:
			e.press(key)
		}
	}
}

// painter draws the suggestion on an empty line, with the cursor before it.
type painter Editor

func (p *painter) Paint(line []rune, _ int) []rune {
	if len(line) > 0 || p.suggestion == "" {
		return line
	}
	// A wrapped line would throw out readline's count of rows.
	const promptRoom = 12
	shown := text.Clip(p.suggestion, (*Editor)(p).width()-promptRoom)
	// Readline blanks the place under the cursor of an empty line, so that is the prompt's last space.
	return []rune(shown + strings.Repeat("\b", text.Width(shown)+1))
}
