package test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// callKernel calls a console function that golang.org/x/sys lacks.
//
//go:uintptrescapes
func callKernel(name string, args ...uintptr) error {
	ok, _, err := windows.NewLazySystemDLL("kernel32.dll").NewProc(name).Call(args...)
	if ok == 0 {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// keyEvent is Windows's INPUT_RECORD for a key.
type keyEvent struct {
	eventType, _                  uint16
	down                          int32
	repeats, code, scanCode, char uint16
	modifiers                     uint32
}

// windowsConsole is the program at a Windows console, whose keys the test presses.
type windowsConsole struct {
	*home
	program *exec.Cmd
	in, out *os.File
}

// console gives the test a console of its own, on which nothing runs yet.
func (h *home) console() *windowsConsole {
	c := &windowsConsole{home: h, program: h.process()}
	// A second copy of the program, which only waits for input, owns a console with no window. The test joins it.
	owner := newHome(h.TB).process("--json")
	owner.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	commands, _ := owner.StdinPipe()
	replies, _ := owner.StdoutPipe()
	c.must(owner.Start())
	h.Cleanup(func() {
		commands.Close()
		owner.Wait()
	})
	fmt.Fprintln(commands, "calc 1")
	replies.Read(make([]byte, 1))
	callKernel("FreeConsole") // This fails only if the test had no console.
	c.must(callKernel("AttachConsole", uintptr(owner.Process.Pid)))
	c.in = c.open("CONIN$")
	c.out = c.open("CONOUT$")
	c.program.Stdin, c.program.Stdout, c.program.Stderr = c.in, c.out, c.out
	return c
}

// start starts the program with no commands, as a double click does, and waits until it reads keys.
func (c *windowsConsole) start() *windowsConsole {
	c.must(c.program.Start())
	c.Cleanup(func() {
		c.program.Process.Kill()
		c.program.Wait()
	})
	c.await("the prompt to ask for virtual-terminal input", func() bool { return c.mode(c.in)&windows.ENABLE_VIRTUAL_TERMINAL_INPUT != 0 })
	return c
}

func (c *windowsConsole) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *windowsConsole) open(name string) *os.File {
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	c.must(err)
	c.Cleanup(func() { file.Close() })
	return file
}

func (c *windowsConsole) mode(file *os.File) (mode uint32) {
	c.must(windows.GetConsoleMode(windows.Handle(file.Fd()), &mode))
	return mode
}

func (c *windowsConsole) await(what string, holds func() bool) {
	c.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.Fatal("waited in vain for", what)
		}
	}
}

// send queues key events all at once, so that no pause can split an escape sequence.
func (c *windowsConsole) send(keys ...[]keyEvent) {
	events := slices.Concat(keys...)
	for i := range events {
		events[i].eventType = windows.KEY_EVENT
		events[i].repeats = 1
	}
	var written uint32
	c.must(callKernel("WriteConsoleInputW", c.in.Fd(),
		uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), uintptr(unsafe.Pointer(&written))))
}

// keyEvents returns the events of typing a text while the modifiers are held.
func keyEvents(text string, modifiers uint32) (events []keyEvent) {
	for _, char := range utf16.Encode([]rune(text)) {
		events = append(events, keyEvent{down: 1, char: char, modifiers: modifiers}, keyEvent{char: char, modifiers: modifiers})
	}
	return events
}

func plainKeys(text string) []keyEvent { return keyEvents(text, 0) }

// withAltGr returns the events of a text typed with AltGr, which Windows reports as left Ctrl with right Alt.
func withAltGr(text string) []keyEvent {
	const held = windows.LEFT_CTRL_PRESSED | windows.RIGHT_ALT_PRESSED
	down := []keyEvent{
		{down: 1, code: windows.VK_CONTROL, modifiers: windows.LEFT_CTRL_PRESSED},
		{down: 1, code: windows.VK_MENU, modifiers: held},
	}
	up := []keyEvent{{code: windows.VK_CONTROL, modifiers: windows.RIGHT_ALT_PRESSED}, {code: windows.VK_MENU}}
	return slices.Concat(down, keyEvents(text, held), up)
}

// specialKey returns the events of a key that has no character. In the mode that start waits for, Windows
// turns such a key into an escape sequence. Wine accepts the mode but drops the key, so there the
// sequence that Microsoft documents is sent in its place.
func specialKey(code uint16) []keyEvent {
	if windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil {
		return plainKeys(map[uint16]string{
			windows.VK_HOME: "\x1b[H", windows.VK_END: "\x1b[F", windows.VK_DELETE: "\x1b[3~",
			windows.VK_LEFT: "\x1b[D", windows.VK_RIGHT: "\x1b[C", windows.VK_UP: "\x1b[A", windows.VK_DOWN: "\x1b[B",
		}[code])
	}
	return []keyEvent{{down: 1, code: code, modifiers: windows.ENHANCED_KEY}, {code: code, modifiers: windows.ENHANCED_KEY}}
}

// quit ends the program from its prompt, and returns the lines that were entered before that. Tests read
// those and the saves, because Wine's screen miscounts escape sequences.
func (c *windowsConsole) quit() string {
	c.send(plainKeys("quit\r"))
	giveUp := time.AfterFunc(time.Minute, func() { c.program.Process.Kill() })
	defer giveUp.Stop()
	c.must(c.program.Wait())
	want(c, "the console is put back", c.mode(c.in)&(windows.ENABLE_VIRTUAL_TERMINAL_INPUT|windows.ENABLE_LINE_INPUT), windows.ENABLE_LINE_INPUT)
	return strings.TrimSuffix(c.read(filepath.Join(c.dir, "games", "ada", "history")), "quit\n")
}
