//go:build unix

package test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestOtherAccountsCanUseAnOpenedFolder(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can act as other accounts")
	}
	const class = 54321
	for _, mode := range []fs.FileMode{0o770, 0o777, 0o777 | fs.ModeSticky} {
		h := newHome(t)
		os.Chmod(filepath.Dir(h.dir), 0o755)
		program := filepath.Join(filepath.Dir(h.dir), "crosslide")
		if err := os.WriteFile(program, []byte(h.read(h.process().Path)), 0o755); err != nil {
			t.Fatal(err)
		}
		os.Chown(h.dir, 0, class)
		os.Chmod(h.dir, mode)
		h.play("import classic; " + winClassic)
		for i, player := range []string{"bo", "cy"} {
			pupil := h.process("--player", player, "-c", "import classic; "+winClassic+"; player ada; new; hint")
			pupil.Path = program
			pupil.Dir = h.dir
			account := uint32(60000 + i)
			pupil.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: account, Gid: account, Groups: []uint32{class}}}
			var warnings strings.Builder
			pupil.Stderr = &warnings
			if err := pupil.Run(); err != nil || warnings.Len() > 0 {
				t.Fatalf("in a folder of mode %v: %v\n%s", mode, err, &warnings)
			}
		}
		want(t, "results", len(h.play("scores").Scores["cross"]), 3)
		want(t, "games of the player that all three used", len(h.play("games").Games), 3)
	}
}
