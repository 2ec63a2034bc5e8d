package editor

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// EnableEscapes makes a console obey the escape sequences that are written to it.
func EnableEscapes(console *os.File) {
	handle := windows.Handle(console.Fd())
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) == nil {
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	}
}

// makeRaw also switches on virtual-terminal input, so the console sends the same bytes as a Unix terminal.
// Readline's own reader of console events loses AltGr characters, Home, End and Delete.
func makeRaw(in *os.File) (undo func(), err error) {
	fd := int(in.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return nil, err
	}
	return func() { term.Restore(fd, before) }, nil
}

// consoleInput reads past Ctrl-Z, which Go reports as the end of a console's input. A console that has
// really gone gives another error.
type consoleInput struct{ file *os.File }

func (c consoleInput) Read(p []byte) (int, error) {
	n, err := c.file.Read(p)
	if err == io.EOF {
		return n, nil
	}
	return n, err
}

func keyInput(in *os.File) io.Reader { return consoleInput{in} }

// notifyOfResize has no signal to use here. A full screen finds its new size at the next key or tick of the clock.
func notifyOfResize(chan<- os.Signal) {}

// stopUntilResumed does nothing, since Windows cannot stop a job.
func stopUntilResumed() {}
