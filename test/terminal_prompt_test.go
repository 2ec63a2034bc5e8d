//go:build unix

package test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/chzyer/readline"
	"github.com/creack/pty"
)

// screen is the program on a pseudo-terminal, seen through a terminal emulator.
type screen struct {
	*home
	program      *exec.Cmd
	keys, device *os.File
	cooked       *readline.State
	mutex        sync.Mutex
	emulator     *vt.Emulator
	raw          []byte
}

func (h *home) screen(columns uint16, program *exec.Cmd) *screen {
	keys, device, err := pty.Open()
	if err != nil {
		h.Fatal(err)
	}
	pty.Setsize(keys, &pty.Winsize{Cols: columns, Rows: 60})
	s := &screen{home: h, program: program, keys: keys, device: device, emulator: vt.NewEmulator(80, 60)}
	s.cooked, _ = readline.GetState(int(device.Fd()))
	program.Stdin, program.Stdout = device, device
	if program.Stderr == nil {
		program.Stderr = device
	}
	program.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := program.Start(); err != nil {
		h.Fatal(err)
	}
	h.Cleanup(func() {
		program.Process.Kill()
		program.Wait()
		device.Close()
		keys.Close()
	})
	go io.Copy(s, keys)
	return s
}

func (h *home) prompt(args ...string) *screen {
	s := h.screen(80, h.process(args...))
	s.awaitLine("crosslide>")
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.raw = append(s.raw, p...)
	return s.emulator.Write(p)
}

func (s *screen) text() (shown, raw string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.TrimSpace(s.emulator.String()), string(s.raw)
}

func (s *screen) await(what string, holds func(shown string) bool) {
	s.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(2 * time.Millisecond) {
		if shown, _ := s.text(); holds(shown) {
			return
		} else if time.Now().After(deadline) {
			s.Fatalf("the screen never showed %q:\n%s", what, shown)
		}
	}
}

// awaitLine waits for the screen to end with these whole lines.
func (s *screen) awaitLine(line string) {
	s.Helper()
	s.await(line, func(shown string) bool { return strings.HasSuffix("\n"+shown, "\n"+line) })
}

func (s *screen) awaitText(text string) {
	s.Helper()
	s.await(text, func(shown string) bool { return strings.Contains(shown, text) })
}

func (s *screen) press(keys, line string) {
	s.Helper()
	s.keys.WriteString(keys)
	s.awaitLine(line)
}

func (s *screen) wantEnd(status int) {
	s.Helper()
	s.program.Wait()
	want(s, "status", s.program.ProcessState.ExitCode(), status)
	// On some systems the device goes with its session, and then there is nothing left to be raw.
	if now, err := readline.GetState(int(s.device.Fd())); err == nil && !reflect.DeepEqual(now, s.cooked) {
		s.Error("the terminal was not put back")
	}
}

const (
	ctrlC, ctrlD, ctrlU, ctrlZ = "\x03", "\x04", "\x15", "\x1a"
	up, left                   = "\x1b[A", "\x1b[D"
)

func TestTabCompletes(t *testing.T) {
	h := newHome(t)
	h.play("import classic; save 'My first'; slide from 1 2 3/4 0 6/7 5 8; save tiles")
	folder := filepath.Dir(h.file("Odd name.txt", ""))
	wide := strings.Repeat("w", 100)
	h.write(filepath.Join(folder, wide+"1"), "")
	h.write(filepath.Join(folder, wide+"2"), "")
	program := h.process()
	program.Dir = folder
	s := h.screen(80, program)
	s.awaitLine("crosslide>")
	s.press("IMP\tcl\t", "crosslide> import classic")
	s.press(ctrlU+"new 4 DIS\tse\tx", "crosslide> new 4 distinct seed=x")
	s.press(ctrlU+"source od\t", `crosslide> source "Odd name.txt"`)
	s.press(ctrlU+"re\t", "redo     replay   restart  resume\ncrosslide> re")
	s.press(ctrlU+"import w\t\t", strings.Repeat("w", 38))
	s.press(ctrlU+"about; load my\t", `crosslide> about; load "My first"`)
	s.press("\r1 1 2; 1 2 1; 1 3 5; 2 1 9; 2 3 7\rset \t", "2  3\ncross> set")
	s.press("2 \t", "cross> set 2 2")
	s.press(ctrlU+"load t\t\rslide \t", "2      4      5      6      up     down   left   right  new    from   gap\nslide> slide")
	s.press("5 \t", "2      5      7      8      down   left   right\nslide> slide 5")
}

