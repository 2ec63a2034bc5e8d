package term

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/saves"
)

// stream is standard output or standard error. Each has its own pen, since only one may be a terminal.
type stream struct {
	*bufio.Writer
	text.Pen
	terminal *os.File // nil for a pipe or a file
	piped    bool
}

func newStream(w io.Writer) stream {
	s := stream{Writer: bufio.NewWriterSize(w, 64<<10), Pen: text.Pen{Columns: 80, Rows: 24}}
	file, isFile := w.(*os.File)
	switch {
	case editor.IsTerminal(w):
		editor.EnableEscapes(file)
		s.terminal = file
		s.Wraps = true
	case isFile:
		info, err := file.Stat()
		s.piped = err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0
	}
	return s
}

// draw writes what drawing puts on the stream's pen.
func (s *stream) draw(drawing func(*text.Pen)) error {
	if s.terminal != nil {
		s.Columns, s.Rows = editor.Size(s.terminal)
	}
	drawing(&s.Pen)
	_, err := s.Write(s.Take())
	return err
}

// output draws replies on the two streams.
type output struct {
	out, err stream
	json     bool
	color    string
	onScreen bool // a person is typing in a window that can be erased, and has a known size

	endSession  func() // called when standard output can take no more
	writeFailed bool   // standard output failed, and not just because its reader left

	held      []*view.Reply
	heldBoard view.Board
	paging    paging

	notes         view.Notes
	lastWarnings  []string
	nextProgress  time.Time
	progressShown bool
}

func newOutput(options Options, endSession func()) *output {
	o := &output{out: newStream(options.Out), err: newStream(options.Err), json: options.JSON, color: options.Color, endSession: endSession}
	o.chooseColor(false)
	return o
}

func dumbTerminal() bool { return os.Getenv("TERM") == "dumb" }

// chooseColor switches colour on where it is wanted. By default that is only for a person at a terminal.
func (o *output) chooseColor(interactive bool) {
	depth := text.Color256
	if slices.Contains([]string{"truecolor", "24bit"}, os.Getenv("COLORTERM")) || os.Getenv("WT_SESSION") != "" {
		depth = text.TrueColor
	}
	for _, s := range []*stream{&o.out, &o.err} {
		suits := interactive && s.terminal != nil && os.Getenv("NO_COLOR") == "" && !dumbTerminal()
		if o.color == "always" || o.color == "auto" && suits {
			s.Depth = depth
		}
	}
}

// say draws text that is not a reply, and so has no place among JSON.
func (o *output) say(drawing func(*text.Pen)) {
	if !o.json {
		o.drawHeld()
		o.paging = paging{}
		o.check(o.out.draw(drawing))
	}
}

func (o *output) echo(prompt, command string) {
	o.say(func(p *text.Pen) { p.Line(text.Normal, p.Paint(text.Strong, prompt)+view.Clean(command)) })
}

// reply draws a reply, or holds it for drawHeld if a person gave the command or let it run.
func (o *output) reply(r *view.Reply, from origin) {
	o.endProgress()
	if r.Err == nil {
		o.paging = paging{}
	}
	if r.Recap {
		o.notes = view.Notes{}
	}
	if o.json {
		o.check(r.WriteJSON(o.out, from.line))
		o.drawError(r, from)
		return
	}
	if from.scripted() && (from.pacer == nil || r.Err != nil) {
		o.drawHeld()
		o.drawReply(r, from)
		return
	}
	o.hold(r)
}

// eraseScreen clears upwards from the last corner. Many terminals answer the usual sequence by moving the
// screen into the scrollback. The scrollback itself is left alone, since it also holds the player's other work.
const eraseScreen = "\x1b[9999;9999H\x1b[1J\x1b[H"

func (o *output) drawReply(r *view.Reply, from origin) {
	if r.Err != nil {
		o.drawError(r, from)
		return
	}
	if o.onScreen && r.Board != nil && r.Board.Summarize().State == view.Paused {
		o.out.WriteString(eraseScreen)
	}
	o.check(o.out.draw(func(p *text.Pen) { r.Draw(p, &o.notes) }))
}

const errorLabel = "Error: "

// drawError draws the error of a reply, if it has one. That of a scripted command starts with its file and line.
func (o *output) drawError(r *view.Reply, from origin) {
	switch {
	case r.Err == nil:
	case from.scripted():
		o.complain(fmt.Sprintf("%s:%d: ", view.Clean(from.file), from.line), r.Err.Error())
	default:
		o.complain(errorLabel, r.Err.Error())
	}
}

// complain writes to standard error, after all that came before it on standard output.
func (o *output) complain(label, cause string) {
	o.flush()
	o.err.draw(func(p *text.Pen) {
		for line := range strings.SplitSeq(label+cause, "\n") {
			p.Paragraph(text.Bad, line)
		}
	})
	o.err.Flush()
}

// warn shows warnings after all else. With repeat it also shows those of last time, for a person who may have missed them.
func (o *output) warn(warnings []string, repeat bool) {
	o.drawHeld()
	for _, warning := range warnings {
		if repeat || !slices.Contains(o.lastWarnings, warning) {
			o.complain("crosslide: ", warning)
		}
	}
	o.lastWarnings = warnings
	o.flush()
}

func (o *output) flush() { o.check(o.out.Flush()) }

// check ends the session if standard output has failed. A pipe whose reader has left, as head does, or a
// window that was closed, is not reported.
func (o *output) check(err error) {
	if err == nil || o.writeFailed {
		return
	}
	o.endSession()
	if o.out.terminal == nil && !o.out.piped {
		o.writeFailed = true
		fmt.Fprintf(o.err, "crosslide: cannot write the output: %v\n", saves.Cause(err))
		o.err.Flush()
	}
}
