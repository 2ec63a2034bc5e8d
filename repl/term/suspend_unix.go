//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// watchSuspend answers Ctrl-Z where the editor does not read the keys, as while a script serves the
// page. There the terminal sends a signal, which would stop the program with its clock running.
func (t *Terminal) watchSuspend(done <-chan struct{}) {
	// A process group that leads its session has no shell above it to resume it, and the system
	// then ignores Ctrl-Z.
	if session, err := unix.Getsid(0); err != nil || session == syscall.Getpgrp() {
		return
	}
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTSTP)
	go func() {
		defer signal.Stop(asked)
		for {
			select {
			case <-asked:
				t.suspend(stopUntilResumed)
			case <-done:
				return
			}
		}
	}()
}

func stopUntilResumed() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
		<-resumed
	}
}