func TestHistoryLastsAndIsSharedAndPrivate(t *testing.T) {
	h := newHome(t)
	first, second := h.prompt(), h.prompt()
	first.press("calc 1\r", "= 1\ncrosslide>")
	second.press("calc 2\r", "= 2\ncrosslide>")
	first.keys.WriteString(ctrlD)
	first.wantEnd(0)
	third := h.prompt()
	third.press(up, "crosslide> calc 2")
	third.press(up, "crosslide> calc 1")
	third.press("0\r", "= 10\ncrosslide>")
	third.press(up+up, "crosslide> calc 2")
	third.press(ctrlC+"\x12C 2\r", "= 2\ncrosslide>")
	third.press(up, "crosslide> calc 2")
	info, _ := os.Stat(filepath.Join(h.dir, "games", "ada", "history"))
	want(t, "permissions", info.Mode().Perm(), 0o600)
}

// slowPosition takes the solver many seconds.
const slowPosition = "slide from 0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"

func TestCtrlCCancelsTheLineOrTheCommand(t *testing.T) {
	s := newHome(t).prompt()
	s.press("quit"+ctrlC, "crosslide> quit^C\ncrosslide>")
	s.keys.WriteString(slowPosition + "; solve; quit\r")
	s.awaitText("(Ctrl-C cancels)")
	s.press(ctrlD+"typed ahead"+ctrlC, "Error: cancelled\nslide>")
	s.press("undo\r", "Error: there is nothing to undo\nslide>")
	s.press("import\r_ + _\r", "puzzle>")
	s.press(ctrlC, "Error: cancelled\nslide>")
	s.keys.WriteString(ctrlD)
	s.wantEnd(0)
}

func TestKeysThatReadlineGetsWrong(t *testing.T) {
	s := newHome(t).prompt()
	s.press("\x1b[3~\x00\x1b[15~calc 1\r", "= 1\ncrosslide>")
	s.press("e\x14x"+ctrlU+"alc 2\x1b[1~c\x1b[4~34"+left+left+"\x1b[3~", "crosslide> calc 24")
	s.press(ctrlZ+"0\r", "= 204\ncrosslide>")
	s.press("calc 1"+strings.Repeat(" + 1", 10000)+" = 0\r", "= 10001, not 0\ncrosslide>")
	s.press("import 1..9\r\t+\t\t7\r\nx\t\t-\r\n\t÷\t2\t4\r\n8\t\t4\r\n\r\n", "cross>")
	s.awaitText("It has one solution")
}

func TestAPasteGoesOnPastAnEmptyLineUnlessACommandFollows(t *testing.T) {
	const paste = "import\rnumbers 1..9\r_ - _ x _ = 21\rx - -\r_ - _ x _ = 8\rx + -\r_ x _ + _ = 12\r= = =\r40 5 0\r\r"
	s := newHome(t).prompt()
	s.press(paste+"Use each number once.\r\r", "cross>")
	s.awaitText("It has one solution")
	s.press(paste+"calc 6 x 7\r", "= 42\ncross>")
	s.awaitText("It has several solutions")
	s.pressFor(paste+"restart;calc 6 x 8\r", "┆ = 48")
}

func TestTerminalOfNoWidthAndResizing(t *testing.T) {
	h := newHome(t)
	s := h.screen(0, h.process())
	s.awaitLine("crosslide>")
	s.press("calc 13"+left+"2\r", "= 123\ncrosslide>")
	pty.Setsize(s.keys, &pty.Winsize{Cols: 30, Rows: 60})
	s.press("hnit\r", "Error: \"hnit\" is not a\ncommand; did you mean hint?\ncrosslide>")
}

