//go:build unix

package test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// inShell runs a line of sh, in which "$@" is the program.
func (h *home) inShell(line string, args ...string) outcome {
	program := h.process(args...)
	shell := exec.Command("sh", append([]string{"-c", line, "sh"}, program.Args...)...)
	var out, err strings.Builder
	shell.Env, shell.Stdout, shell.Stderr = program.Env, &out, &err
	shell.Run()
	return outcome{out.String(), err.String(), shell.ProcessState.ExitCode()}
}

func TestClosedOutputEndsQuietlyAndSaves(t *testing.T) {
	h := newHome(t)
	result := h.inShell(`(echo 'import classic; 1 1 2'; yes show 2>/dev/null) | "$@" | head -n 2`)
	want(t, "outcome", result, outcome{out: "\nCross Numbers 3x3, hard\n"})
	want(t, "entry", *h.play("load").Cross.Cells[0][0], 2)
}

func TestFullDiskKeepsTheOldSaveAndSaysSo(t *testing.T) {
	h := newHome(t)
	h.play("import classic; 1 1 2")
	result := h.inShell(`trap '' XFSZ; ulimit -f 0; "$@"`, "-c", "load; 1 2 1")
	wantIn(t, result.out, "[2] + [1]")
	wantIn(t, result.err, "the game is not being saved", "file too large")
	cells := h.play("load").Cross.Cells
	want(t, "the old save", *cells[0][0] == 2 && cells[0][1] == nil, true)
}

func TestEndlessInputIsRefused(t *testing.T) {
	h := newHome(t)
	for command, cause := range map[string]string{
		"import /dev/zero": "1 MiB", "load /dev/zero": "16 MiB", "source /dev/zero": "64 KiB", "demo /dev/zero": "64 KiB",
		"source /dev/urandom": "not a text file", "mode picture /dev/zero": "cannot read /dev/zero",
		"import classic; export /dev/null replace": "not an ordinary file",
	} {
		wantIn(t, h.refusal(command), cause)
	}
	result := h.inShell(`"$@" </dev/zero`)
	want(t, "status", result.status, 1)
	wantIn(t, result.err, "stdin:1: ", "64 KiB")
}

func TestInterruptStopsAScriptAndSaves(t *testing.T) {
	h := newHome(t)
	fifo := h.dir + "/fifo"
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	shell := h.process("-c", "import classic; 1 1 2; import "+fifo+"; 1 2 1")
	if err := shell.Start(); err != nil {
		t.Fatal(err)
	}
	writer, err := os.OpenFile(fifo, os.O_WRONLY, 0) // returns once the shell is reading
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	shell.Process.Signal(os.Interrupt)
	shell.Wait()
	want(t, "status", shell.ProcessState.ExitCode(), 130)
	cells := h.play("load").Cross.Cells
	want(t, "only the moves before it", *cells[0][0] == 2 && cells[0][1] == nil, true)
}

// With no line editor, Ctrl-Z arrives as a signal.
func TestTheClockStandsWhileAScriptIsSuspended(t *testing.T) {
	shell := newHome(t).process("--json")
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	in, _ := shell.StdinPipe()
	out, _ := shell.StdoutPipe()
	if err := shell.Start(); err != nil {
		t.Fatal(err)
	}
	defer shell.Wait()
	defer in.Close()
	replies := bufio.NewReader(out)
	seconds := func(command string) int {
		io.WriteString(in, command+"\n")
		line, _ := replies.ReadString('\n')
		return decodeAnswers(t, line)[0].Cross.Seconds
	}
	seconds("import classic")
	shell.Process.Signal(syscall.SIGTSTP)
	var status syscall.WaitStatus
	syscall.Wait4(shell.Process.Pid, &status, syscall.WUNTRACED, nil)
	time.Sleep(3 * time.Second)
	shell.Process.Signal(syscall.SIGCONT)
	want(t, "the three seconds are charged", seconds("show") >= 3, false)
}
