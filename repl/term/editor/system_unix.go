//go:build unix

package editor

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/chzyer/readline"
)

// EnableEscapes has nothing to do here, since a Unix terminal always obeys escape sequences.
func EnableEscapes(*os.File) {}

// makeRaw uses readline's raw mode, which unlike that of x/term still ends a line at "\n".
func makeRaw(in *os.File) (undo func(), err error) {
	fd := int(in.Fd())
	before, err := readline.MakeRaw(fd)
	if err != nil {
		return nil, err
	}
	return func() { readline.Restore(fd, before) }, nil
}

func keyInput(in *os.File) io.Reader { return in }

func notifyOfResize(resized chan<- os.Signal) { signal.Notify(resized, syscall.SIGWINCH) }

// stopUntilResumed stops the job, as Ctrl-Z does. Where there is no job control the system ignores
// the stop, so the wait has a limit.
func stopUntilResumed() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(100 * time.Millisecond):
	}
}
