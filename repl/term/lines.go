package term

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/term/editor"
	"crosslide/saves"
)

// lineReader reads lines that end with LF, CRLF or CR.
type lineReader struct {
	*bufio.Reader
	afterReturn bool
}

// errEndless stops a script such as /dev/zero.
var errEndless = fmt.Errorf("%w, and seems to have no end", interp.ErrLongLine)

// next returns a line. Of a line longer than interp.MaxLine, it keeps just enough for the shell to refuse it.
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

// lines returns a reader of a script's lines. Any reading ahead ends with the context.
func (t *Terminal) lines(ctx context.Context, source io.Reader) *lineReader {
	if canBlock(source) {
		source = t.readAhead(ctx, source)
	}
	return &lineReader{Reader: bufio.NewReader(saves.Text(source))}
}

// canBlock reports whether reading the source may have to wait for another program or a person.
func canBlock(source io.Reader) bool {
	if file, isFile := source.(*os.File); isFile {
		info, err := file.Stat()
		return err != nil || !info.Mode().IsRegular()
	}
	_, inMemory := source.(*strings.Reader)
	return !inMemory
}

// pipeReader reads a pipe ahead, so that the session knows when it is really about to wait. It saves
// and flushes only then, which keeps a long script fast.
type pipeReader struct {
	t       *Terminal
	ctx     context.Context // ends a wait for input
	chunks  <-chan editor.Chunk
	current editor.Chunk
}

func (t *Terminal) readAhead(ctx context.Context, source io.Reader) *pipeReader {
	return &pipeReader{t: t, ctx: ctx, chunks: editor.ReadAhead(ctx, source)}
}

func (r *pipeReader) Read(p []byte) (n int, err error) {
	for len(r.current.Data) == 0 {
		if err, r.current.Err = r.current.Err, nil; err != nil {
			return 0, err
		}
		select {
		case r.current = <-r.chunks:
		default:
			if r.current, err = await(r.ctx, r.t, r.chunks); err != nil {
				return 0, err
			}
		}
	}
	n = copy(p, r.current.Data)
	r.current.Data = r.current.Data[n:]
	return n, nil
}
