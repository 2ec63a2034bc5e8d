//go:build unix

package saves

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func writeAGameAndAScore(t *testing.T, dir string) {
	store := NewStore(SystemDisk{}, dir)
	err := store.Locked(t.Context(), time.Second, func() error {
		rows, _, err := store.Scores.Read(true)
		if err == nil {
			err = store.Scores.Write(append(rows, &Result{Outcome: Won}))
		}
		if err == nil {
			err = store.Folder("ann").Write(Game{Header: Header{Name: "a"}})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Each folder starts private and with data in it, and is then opened as its mode says.
func TestFilesFollowAFolderThatIsOpenedToOthers(t *testing.T) {
	for _, c := range []struct {
		dir, folders, files fs.FileMode
		scores              string
	}{
		{0o700, 0o700, 0o600, "scores.yaml"},
		{0o755, 0o700, 0o600, "scores.yaml"},
		{0o775, 0o770, 0o660, "scores.yaml"},
		{0o777, 0o777, 0o666, "scores.yaml"},
		{0o777 | fs.ModeSticky, 0o777, 0o666, "games/scores.yaml"},
	} {
		dir := filepath.Join(t.TempDir(), "data")
		writeAGameAndAScore(t, dir)
		os.Chmod(dir, c.dir)
		writeAGameAndAScore(t, dir)
		for name, want := range map[string]fs.FileMode{"games": c.folders, "games/ann": c.folders, "games/ann/a.yaml": c.files, "lock": c.files, c.scores: c.files} {
			if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Mode()&^fs.ModeDir != want {
				t.Errorf("in a folder of mode %v, %s is %v (%v), want %v", c.dir, name, info, err, want)
			}
		}
		os.Chmod(dir, 0o700)
		if rows, _, err := NewStore(SystemDisk{}, dir).Scores.Read(false); len(rows) != 2 {
			t.Errorf("after mode %v there are %d results: %v", c.dir, len(rows), err)
		}
	}
}
