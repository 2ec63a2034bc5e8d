package test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/program"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// sealed is a caller with no files but one.
type sealed struct{ file string }

func (sealed) Origin() workspace.Origin        { return workspace.ByScript }
func (sealed) TypedAhead() string              { return "" }
func (sealed) Progress(string, float64)        {}
func (sealed) Ask(_, _ string) (string, error) { return "", repl.ErrCannotAsk }
func (sealed) Path(string) (string, error)     { return "", errors.New("no paths") }
func (s sealed) Open(string) (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader(s.file)), nil
}

// checkCommands runs a line beside two open games. A command that fails must leave all as it was.
func checkCommands(t *testing.T, line, file string) {
	h := newHome(t)
	w := h.world(nil, nil, nil)
	shell := verbs.AddTo(repl.New(repl.Config{Dir: h.dir, Player: "ada", Now: w.Now, Random: w.Random, Kinds: program.Kinds(w)}))
	defer shell.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
	defer cancel()
	caller := sealed{file}
	commands, _ := interp.Split("slide from 1 2 3/4 0 6/7 5 8; import classic; 1 1 2; " + line)
	shell.Complete(caller, line)
	for _, command := range commands {
		before, player := shell.Screen(t.Context(), caller)
		reply := shell.Exec(ctx, caller, command)
		after, playerAfter := shell.Screen(t.Context(), caller)
		if reply.Err != nil && (player != playerAfter || !reflect.DeepEqual(before, after)) {
			t.Fatalf("%q failed (%v), but changed the game", command, reply.Err)
		}
		if text := strings.ReplaceAll(reply.Message.String(), "\n", ""); view.Clean(text) != text {
			t.Fatalf("%q gave control characters: %q", command, text)
		}
	}
	// Whatever was made must load again.
	for _, game := range shell.Exec(t.Context(), caller, "games").Games {
		if reply := shell.Exec(t.Context(), caller, interp.CommandLine("load", game.Name)); reply.Err != nil {
			t.Fatalf("%q left a save that does not load: %v", line, reply.Err)
		}
	}
}

func FuzzCommandLine(f *testing.F) {
	for _, line := range []string{
		"set 1 2 3; mark 2 2 1,2; undo; redo; restart; pause; clear 1 1", `player "a b"; new 2 -3..3 seed='x' hex # c`, "check on; 2 1 8; hint 3 3; base 2; solve",
		"slide up left; slide RD2L; hint; save a; end; load a; delete a", "slide from 1,2/0,3 2x2; 3; scores all seed=1 player=x", "calc java mod=7 !3 x (2 - 0x1F) = 1",
		"help new; mode picture; show picture; export; about",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) { checkCommands(t, line, "") })
}

func FuzzSave(f *testing.F) {
	paths, _ := filepath.Glob("testdata/format1/games/ada/*.yaml")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, save string) {
		checkCommands(t, "load ./a.yaml; redo; undo; check on; restart", save)
	})
}
