//go:build unix

package test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestHistoryIsEachPlayersOwn(t *testing.T) {
	s := newHome(t).prompt()
	s.press("calc 1\rplayer ben\rcalc 2\r", "= 2\ncrosslide>")
	s.press(up+up+up+"0\r", "= 20\ncrosslide>")
	s.press("player ada\r"+up+up+"0\r", "= 10\ncrosslide>")
}

func TestPauseTakesTheBoardOffTheScreen(t *testing.T) {
	s := newHome(t).prompt()
	s.press("import classic\r1 1 2\r", "cross>")
	s.awaitText("[2]")
	s.press("pause\r", "resume carries on.\ncross>")
	if shown, _ := s.text(); !strings.HasPrefix(shown, "Cross Numbers 3x3") || strings.Contains(shown, "[") {
		t.Errorf("the screen shows more than the paused game:\n%s", shown)
	}
}

// homeThatCannotSave has a file where its data folder should be.
func homeThatCannotSave(t *testing.T) *home {
	h := newHome(t)
	h.dir = h.file("data", "")
	return h
}

func TestLeavingWithAnUnsavedGameAsks(t *testing.T) {
	const question = "Leave anyway? (y/n)"
	s := homeThatCannotSave(t).prompt()
	s.press("import classic; 1 1 2\rquit\r", question)
	s.awaitText("Not saved: cross-")
	s.press("\r", "cross>")
	s.press(ctrlD, question)
	s.press(ctrlC, "cross>")
	s.press("exit\r", question)
	s.keys.WriteString("Y\r")
	s.wantEnd(0)

	s = homeThatCannotSave(t).prompt()
	s.press("import classic; 1 1 2\r"+ctrlD, question)
	s.keys.WriteString(ctrlD)
	s.wantEnd(0)
}

// stuckPrompt returns a prompt that holds the shell and cannot be cancelled. It is reading the
// player's history, which is a pipe that never ends.
func stuckPrompt(t *testing.T) *screen {
	h := newHome(t)
	pipe := filepath.Join(h.dir, "games", "ben", "history")
	if err := os.MkdirAll(filepath.Dir(pipe), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	s := h.prompt()
	s.keys.WriteString("player ben\r")
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // This returns once the program has opened the other end.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { writer.Close() })
	return s
}

func TestASignalEndsAShellThatIsStuck(t *testing.T) {
	t.Parallel()
	s := stuckPrompt(t)
	s.program.Process.Signal(syscall.SIGTERM)
	s.wantEnd(143)
}

func TestCtrlCAgainEndsAShellThatIsStuck(t *testing.T) {
	t.Parallel()
	s := stuckPrompt(t)
	ended := make(chan struct{})
	defer close(ended)
	go func() {
		for {
			select {
			case <-ended:
				return
			case <-time.After(100 * time.Millisecond):
				s.keys.WriteString(ctrlC)
			}
		}
	}()
	s.wantEnd(130)
}
