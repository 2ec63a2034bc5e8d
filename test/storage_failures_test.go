package test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"crosslide/repl"
	"crosslide/repl/program"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

var errStale = errors.New("stale file handle")

// failingDisk fails the operations whose numbers are from first to last.
type failingDisk struct {
	saves.SystemDisk
	count, first, last atomic.Int64
	// lies makes a rename that is to fail take effect all the same, as it can on a
	// network drive whose answer is lost.
	lies bool
}

func (d *failingDisk) do(operation func() error) error {
	if n := d.count.Add(1); d.first.Load() <= n && n <= d.last.Load() {
		return &fs.PathError{Op: "test", Err: errStale}
	}
	return operation()
}

func doFor[T any](d *failingDisk, operation func() (T, error)) (value T, err error) {
	err = d.do(func() error {
		value, err = operation()
		return err
	})
	return value, err
}

func (d *failingDisk) Stat(path string) (fs.FileInfo, error) {
	return doFor(d, func() (fs.FileInfo, error) { return d.SystemDisk.Stat(path) })
}

func (d *failingDisk) ReadDir(path string) ([]fs.DirEntry, error) {
	return doFor(d, func() ([]fs.DirEntry, error) { return d.SystemDisk.ReadDir(path) })
}

func (d *failingDisk) Open(path string) (io.ReadCloser, error) {
	file, err := doFor(d, func() (*os.File, error) { return os.Open(path) })
	return failingFile{d, file}, err
}

func (d *failingDisk) Create(path string, mode fs.FileMode) (saves.NewFile, error) {
	file, err := doFor(d, func() (saves.NewFile, error) { return d.SystemDisk.Create(path, mode) })
	opened, _ := file.(*os.File)
	return failingFile{d, opened}, err
}

func (d *failingDisk) MkdirAll(path string, mode fs.FileMode) error {
	return d.do(func() error { return d.SystemDisk.MkdirAll(path, mode) })
}

func (d *failingDisk) Rename(from, to string) error {
	if d.lies {
		err := d.SystemDisk.Rename(from, to)
		return d.do(func() error { return err })
	}
	return d.do(func() error { return d.SystemDisk.Rename(from, to) })
}

func (d *failingDisk) Remove(path string) error {
	return d.do(func() error { return d.SystemDisk.Remove(path) })
}

// A real sync would only slow the test down.
func skipSync() error { return nil }

func (d *failingDisk) SyncFolder(string) error { return d.do(skipSync) }

func (d *failingDisk) Lock(ctx context.Context, path string) (func(), error) {
	return doFor(d, func() (func(), error) { return d.SystemDisk.Lock(ctx, path) })
}

type failingFile struct {
	disk *failingDisk
	file *os.File
}

func (f failingFile) Read(p []byte) (int, error) {
	return doFor(f.disk, func() (int, error) { return f.file.Read(p) })
}

// Write fails with half of the bytes written, as on a full disk.
func (f failingFile) Write(p []byte) (int, error) {
	half, _ := f.file.Write(p[:len(p)/2])
	rest, err := doFor(f.disk, func() (int, error) { return f.file.Write(p[half:]) })
	return half + rest, err
}

func (f failingFile) Sync() error { return f.disk.do(skipSync) }

func (f failingFile) Close() error {
	err := f.file.Close()
	return f.disk.do(func() error { return err })
}

// byHand is a person at a front end that can name files.
type byHand struct{}

func (byHand) Origin() workspace.Origin                { return workspace.ByHand }
func (byHand) TypedAhead() string                      { return "" }
func (byHand) Progress(string, float64)                {}
func (byHand) Ask(_, _ string) (string, error)         { return "", repl.ErrCannotAsk }
func (byHand) Path(name string) (string, error)        { return name, nil }
func (byHand) Open(name string) (io.ReadCloser, error) { return os.Open(name) }

// bareShell is a shell with no front end.
type bareShell struct {
	*repl.Shell
	h *home
}

func (h *home) bareShell(disk saves.Disk) bareShell {
	w := h.world(nil, nil, nil)
	shell := verbs.AddTo(repl.New(repl.Config{Dir: h.dir, Disk: disk, Player: "ada", Now: w.Now, Random: w.Random, Kinds: program.Kinds(w)}))
	h.Cleanup(func() { shell.Close() })
	return bareShell{shell, h}
}

