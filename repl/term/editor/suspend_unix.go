//go:build unix

package editor

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopUntilResumed stops the job, as Ctrl-Z does. With no job control the system ignores the stop, so the wait is bounded.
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
