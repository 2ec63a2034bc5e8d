package test

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 60, "how many times TestKilledShellsLoseNothing kills the shell; four in five are SIGKILL")

// Each round makes moves until a signal lands, at a random moment. Every move that was answered must then be there.
func TestKilledShellsLoseNothing(t *testing.T) {
	h := newHome(t)
	h.play("slide from 2 3 1/4 5 6/7 8 0")
	answered := 0
	for round := range *kills {
		shell := h.process("--json")
		in, _ := shell.StdinPipe()
		out, _ := shell.StdoutPipe()
		if err := shell.Start(); err != nil {
			t.Fatal(err)
		}
		signal := cmp.Or(map[int]syscall.Signal{0: syscall.SIGTERM, 5: syscall.SIGHUP}[round%10], syscall.SIGKILL)
		if runtime.GOOS == "windows" {
			signal = syscall.SIGKILL // Windows can send no other.
		}
		replies := bufio.NewReader(out)
		for command := "load"; ; command = []string{"right", "left"}[answered%2] {
			io.WriteString(in, command+"\n")
			line, err := replies.ReadString('\n')
			if err != nil {
				break
			}
			reply := decodeAnswers(t, line)[0]
			if command == "load" {
				if !reply.OK || reply.Slide.Moves < answered || reply.Slide.Moves > answered+1 {
					t.Fatalf("round %d: %d moves were answered, but load gives %s", round, answered, line)
				}
				time.AfterFunc(rand.N(8*time.Millisecond), func() { shell.Process.Signal(signal) })
			}
			if reply.OK {
				answered = reply.Slide.Moves
			}
		}
		shell.Wait()
	}
	games := h.play("games").Games
	want(t, "games", len(games), 1)
	want(t, "its fault", games[0].Error, "")
}

func TestTwentyShellsKeepEveryResult(t *testing.T) {
	h := newHome(t)
	var shells sync.WaitGroup
	for i := range 20 {
		shells.Go(func() {
			// games makes each result a write of its own.
			script := strings.Repeat("player p%d-%d; import classic; "+winClassic+"; games\n", 3)
			shell := h.process("-c", fmt.Sprintf(script, i, 0, i, 1, i, 2))
			var errors strings.Builder
			shell.Stderr = &errors
			if err := shell.Run(); err != nil || errors.Len() > 0 {
				t.Error(err, errors.String())
			}
		})
	}
	shells.Wait()
	want(t, "results", len(h.play("scores all").Scores["cross"]), 60)
}
