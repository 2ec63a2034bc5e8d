//go:build unix

package test

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"crosslide/saves"
)

// plainDrive is a network share that declines to lock and to sync.
type plainDrive struct {
	saves.SystemDisk
	noLocks error
}

func (d plainDrive) Lock(context.Context, string) (func(), error) { return nil, d.noLocks }

func (d plainDrive) Create(path string, mode fs.FileMode) (saves.NewFile, error) {
	file, err := d.SystemDisk.Create(path, mode)
	return unsyncedFile{file}, err
}

type unsyncedFile struct{ io.WriteCloser }

func (unsyncedFile) Sync() error { return syscall.EINVAL }

func TestADriveWithNoLocksKeepsEveryGameAndResult(t *testing.T) {
	for _, declined := range []error{syscall.EOPNOTSUPP, syscall.ENOLCK} {
		h := newHome(t)
		var shells sync.WaitGroup
		for i := range 6 {
			shell := pupilsHome(t, h.dir, i).bareShell(plainDrive{noLocks: declined})
			shells.Go(func() {
				shell.do(fmt.Sprintf("player p%d; import classic; %s", i, winClassic))
				want(t, "warnings", strings.Join(shell.Close(), "\n"), "")
			})
		}
		shells.Wait()
		want(t, "winners", h.winners(), "p0 p1 p2 p3 p4 p5")
		want(t, "games", len(h.play("player p3; games").Games), 1)
	}
}

func TestTheMarkerOfAKilledShellIsGivenUp(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write(filepath.Join(h.dir, ".locked"), "")
	h.bareShell(plainDrive{noLocks: syscall.ENOLCK}).do("import classic; 1 1 2")
	want(t, "games", len(h.play("games").Games), 1)
}

func TestAScriptThatEndsWithAGameUnsavedFails(t *testing.T) {
	h := newHome(t)
	h.dir = h.file("in-the-way", "")
	want(t, "with a move lost", h.run("new; hint").status, 1)
	want(t, "with nothing lost", h.run("new").status, 0)
	want(t, "with the move in a file", h.run("new; hint; save "+filepath.Join(t.TempDir(), "kept.yaml")).status, 0)
}

func TestAnEmptyFileDoesNotBlockASave(t *testing.T) {
	h := newHome(t)
	file := h.file("ann.yaml", "")
	h.play("import classic; 1 1 2; save " + file)
	want(t, "moves", newHome(t).play("load "+file).Cross.Moves, 1)
}
