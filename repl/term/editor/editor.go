// Package editor is the program's only contact with the keyboard. It reads a line with editing, history
// and completion (Editor.ReadLine), or single keys on a full screen (Editor.ReadKey).
//
// Lines are edited by readline, which has faults with some keys and is not safe beside other writers.
// So this package reads the terminal itself, hands readline one key at a time, and waits until that key
// has been handled. Between two keys readline is idle, and it is safe to write to the screen.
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

	"crosslide/saves"
)

// ErrInterrupt is the error for Ctrl-C while a line or a key is being read.
var ErrInterrupt = errors.New("interrupted")

// Request says how to read one line.
type Request struct {
	Prompt string
	// Suggestion, if any, stands on the line while it is empty, and is what Enter then gives.
	Suggestion string
	// Complete, if set, handles Tab; otherwise Tab is a character.
	Complete Completer
	// When Wake is ready, OnWake is called. It may write whole lines above the prompt, and returns the new prompt.
	Wake   <-chan struct{}
	OnWake func() (prompt string)
}

// Editor reads from the terminal, which it holds in raw mode until Close.
type Editor struct {
	console
	keys     keyboard
	readline *readline.Instance

	withHistory func(use func(History))
	player      string // whose history readline has
	lastLine    string // the newest line of that history

	feed    io.Writer     // readline's standard input
	handled chan buffer   // receives the line after each key
	current buffer        // the line after the last key
	task    func(*buffer) // see onReadline

	prompt      string
	suggestion  string
	updateWidth func()         // makes readline ask for the width again
	resized     chan os.Signal // only a full screen heeds it
}

// buffer is the line being typed and the cursor's place in it.
type buffer struct {
	line   []rune
	cursor int
}

// Open takes over the terminal. withHistory lends the history to a function. interrupt is called, from another
// goroutine, for a Ctrl-C while nothing is being read.
func Open(in, out *os.File, withHistory func(use func(History)), interrupt func()) (*Editor, error) {
	fed, feed := io.Pipe()
	e := &Editor{console: console{in: in, out: out}, withHistory: withHistory, feed: feed, handled: make(chan buffer), resized: make(chan os.Signal, 1)}
	stayRaw := func() error { return nil }
	var err error
	e.readline, err = readline.NewEx(&readline.Config{
		Stdin: fed, Stdout: out, Stderr: out, ForceUseInteractive: true,
		HistoryLimit: saves.HistoryLimit, DisableAutoSaveHistory: true, HistorySearchFold: true, EOFPrompt: "\n",
		Listener: readline.FuncListener(e.afterKey), Painter: e,
		FuncMakeRaw: stayRaw, FuncExitRaw: stayRaw, FuncGetWidth: e.width,
		FuncOnWidthChanged: func(update func()) { e.updateWidth = update },
	})
	if err != nil {
		return nil, err
	}
	if err := e.take(); err != nil {
		return nil, err
	}
	e.keys = keyboard{interrupt: interrupt, suspend: e.suspend, arrived: make(chan struct{}, 1)}
	notifyOfResize(e.resized)
	go e.keys.listen(keyInput(in))
	return e, nil
}

func (e *Editor) width() int {
	columns, _ := Size(e.out)
	return columns
}

// afterKey runs in readline's goroutine. It returns the line to put in place of the one being typed, if any.
func (e *Editor) afterKey(line []rune, cursor int, key rune) (newLine []rune, newCursor int, changed bool) {
	if key == 0 {
		return nil, 0, false
	}
	after := buffer{line, cursor}
	task := e.task
	if task != nil {
		task(&after)
	}
	e.handled <- after
	return after.line, after.cursor, task != nil
}

func (e *Editor) press(key string) {
	io.WriteString(e.feed, key)
	e.current = <-e.handled
}

// settle returns once readline is idle and has left any search of the history.
func (e *Editor) settle() { e.press(keyCancel) }

// onReadline runs a task in readline's goroutine, where it can safely change the line or the history.
func (e *Editor) onReadline(task func(*buffer)) {
	e.task = task
	e.settle()
	e.task = nil
	e.settle()
}

// replace puts a text in place of the characters from start to the cursor.
func (e *Editor) replace(start int, with string) {
	before := slices.Concat(e.current.line[:start], []rune(with))
	rewritten := buffer{slices.Concat(before, e.current.line[e.current.cursor:]), len(before)}
	e.onReadline(func(b *buffer) { *b = rewritten })
}

// above runs write with the line taken off the screen, and then draws the line again.
func (e *Editor) above(write func()) {
	e.settle()
	e.settle() // On leaving a search, readline redraws after it has reported the key.
	e.readline.Clean()
	write()
	e.readline.Refresh()
}

// callOut calls a function of the editor's user. It may wait for the shell, so Ctrl-C must be able to interrupt it.
func (e *Editor) callOut(call func()) {
	e.keys.setReading(false)
	call()
	e.keys.setReading(true)
}

func (e *Editor) setPrompt(prompt string) {
	e.prompt = prompt
	e.readline.SetPrompt(prompt)
}

// TypedAhead returns what has been typed or pasted and not yet read.
func (e *Editor) TypedAhead() string {
	e.keys.mutex.Lock()
	defer e.keys.mutex.Unlock()
	return strings.Join(e.keys.queue, "")
}

// ReadLine reads a line. It gives ErrInterrupt for Ctrl-C, and io.EOF for Ctrl-D or a closed terminal.
func (e *Editor) ReadLine(ctx context.Context, request Request) (string, error) {
	e.keys.setReading(true)
	e.updateWidth()
	e.setPrompt(request.Prompt)
	e.suggestion = request.Suggestion
	finished := make(chan string, 1)
	go func() {
		line, _ := e.readline.Readline() // Its error only repeats the key that is pressed below.
		finished <- line
	}()
	e.settle()
	e.switchHistory()
	err := e.edit(ctx, request)
	e.keys.setReading(false)
	e.suggestion = ""
	switch err {
	case nil:
		e.press(keyEnter)
	case ErrInterrupt:
		e.settle()
		e.press(keyInterrupt)
	default:
		// A line that was half typed when the terminal closed must not run as a command.
		e.onReadline(func(b *buffer) { *b = buffer{} })
		e.press(keyEOF)
	}
	return <-finished, err
}

// edit handles keys up to the one that ends the line.
func (e *Editor) edit(ctx context.Context, request Request) error {
	for {
		key, err := e.keys.next(ctx, request.Wake, nil, nil)
		if err != nil {
			return err
		}
		e.updateWidth()
		switch {
		case key == "":
			e.above(func() { e.callOut(func() { e.setPrompt(request.OnWake()) }) })
			e.switchHistory()
		case key == keyEnter:
			if len(e.current.line) == 0 && request.Suggestion != "" {
				e.replace(0, request.Suggestion)
			}
			return nil
		case key == keyInterrupt:
			return ErrInterrupt
		case key == keyEOF || key == keyDelete:
			// To readline these are one key, which quits on an empty line.
			e.settle()
			if len(e.current.line) > 0 {
				e.press(keyEOF)
			} else if key == keyEOF {
				return io.EOF
			}
		case key == keyEscape || key == keyBackTab:
		case key == keySuspend:
			e.above(e.suspend)
		case key == keyClear:
			e.above(func() { fmt.Fprint(e.out, "\x1b[H\x1b[2J") })
		case key == keyTab && request.Complete != nil:
			e.complete(request.Complete)
		case key == keyTab || len(key) > longestKey:
			e.replace(e.current.cursor, key)
		default:
			e.press(key)
		}
	}
}
