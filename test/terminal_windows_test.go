package test

import (
	"fmt"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"

	"crosslide/repl/term/editor"
)

func TestAltGrCharactersReachThePrompt(t *testing.T) {
	c := newHome(t).console().start()
	c.send(plainKeys("calc 12 "), withAltGr("|"), plainKeys(" 10\r"))
	c.send(plainKeys("import classic; save Micha"), withAltGr("ł"), plainKeys("🙂\r"))
	want(t, "lines", c.quit(), "calc 12 | 10\nimport classic; save Michał🙂\n")
	want(t, "the save", c.play("load Michał🙂").Cross.Size, 3)
}

func TestHomeEndAndDeleteEditTheLineAtAConsole(t *testing.T) {
	c := newHome(t).console().start()
	c.send(specialKey(windows.VK_DELETE)) // On an empty line this must not quit.
	c.send(plainKeys("xalc 2"), specialKey(windows.VK_HOME), specialKey(windows.VK_DELETE), plainKeys("c"), specialKey(windows.VK_END), plainKeys("4\r"))
	want(t, "lines", c.quit(), "calc 24\n")
}

// After Alt-Tab, the release of Alt goes to the other window.
func TestTypingGoesOnAfterALostAltKeyUp(t *testing.T) {
	c := newHome(t).console().start()
	altDown := []keyEvent{{down: 1, code: windows.VK_MENU, modifiers: windows.LEFT_ALT_PRESSED}}
	c.send(plainKeys("calc 1"), altDown, plainKeys("23\r"))
	want(t, "lines", c.quit(), "calc 123\n")
}

// Go takes Ctrl-Z at a console for the end of the input.
func TestCtrlZDoesNotEndThePromptAtAConsole(t *testing.T) {
	c := newHome(t).console().start()
	c.send(plainKeys("\x1acalc 1\x1a2\r"))
	want(t, "lines", c.quit(), "calc 12\n")
}

func TestBothGamesAreWonByKeysAtAConsole(t *testing.T) {
	c := newHome(t).console().start()
	right, left, down := specialKey(windows.VK_RIGHT), specialKey(windows.VK_LEFT), specialKey(windows.VK_DOWN)
	c.send(plainKeys("import classic; keys\r7"), specialKey(windows.VK_DELETE))
	c.send(plainKeys("2"), right, plainKeys("1"), right, plainKeys("5"), down)
	c.send(plainKeys("7"), left, plainKeys("6"), left, plainKeys("9"), down)
	c.send(plainKeys("3"), right, plainKeys("4"), right, plainKeys("8"))
	c.send(plainKeys("slide from 1 2 3/4 0 6/7 5 8; keys\r"), specialKey(windows.VK_UP), left)
	want(t, "lines", c.quit(), "import classic; keys\nslide from 1 2 3/4 0 6/7 5 8; keys\n")
	var states []string
	for _, game := range c.play("games").Games {
		states = append(states, game.State)
	}
	want(t, "the games", fmt.Sprint(states), "[solved solved]")
}

func TestSizeIsTheWindowsAndNotTheScrollbacks(t *testing.T) {
	c := newHome(t).console()
	const columns, scrollback = 200, 9000
	c.must(callKernel("SetConsoleScreenBufferSize", c.out.Fd(), columns|scrollback<<16))
	window := windows.SmallRect{Right: 59, Bottom: 19}
	c.must(callKernel("SetConsoleWindowInfo", c.out.Fd(), 1, uintptr(unsafe.Pointer(&window))))
	want(t, "columns and rows", fmt.Sprint(editor.Size(c.out)), "60 20")
}

func TestErrorsAtAConsoleHaveEscapesWhenOutputIsRedirected(t *testing.T) {
	c := newHome(t).console()
	c.must(windows.SetConsoleMode(windows.Handle(c.out.Fd()), windows.ENABLE_PROCESSED_OUTPUT))
	program := c.home.process("-c", "calc 1")
	program.Stderr = c.out
	c.must(program.Run())
	want(t, "escapes are obeyed", c.mode(c.out)&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING != 0, true)
}