// do runs commands by hand, saving after each as a front end does, and returns the last reply.
func (s bareShell) do(commands string) (reply *view.Reply) {
	for command := range strings.SplitSeq(commands, ";") {
		reply = s.Exec(context.Background(), byHand{}, command)
		s.Save()
	}
	return reply
}

// stored describes what a sound disk holds: each game as "player/name: title, progress", and each win as "win: player".
func (h *home) stored() (facts []string) {
	store := saves.NewStore(saves.SystemDisk{}, h.dir)
	for _, player := range []string{"ada", "bo"} {
		entries, err := store.Folder(player).List()
		for _, entry := range entries {
			err = errors.Join(err, entry.Err)
			facts = append(facts, fmt.Sprintf("%s/%s: %s, %s", player, entry.Name, entry.Title, entry.Progress))
		}
		if err != nil {
			h.Fatal(err)
		}
	}
	rows, _, err := store.Scores.Read(true)
	if err != nil {
		h.Fatal(err)
	}
	for _, row := range rows {
		if row.Outcome == saves.Won {
			facts = append(facts, "win: "+row.Player)
		}
	}
	return facts
}

func countFacts(facts []string, part string) (count int) {
	for _, fact := range facts {
		if strings.Contains(fact, part) {
			count++
		}
	}
	return count
}

// The scenario is played again and again. Each time another file operation fails: once, or from then on.
func TestNoFailingOperationLosesAnything(t *testing.T) {
	source := newHome(t)
	for _, player := range []string{"bo", "cy", "di"} {
		source.play("player " + player + "; import classic; " + winClassic)
	}
	source.play("slide from 1 2 3/4 5 6/0 7 8; save keep; left")
	source.play("import classic; " + strings.TrimSuffix(winClassic, "; 3 3 8"))
	old := source.stored()

	play := func(t *testing.T, disk *failingDisk) {
		h := pupilsHome(t, t.TempDir(), 1)
		if err := os.CopyFS(h.dir, os.DirFS(source.dir)); err != nil {
			t.Fatal(err)
		}
		shell := h.bareShell(disk)
		// Each step names what must be on the disk if the shell reports no trouble with it.
		var promised []string
		for _, step := range []struct{ command, promise string }{
			{"load", ""}, {"cross", ""}, {"3 3 8", "win: ada"}, {"save keep", "ada/keep: Cross Numbers"},
			{"slide from 1 2/3 0", ""}, {"right", "2x2, 1 move"}, {"games", ""}, {"player bo", ""},
		} {
			reply := shell.Exec(t.Context(), byHand{}, step.command)
			said := reply.Message.String()
			if strings.Contains(said, "saved and closed") {
				want(t, "games said to be saved and closed", countFacts(h.stored(), "2x2, 1 move"), 1)
			}
			if strings.Contains(said, "Saved as") {
				want(t, "snapshots said to be saved", countFacts(h.stored(), step.promise), 1)
			}
			warnings := strings.Join(shell.Save(), "\n")
			if strings.Contains(warnings+said+fmt.Sprint(reply.Err), "move it away") || strings.Contains(warnings, "changed outside") {
				t.Fatalf("%s gives untrue advice: %s %s %v", step.command, warnings, said, reply.Err)
			}
			if reply.Err == nil && step.promise != "" && (step.command != "3 3 8" || reply.Tone == view.Victory) {
				promised = append(promised, step.promise)
				if warnings == "" {
					want(t, step.promise+" after a save with no warning", countFacts(h.stored(), step.promise), 1)
				}
			}
		}
		disk.last.Store(0)
		want(t, "warnings once the disk works again", strings.Join(shell.Close(), "\n"), "")
		now := h.stored()
		for _, promise := range promised {
			want(t, promise+" in the end", countFacts(now, promise), 1)
		}
		for _, fact := range old {
			// A snapshot may have a new name, and the game that was loaded may have been won.
			_, what, _ := strings.Cut(fact, ": ")
			if countFacts(now, what) == 0 && !(strings.Contains(what, "8 of 9") && slices.Contains(promised, "win: ada")) {
				t.Errorf("%s is lost; there is only %q", fact, now)
			}
		}
		want(t, "earlier wins", countFacts(now, "win: ")-countFacts(now, "win: ada"), 3)
	}

	sound := new(failingDisk)
	play(t, sound)
	want(t, "the scenario has its operations", sound.count.Load() > 100, true)
	for _, how := range []string{"once", "once though it took effect", "for good"} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			for n := int64(1); n <= sound.count.Load() && !t.Failed(); n++ {
				disk := &failingDisk{lies: strings.Contains(how, "effect")}
				disk.first.Store(n)
				disk.last.Store(n)
				if how == "for good" {
					disk.last.Store(1 << 62)
				}
				t.Run(fmt.Sprint(n), func(t *testing.T) { play(t, disk) })
			}
		})
	}
}

