package term

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"crosslide/repl/interp"
	"crosslide/saves"
)

// lineReader reads lines that end with LF, CRLF or CR.
type lineReader struct {
	*bufio.Reader
	afterReturn bool
}

// errEndless stops a script such as /dev/zero.
var errEndless = fmt.Errorf("%w, and seems to have no end", interp.ErrLongLine)

// next returns a line. Of one past interp.MaxLine it keeps just enough for the shell to refuse.
func (r *lineReader) next() (string, error) {
	const endless = 16 << 20
	var line []byte
	for range endless {
		char, err := r.ReadByte()
		wasAfterReturn := r.afterReturn
		r.afterReturn = char == '\r'
		switch {
		case err == io.EOF && len(line) > 0:
			return string(line), nil
		case err != nil:
			return "", err
		case char == '\n' && wasAfterReturn:
		case char == '\n' || char == '\r':
			return string(line), nil
		case len(line) <= interp.MaxLine:
			line = append(line, char)
		}
	}
	return "", errEndless
}

// lines reads a script. stop ends any reading ahead.
func (t *Terminal) lines(ctx context.Context, source io.Reader) (reader *lineReader, stop func()) {
	stop = func() {}
	if canWait(source) {
		live := t.readAhead(source)
		live.ctx = ctx
		source, stop = live, func() { close(live.stop) }
	}
	return &lineReader{Reader: bufio.NewReader(saves.Text(source))}, stop
}

func canWait(source io.Reader) bool {
	if file, is := source.(*os.File); is {
		info, err := file.Stat()
		return err != nil || !info.Mode().IsRegular()
	}
	_, inMemory := source.(*strings.Reader)
	return !inMemory
}

// liveReader reads a pipe ahead, so that the session knows when it is really about to wait. Only then
// does it save and flush, which is what lets a long script run at speed.
type liveReader struct {
	t      *Terminal
	ctx    context.Context
	chunks chan chunk
	stop   chan struct{}
	now    chunk
}

type chunk struct {
	data []byte
	err  error
}

func (t *Terminal) readAhead(source io.Reader) *liveReader {
	r := &liveReader{t: t, chunks: make(chan chunk, 4), stop: make(chan struct{})}
	go func() {
		buffer := make([]byte, 64<<10)
		for {
			n, err := source.Read(buffer)
			select {
			case r.chunks <- chunk{bytes.Clone(buffer[:n]), err}:
			case <-r.stop:
				return
			}
			// On a terminal, Ctrl-D ends one thing, such as a typed puzzle, and not all input.
			if err != nil && (err != io.EOF || !isTerminal(source)) {
				close(r.chunks)
				return
			}
		}
	}()
	return r
}

func (r *liveReader) Read(p []byte) (n int, err error) {
	for len(r.now.data) == 0 {
		if err, r.now.err = r.now.err, nil; err != nil {
			return 0, err
		}
		select {
		case r.now = <-r.chunks:
		default:
			if r.now, err = await(r.ctx, r.t, r.chunks); err != nil {
				return 0, err
			}
		}
		if r.now.data == nil {
			return 0, io.EOF // the channel has closed
		}
	}
	n = copy(p, r.now.data)
	r.now.data = r.now.data[n:]
	return n, nil
}
