package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// holdOpen reads a file as a virus scanner does: while it is open, Windows lets nothing replace it.
func (h *home) holdOpen(path string) *os.File {
	file, err := os.Open(path)
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(func() { file.Close() })
	return file
}

func TestASaveWaitsForAProgramThatHasItOpen(t *testing.T) {
	h := newHome(t)
	path := h.savePath(h.play("import classic; 1 1 2").Cross.Name)
	scanner := h.holdOpen(path)
	// The file is let go only once its replacement has been written and has had time to be turned away.
	go func() {
		for t.Context().Err() == nil {
			written, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".*.partial"))
			time.Sleep(20 * time.Millisecond)
			if len(written) > 0 {
				scanner.Close()
				return
			}
		}
	}()
	output, err := h.process("-c", "load; 1 2 1").CombinedOutput()
	if err != nil || strings.Contains(string(output), "not being saved") {
		t.Fatalf("%v:\n%s", err, output)
	}
	want(t, "moves in the save", field[struct{ Moves int }](h, "load", "cross").Moves, 2)
}

func TestASaveThatStaysOpenIsKeptAndThePlayerIsTold(t *testing.T) {
	h := newHome(t)
	path := h.savePath(h.play("import classic; 1 1 2").Cross.Name)
	before := h.read(path)
	h.holdOpen(path)
	wantIn(t, h.run("load; 1 2 1").err, "not being saved")
	want(t, "the save", h.read(path), before)
}

func TestATildeAndBackslashMeanTheHomeFolder(t *testing.T) {
	h := newHome(t)
	folder := filepath.Dir(h.file("sum.txt", "calc 1 + 2"))
	t.Setenv("USERPROFILE", folder)
	want(t, "a script", h.run("", `~\sum.txt`).err, "")
	h.play(`import classic; export ~\a.txt; import ~\a.txt; save ~\a.yaml`)
	wantIn(t, h.read(filepath.Join(folder, "a.yaml")), "Cross Numbers 3x3")
}

func TestTheExampleInHelpWorksInCmd(t *testing.T) {
	h := newHome(t)
	example := regexp.MustCompile(`crosslide( -c .*?)  `).FindStringSubmatch(h.run("", "--help").out)[1]
	program := h.process()
	cmd := exec.Command("cmd.exe")
	cmd.Env = program.Env
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /s /c "` + windows.ComposeCommandLine(program.Args) + example + `"`}
	output, err := cmd.CombinedOutput()
	want(t, "error", err, nil)
	wantIn(t, string(output), "Cross Numbers 6x6", "Hints 1")
}