func TestAnUnsavedGameStaysWithinReach(t *testing.T) {
	h := newHome(t)
	disk := new(failingDisk)
	shell := h.bareShell(disk)
	first := shell.do("import classic; 1 1 2").Board.Summarize().Name
	disk.last.Store(1 << 62)
	shell.do("1 2 1; new 4; hint")
	wantIn(t, shell.do("player bo").Message.String(), "could not be saved")
	want(t, "unsaved games", len(shell.Unsaved()), 2)
	wantIn(t, repl.Look(shell.Shell, (*workspace.Workspace).Warnings)[0], "not being saved", errStale.Error())

	games := shell.do("player ada; games").Games
	want(t, "listed", fmt.Sprint(len(games), games[0].Unsaved, games[1].Name == first), "2 true true")
	want(t, "moves of the game loaded by name, whose save is stale", shell.do("load "+first).Board.Summarize().Moves, 2)
	rescued := filepath.Join(t.TempDir(), "rescued.yml")
	want(t, "saving it elsewhere", shell.do("save "+rescued).Err, nil)
	want(t, "unsaved games then", len(shell.Unsaved()), 1)
	want(t, "its second move", *newHome(t).play("load " + rescued).Cross.Cells[0][1], 1)

	disk.last.Store(0)
	want(t, "unsaved games once the disk works", len(shell.Unsaved()), 0)
	want(t, "warnings then", len(repl.Look(shell.Shell, (*workspace.Workspace).Warnings)), 0)
	want(t, "games on the disk", len(h.play("games").Games), 2)
}

func TestInterruptEndsTheWaitForTheLock(t *testing.T) {
	h := newHome(t)
	shell := h.bareShell(nil)
	shell.do("import classic")
	unlock, err := saves.SystemDisk{}.Lock(t.Context(), filepath.Join(h.dir, "lock"))
	if err != nil {
		t.Fatal(err)
	}
	shell.Exec(t.Context(), byHand{}, "1 1 2")
	saved := make(chan []string)
	go func() { saved <- shell.Save() }()
	var warnings []string
	// Were the wait not to end, the lock would be freed before its ten seconds are up, and the save would succeed.
	free := time.AfterFunc(8*time.Second, unlock)
	for warnings == nil {
		select {
		case warnings = <-saved:
			warnings = append(warnings, "")
		case <-time.After(time.Millisecond):
			shell.Interrupt()
		}
	}
	wantIn(t, warnings[0], "holds the folder's lock")
	if free.Stop() {
		unlock()
	}
	want(t, "warnings once the lock is free", len(shell.Save()), 0)
}

func TestACommandActsOnlyOnItsTarget(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	drawn := shell.do("import classic; save snapshot; show").Board.Summarize()
	target := repl.Target{Player: drawn.Player, Serial: drawn.Serial}
	want(t, "on its own game", shell.ExecFor(t.Context(), byHand{}, "1 1 2", target).Err, nil)
	shell.do("new")
	want(t, "on another game", shell.ExecFor(t.Context(), byHand{}, "end", target).Err, repl.ErrStale)
	shell.do("player bo; new; save snapshot")
	want(t, "for another player", shell.ExecFor(t.Context(), byHand{}, "delete snapshot", repl.Target{Player: "ada"}).Err, repl.ErrStale)
	want(t, "that player's games", len(shell.do("games").Games), 2)
}

func TestAWinWaitsForTheScoreFileToAddUpItsHints(t *testing.T) {
	h := newHome(t)
	h.play("import classic; hint; hint")
	disk := new(failingDisk)
	disk.last.Store(1 << 62)
	shell := pupilsHome(t, h.dir, 1).bareShell(disk)
	shell.do("import classic; " + winClassic)
	wantIn(t, strings.Join(repl.Look(shell.Shell, (*workspace.Workspace).Warnings), "\n"), "the result is not recorded yet")
	disk.last.Store(0)
	shell.Close()
	won := h.play("scores").Scores["cross"][0]
	want(t, "hints and score", fmt.Sprint(won.Hints, won.Score), "2 2100")
}
