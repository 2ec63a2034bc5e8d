// Package term is the shell's front end for a terminal or a pipe. It has four ways to feed commands to
// the shell: the prompt (prompt.go), scripts (script.go), demos (demo.go) and single keys (keys.go).
//
// A session runs in one goroutine, and only that goroutine writes to the streams. Commands from the web
// page run in other goroutines, so their replies wait in an inbox until the session can show them.
// The goroutine that called Run only answers signals (signals.go).
//
// Saving is slow beside a command, so the session saves only when it is about to wait for input.
package term

import (
	"context"
	"errors"
	"io"
	"sync/atomic"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/term/editor"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// Options is what the command line asks of the front end.
type Options struct {
	In       io.Reader
	Out, Err io.Writer

	JSON, Echo, Bail bool
	Color            string // auto, always or never
	// Serving reports whether the web page is being served. If so, the program outlives its scripts.
	Serving func() bool
}

// Terminal runs one session of a shell.
type Terminal struct {
	Options
	shell    *repl.Shell
	output   *output
	keyboard func(context.Context, editor.Request) (string, error) // reads a line; nil unless a person is typing
	inbox    inbox

	session context.Context
	end     context.CancelFunc

	// The handlers of signals and Ctrl-C use these from other goroutines.
	editor        atomic.Pointer[editor.Editor] // nil unless the keyboard is an editor
	stuck         context.Context               // it ends when Ctrl-C has had no effect, and the program must end
	giveUp        context.CancelFunc
	cancelCommand atomic.Pointer[context.CancelFunc]
	interruptedAt atomic.Int64 // Unix nanoseconds of a Ctrl-C that has had no effect yet, or 0
	onlyServing   atomic.Bool  // the scripts have ended, and only the page keeps the program running

	scripts       scriptState
	lostGame      bool // the session has ended with a game that could not be saved
	narrating     bool // the last thing shown was a demo's narration
	explainedDemo bool // the player has been told how to step through a demo
	mentionedKeys bool
	keysRequested bool // the command that has just run was keys
}

// New returns the front end, and adds its verbs to the shell.
func New(shell *repl.Shell, options Options) *Terminal {
	t := &Terminal{Options: options, shell: shell, inbox: inbox{ready: make(chan struct{}, 1)}}
	t.session, t.end = context.WithCancel(context.Background())
	t.stuck, t.giveUp = context.WithCancel(context.Background())
	t.output = newOutput(options, t.end)
	shell.Add(t.demoVerb(), t.sourceVerb(), t.keysVerb())
	shell.Watch(func(from repl.Caller, reply *view.Reply) {
		if _, ours := from.(*caller); !ours {
			t.inbox.add(reply)
		}
	})
	return t
}

// Run runs scripts in order. With none it runs the prompt, or standard input if that is not a terminal.
// It returns the exit status.
func (t *Terminal) Run(scripts []Script) int {
	if len(scripts) == 0 && editor.IsTerminal(t.In) {
		t.openKeyboard()
		return t.supervise(t.prompt)
	}
	if len(scripts) == 0 {
		scripts = []Script{{Name: "stdin", Text: t.In}}
	}
	return t.supervise(func() {
		for _, script := range scripts {
			// No command started the script, so a failure to read it needs a reply of its own.
			if lines, err := t.runScript(t.session, script, origin{by: workspace.ByScript}); err != nil && !interrupted(err) {
				t.handleReply(&view.Reply{Err: err}, origin{file: script.Name, line: lines + 1, by: workspace.ByScript})
			}
		}
		t.waitWhileServing()
	})
}

// RunDemos runs scripts as demos, or with none the tour.
func (t *Terminal) RunDemos(names []string) int {
	by := workspace.ByScript
	if editor.IsTerminal(t.In) && editor.IsTerminal(t.Out) {
		t.openKeyboard()
		by = workspace.ByHand
	}
	if len(names) == 0 {
		names = []string{tour}
	}
	return t.supervise(func() {
		for i, name := range names {
			t.runTyped(interp.CommandLine("demo", name), origin{file: "--demo", line: i + 1, by: by})
		}
		t.waitWhileServing()
	})
}

// origin is where a command came from.
type origin struct {
	file  string
	line  int
	by    workspace.Origin
	pacer *pacer // set for a step of a demo, which waits until a person presses Enter
}

func (o origin) scripted() bool { return o.by != workspace.ByHand }

// exec runs one command and shows its reply.
func (t *Terminal) exec(ctx context.Context, command string, from origin) *view.Reply {
	t.showInbox()
	if t.output.out.terminal != nil {
		t.output.flush()
	}
	reply := t.run(ctx, command, from.by)
	if t.keysRequested || t.canUseFullScreen(from.scripted()) && t.startsReplay(reply) {
		t.keysRequested = false
		reply = t.playWithKeys(ctx, reply)
	}
	t.handleReply(reply, from)
	return reply
}

// run runs one command. Its start and its end both show that the session is not stuck.
func (t *Terminal) run(ctx context.Context, command string, by workspace.Origin) *view.Reply {
	t.interruptedAt.Store(0)
	defer t.interruptedAt.Store(0)
	return t.shell.Exec(ctx, &caller{t, ctx, by}, command)
}

// look returns the game in front as it stands, without a command.
func (t *Terminal) look() *view.Reply {
	reply, _ := t.shell.Screen(t.session, &caller{t, t.session, workspace.ByHand})
	return reply
}

// handleReply shows a reply, and stops the script or the session if the reply calls for that.
func (t *Terminal) handleReply(reply *view.Reply, from origin) {
	t.output.reply(reply, from)
	t.narrating = false
	if reply.Err != nil && from.scripted() {
		t.scripts.failures++
		t.scripts.aborting = t.scripts.aborting || t.Bail
	}
	if reply.Quit && t.mayLeave() || t.Bail && t.scripts.aborting && t.keyboard == nil {
		t.end()
	}
	if t.scripts.depth == 0 {
		t.scripts.aborting = false
	}
}

// beforeWaiting comes before any wait for input. It saves before it flushes the output, so a move whose
// reply has been seen is on disk.
func (t *Terminal) beforeWaiting() {
	t.showInbox()
	t.output.warn(t.shell.Save(), t.keyboard != nil)
	t.interruptedAt.Store(0)
}

// await waits for a value, and meanwhile shows what the page does.
func await[T any](ctx context.Context, t *Terminal, values <-chan T) (value T, err error) {
	for {
		t.beforeWaiting()
		select {
		case value = <-values:
			return value, nil
		case <-t.inbox.ready:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
}

// waitWhileServing keeps the session open for the page, until the page quits or a signal comes.
func (t *Terminal) waitWhileServing() {
	if t.Serving != nil && t.Serving() {
		t.onlyServing.Store(true)
		await[struct{}](t.session, t, nil)
	}
}

func interrupted(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, editor.ErrInterrupt)
}
