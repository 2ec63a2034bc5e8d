// Package term is the shell's front end for a terminal or a pipe: the prompt, scripts and demos.
package term

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/term/editor"
	"crosslide/repl/view"
)

// Options is what the command line asks of the front end.
type Options struct {
	In       io.Reader
	Out, Err io.Writer

	JSON, Echo, Bail bool
	Color            string // auto, always or never
	HistoryPath      string
	// Linger reports whether something else still drives the shell when a script has ended.
	Linger func() bool
}

// Script is a file of commands.
type Script struct {
	Name string
	Text io.Reader
}

// Terminal runs one session of a shell. Only its own goroutine writes to the streams.
type Terminal struct {
	Options
	shell    *repl.Shell
	output   *output
	keyboard keyboard // nil unless a person is typing
	news     news

	session   context.Context
	end       context.CancelFunc
	interrupt atomic.Pointer[context.CancelFunc] // cancels what was last typed
	editor    atomic.Pointer[editor.Editor]

	failures  int // of scripted commands
	depth     int // of source and demo
	unwinding bool
	narrating bool // the last thing shown was narration
	toldPace  bool
	lingering atomic.Bool
}

// New returns the front end, and adds its verbs to the shell.
func New(shell *repl.Shell, options Options) *Terminal {
	t := &Terminal{Options: options, shell: shell, news: news{ready: make(chan struct{}, 1)}}
	t.session, t.end = context.WithCancel(context.Background())
	t.output = newOutput(options, t.end)
	shell.Add(t.demoVerb(), t.sourceVerb())
	shell.Watch(func(from repl.Caller, reply *view.Reply) {
		if _, ours := from.(*caller); !ours {
			t.news.add(reply)
		}
	})
	return t
}

// Run runs scripts in order, or with none the prompt or standard input. It returns the exit status.
func (t *Terminal) Run(scripts []Script) int {
	if len(scripts) == 0 && isTerminal(t.In) {
		t.attend()
		return t.supervise(t.prompt)
	}
	if len(scripts) == 0 {
		scripts = []Script{{"stdin", t.In}}
	}
	return t.supervise(func() {
		for _, script := range scripts {
			t.runTop(script, scriptStyle{echo: t.Echo})
		}
		t.linger()
	})
}

// RunDemos runs scripts as demos, or with none the tour.
func (t *Terminal) RunDemos(names []string) int {
	if isTerminal(t.In) && isTerminal(t.Out) {
		t.attend()
	}
	if len(names) == 0 {
		names = []string{tour}
	}
	return t.supervise(func() {
		for i, name := range names {
			t.runTyped(interp.CommandLine("demo", name), place{"--demo", i + 1}, t.keyboard == nil)
		}
		t.linger()
	})
}

// supervise runs the session and answers signals. However it ends, games are saved and the terminal is put back.
func (t *Terminal) supervise(session func()) (status int) {
	signals := make(chan os.Signal, 4)
	// With SIGPIPE caught, a write to a closed pipe fails and does not kill.
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer signal.Stop(signals)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer t.restoreTerminal()
		session()
		t.report(t.shell.Close())
	}()
	var patience <-chan time.Time
	for {
		select {
		case <-done:
			if status == 0 && t.failures > 0 && t.keyboard == nil || status == 0 && t.output.broken {
				return 1
			}
			return status
		case <-patience:
			// The session is stuck on a stream.
			t.shell.Close()
			t.restoreTerminal()
			return status
		case received := <-signals:
			switch {
			case received == syscall.SIGPIPE:
			case received == os.Interrupt && t.lingering.Load():
				t.end()
			case received == os.Interrupt && t.keyboard != nil:
				t.cancelTyped()
			default:
				status, patience = 128+int(received.(syscall.Signal)), time.After(500*time.Millisecond)
				t.end()
				t.shell.Interrupt()
			}
		}
	}
}

func (t *Terminal) restoreTerminal() {
	if e := t.editor.Load(); e != nil {
		e.Close()
	}
}

// cancelTyped is Ctrl-C from a person. It also stops a command from the page, which would hold up theirs.
func (t *Terminal) cancelTyped() {
	if t.lingering.Load() {
		t.end()
	}
	if cancel := t.interrupt.Load(); cancel != nil {
		(*cancel)()
	}
	t.shell.Interrupt()
}

// interruptible returns a context that the next Ctrl-C cancels, until release is called.
func (t *Terminal) interruptible(parent context.Context) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancel(parent)
	outer := t.interrupt.Swap(&cancel)
	return ctx, func() {
		t.interrupt.Store(outer)
		cancel()
	}
}

// idle comes before any wait for input. It saves first, so that whoever has seen an answer can count on its move.
func (t *Terminal) idle() {
	t.tellNews()
	t.report(t.shell.Save())
}

func (t *Terminal) report(warnings []string) {
	t.output.warn(warnings, t.keyboard != nil)
	t.output.flush()
}

// await waits for a value, and meanwhile shows what the page does.
func await[T any](ctx context.Context, t *Terminal, values <-chan T) (value T, err error) {
	for {
		t.idle()
		select {
		case value = <-values:
			return value, nil
		case <-t.news.ready:
		case <-ctx.Done():
			return value, ctx.Err()
		}
	}
}

func (t *Terminal) linger() {
	if t.Linger != nil && t.Linger() {
		t.lingering.Store(true)
		await[struct{}](t.session, t, nil)
	}
}

// news holds the replies to other front ends' commands until the session can show them.
type news struct {
	mutex   sync.Mutex
	replies []*view.Reply
	ready   chan struct{}
}

func (n *news) add(reply *view.Reply) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.replies = append(n.replies, reply)
	select {
	case n.ready <- struct{}{}:
	default:
	}
}

func (n *news) take() []*view.Reply {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	replies := n.replies
	n.replies = nil
	return replies
}

func (t *Terminal) tellNews() {
	for _, reply := range t.news.take() {
		t.output.echo("page> ", reply.Command)
		t.output.reply(reply, place{}, false)
		if reply.Quit {
			t.end()
		}
	}
}

func isTerminal(stream any) bool {
	file, is := stream.(*os.File)
	return is && editor.IsTerminal(file)
}

func interrupted(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, editor.ErrInterrupt)
}
