package editor

import (
	"os"
	"sync"

	"golang.org/x/term"
)

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Size returns the columns and rows of a terminal's window, or 80 by 24 if it reports none. With a width
// of 0, readline would loop for ever.
func Size(terminal *os.File) (columns, rows int) {
	columns, rows, err := term.GetSize(int(terminal.Fd()))
	if err != nil || columns < 1 || rows < 1 {
		return 80, 24
	}
	return columns, rows
}

// A full screen is the terminal's alternate screen, with the cursor hidden, long lines cut off and pasted text marked.
const (
	enterFullScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
	leaveFullScreen = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// console holds all that the editor changes about the terminal, so that any goroutine can put it back.
type console struct {
	in, out *os.File

	mutex      sync.Mutex
	undoRaw    func() // nil while the terminal is as it was found
	fullScreen bool
}

// take switches the terminal to the editor's settings. The caller holds the mutex, or is alone.
func (c *console) take() (err error) {
	c.undoRaw, err = makeRaw(c.in)
	if err == nil && c.fullScreen {
		c.out.WriteString(enterFullScreen)
	}
	return err
}

// giveBack undoes take, and reports whether there was anything to undo. The caller holds the mutex.
func (c *console) giveBack() bool {
	if c.undoRaw == nil {
		return false
	}
	c.undoRaw()
	c.undoRaw = nil
	if c.fullScreen {
		c.out.WriteString(leaveFullScreen)
	}
	return true
}

// Close puts the terminal back. Any goroutine may call it.
func (c *console) Close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.giveBack()
}

// suspend gives the terminal back, and stops the program until it is resumed.
func (c *console) suspend() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.giveBack() {
		stopUntilResumed()
		c.take() // If this fails the terminal has gone, and the keyboard will report that.
	}
}

func (c *console) setFullScreen(on bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.fullScreen = on
	switch {
	case c.undoRaw == nil:
	case on:
		c.out.WriteString(enterFullScreen)
	default:
		c.out.WriteString(leaveFullScreen)
	}
}
