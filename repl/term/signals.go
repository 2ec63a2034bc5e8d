package term

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"crosslide/repl"
	"crosslide/repl/workspace"
)

const (
	// endWait is how long the session has to end itself after a signal.
	endWait = 500 * time.Millisecond
	// saveWait is how much longer the games then have to be saved.
	saveWait = 2 * time.Second
	// stuckAfter is how long a command may ignore Ctrl-C before another Ctrl-C ends the program.
	stuckAfter = 2 * time.Second
)

// supervise runs the session and answers signals. It returns the exit status. However the session ends,
// the games are saved if they can be, and the terminal is put back.
func (t *Terminal) supervise(session func()) int {
	signals := make(chan os.Signal, 4)
	// With SIGPIPE caught, a write to a closed pipe fails and does not kill the program.
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer signal.Stop(signals)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer t.restoreTerminal()
		session()
		t.output.warn(t.shell.Close(), t.keyboard != nil)
		t.lostGame = len(repl.Look(t.shell, (*workspace.Workspace).Unsaved)) > 0
	}()
	for {
		var received os.Signal
		select {
		case <-done:
			return t.exitStatus()
		case <-t.stuck.Done():
			return t.stop(syscall.SIGINT, done)
		case received = <-signals:
		}
		switch {
		case received == syscall.SIGPIPE:
		case received == os.Interrupt && (t.keyboard != nil || t.onlyServing.Load()):
			t.interrupt()
		default:
			return t.stop(received.(syscall.Signal), done)
		}
	}
}

func (t *Terminal) exitStatus() int {
	if t.output.writeFailed || t.keyboard == nil && (t.scripts.failures > 0 || t.lostGame) {
		return 1
	}
	return 0
}

// stop ends the session for a signal, and returns the exit status. Every wait has a limit, because the
// session may be stuck on a stream, and a command may be stuck while it holds the shell.
func (t *Terminal) stop(cause syscall.Signal, done <-chan struct{}) int {
	t.end()
	t.shell.Interrupt()
	if !finishesIn(endWait, func() { <-done }) {
		finishesIn(saveWait, func() { t.shell.Close() })
		finishesIn(endWait, t.restoreTerminal)
	}
	return 128 + int(cause)
}

// finishesIn reports whether work finishes within the limit. If not, it is left running.
func finishesIn(limit time.Duration, work func()) bool {
	finished := make(chan struct{})
	go func() {
		work()
		close(finished)
	}()
	select {
	case <-finished:
		return true
	case <-time.After(limit):
		return false
	}
}

func (t *Terminal) restoreTerminal() {
	if e := t.editor.Load(); e != nil {
		e.Close()
	}
}

// interrupt is Ctrl-C from a person. It cancels what they typed, and also any command from the page,
// which would hold theirs up.
func (t *Terminal) interrupt() {
	now := time.Now().UnixNano()
	t.interruptedAt.CompareAndSwap(0, now)
	if first := t.interruptedAt.Load(); first != 0 && time.Duration(now-first) > stuckAfter {
		t.giveUp()
	}
	if t.onlyServing.Load() {
		t.end()
	}
	if cancel := t.cancelCommand.Load(); cancel != nil {
		(*cancel)()
	}
	t.shell.Interrupt()
}

// interruptible returns a context that the next Ctrl-C cancels, until release is called.
func (t *Terminal) interruptible(parent context.Context) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancel(parent)
	outer := t.cancelCommand.Swap(&cancel)
	return ctx, func() {
		t.cancelCommand.Store(outer)
		cancel()
	}
}