func TestSignalsSaveAndPutTheTerminalBack(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGTERM: 143, syscall.SIGHUP: 129} {
		h := newHome(t)
		s := h.prompt()
		s.press("import classic; 1 1 2\r1 2 1", "cross> 1 2 1")
		s.program.Process.Signal(signal)
		s.wantEnd(status)
		cells := h.play("load").Cross.Cells
		want(t, "only the finished line was played", *cells[0][0] == 2 && cells[0][1] == nil, true)
	}
}

func TestClosedWindowRunsNoHalfTypedLine(t *testing.T) {
	h := newHome(t)
	s := h.prompt()
	s.press("import classic\rend", "cross> end")
	s.keys.Close()
	s.device.WriteString(" ") // ends the read that holds the other side open
	s.program.Wait()
	want(t, "state", h.play("load").Cross.State, "playing")
}

func TestColourFollowsEachStream(t *testing.T) {
	h := newHome(t)
	program := h.process()
	var errors strings.Builder
	program.Stderr = &errors
	s := h.screen(80, program)
	s.press("hnit; import classic\r", "cross>")
	s.keys.WriteString(ctrlD)
	s.wantEnd(0)
	_, raw := s.text()
	wantIn(t, raw, "\x1b[1;32m15")
	want(t, "errors", errors.String(), "Error: \"hnit\" is not a command; did you mean hint?\n")

	program = h.process()
	program.Env = append(program.Env, "NO_COLOR=1")
	s = h.screen(80, program)
	s.press("hnit; import classic; mode picture\r", "slide>")
	if _, raw := s.text(); strings.Contains(strings.NewReplacer("\x1b[J", "", "\x1b[2K", "").Replace(raw), "\x1b") {
		t.Errorf("colour under NO_COLOR: %q", raw)
	}
}

func TestDemoGoesAtTheTeachersPace(t *testing.T) {
	h := newHome(t)
	s := h.prompt()
	s.press("demo "+h.file("d.txt", "# First\ncalc 1\n# Second\ncalc 2; calc 3\ncalc 4")+"\r", "crosslide> calc 1")
	s.press("calc 9\r", "= 9\ncrosslide> calc 1")
	s.press("\r", "= 1\n\nSecond\ncrosslide> calc 2")
	s.press("\r", "= 2\ncrosslide> calc 3")
	s.press("stop\r", "crosslide>")
	s.press("demo\r\r", "cross> check on")
	s.press(ctrlC, "Left tour.\ncrosslide>")
	s.press("games\r", "ada has no games yet.\ncrosslide>")
}

func TestPromptPrefersGamesThatNoScriptMade(t *testing.T) {
	h := newHome(t)
	s := h.prompt()
	s.press("new 4\r", "cross>")
	s.keys.WriteString(ctrlD)
	s.wantEnd(0)
	if err := h.process("-c", "new 5; hint").Run(); err != nil {
		t.Fatal(err)
	}
	s = h.prompt()
	s.awaitText(": Cross Numbers 4x4")
	s.press("load\r", "cross>")
	s.awaitText("\nCross Numbers 4x4")
}

func TestOnADumbTerminalCtrlDEndsOnlyTheTypedPuzzle(t *testing.T) {
	h := newHome(t)
	program := h.process()
	program.Env = append(program.Env, "TERM=dumb")
	s := h.screen(80, program)
	s.awaitLine("crosslide>")
	s.press("import 1..4\r", "puzzle>")
	s.press("_+_=3\rx x\r_+_=7\r3 8\r"+ctrlD, "cross>")
	s.press("calc 2\r", "= 2\ncross>")
	s.keys.WriteString(ctrlD)
	s.wantEnd(0)
	if _, raw := s.text(); strings.Contains(raw, "\x1b") {
		t.Errorf("escapes on a dumb terminal: %q", raw)
	}
}
