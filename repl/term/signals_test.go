package term

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"crosslide/repl"
	"crosslide/repl/crossgame"
)

func TestTheClockStandsStillWhileSuspended(t *testing.T) {
	now := time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	shell := repl.New(repl.Config{
		Dir: t.TempDir(), Player: "ada", Now: func() time.Time { return now }, Random: rand.Uint64, Kinds: []*repl.Kind{crossgame.Kind()},
	})
	defer shell.Close()
	terminal := New(shell, Options{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard})
	terminal.run(t.Context(), "import classic", false)
	now = now.Add(2 * time.Second)
	terminal.suspend(func() { now = now.Add(time.Hour) })
	now = now.Add(3 * time.Second)
	if elapsed := terminal.look().Board.Summarize().Elapsed; elapsed != 5*time.Second {
		t.Errorf("the clock shows %v, want 5s", elapsed)
	}
}
