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

// place is where a command stands in a script.
type place struct {
	file string
	line int
}

// stream is standard output or standard error, each with its own idea of colour.
type stream struct {
	*bufio.Writer
	text.Pen
	terminal *os.File // nil for a pipe or a file
	piped    bool
}

// output draws replies on the two streams.
type output struct {
	out, err stream
	json     bool
	color    string
	lost     func() // called when standard output can take no more
	broken   bool   // and that was not just a reader who had seen enough

	lastWarnings  []string
	progressAfter time.Time
	progressShown bool
}

func newOutput(options Options, lost func()) *output {
	o := &output{json: options.JSON, color: options.Color, lost: lost}
	o.out, o.err = newStream(options.Out), newStream(options.Err)
	o.dress(false)
	return o
}

func newStream(w io.Writer) stream {
	s := stream{Writer: bufio.NewWriterSize(w, 64<<10), Pen: text.Pen{Columns: 80, Rows: 24}}
	if file, is := w.(*os.File); isTerminal(w) {
		s.terminal, s.Wraps = file, true
	} else if is {
		info, err := file.Stat()
		s.piped = err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0
	}
	return s
}

// dress decides on colour, which by default is for a person at a terminal only.
func (o *output) dress(attended bool) {
	for _, s := range []*stream{&o.out, &o.err} {
		wanted := attended && s.terminal != nil && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if o.color == "always" || o.color == "auto" && wanted {
			s.Depth = text.Color256
			if depth := os.Getenv("COLORTERM"); depth == "truecolor" || depth == "24bit" || os.Getenv("WT_SESSION") != "" {
				s.Depth = text.TrueColor
			}
		}
	}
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

// say draws text that is no reply, and so has no place among JSON.
func (o *output) say(drawing func(*text.Pen)) {
	if !o.json {
		o.check(o.out.draw(drawing))
	}
}

func (o *output) echo(prompt, command string) {
	o.say(func(p *text.Pen) { p.Line(text.Normal, p.Paint(text.Strong, prompt)+view.Clean(command)) })
}

// reply draws a reply. The error of a scripted command is located.
func (o *output) reply(r *view.Reply, at place, scripted bool) {
	o.endProgress()
	if o.json {
		o.check(r.WriteJSON(o.out, at.line))
	} else if r.Err == nil {
		o.check(o.out.draw(r.Draw))
	}
	if r.Err != nil && scripted {
		o.complain(fmt.Sprintf("%s:%d: ", view.Clean(at.file), at.line), r.Err.Error())
	} else if r.Err != nil {
		o.complain("Error: ", r.Err.Error())
	}
}

// complain writes to standard error, after all that came before it on standard output.
func (o *output) complain(label, cause string) {
	o.flush()
	o.err.draw(func(p *text.Pen) { p.Paragraph(text.Bad, label+cause) })
	o.err.Flush()
}

// warn repeats a warning only for a person, who may have missed it.
func (o *output) warn(warnings []string, again bool) {
	for _, warning := range warnings {
		if again || !slices.Contains(o.lastWarnings, warning) {
			o.complain("crosslide: ", warning)
		}
	}
	o.lastWarnings = warnings
}

func (o *output) flush() { o.check(o.out.Flush()) }

// check ends the session when its output has nowhere to go: quietly, if the reader has just left.
func (o *output) check(err error) {
	if err == nil || o.broken {
		return
	}
	o.lost()
	if o.broken = o.out.terminal == nil && !o.out.piped; o.broken {
		fmt.Fprintf(o.err, "crosslide: cannot write the output: %v\n", saves.Cause(err))
		o.err.Flush()
	}
}

// progress shows on a terminal only, and only once the work has gone on long enough to notice.
func (o *output) progress(note string, fraction float64) {
	const delay, interval, barWidth = 300 * time.Millisecond, 100 * time.Millisecond, 20
	if o.err.terminal == nil || os.Getenv("TERM") == "dumb" {
		return
	}
	now := time.Now()
	if o.progressAfter.IsZero() {
		o.progressAfter = now.Add(delay)
	}
	if now.Before(o.progressAfter) {
		return
	}
	o.progressAfter, o.progressShown = now.Add(interval), true
	if fraction >= 0 {
		done := int(min(1, fraction) * barWidth)
		note += fmt.Sprintf(" [%s%s] %d%%", strings.Repeat("#", done), strings.Repeat("-", barWidth-done), int(100*fraction))
	}
	o.flush()
	columns, _ := editor.Size(o.err.terminal)
	fmt.Fprintf(o.err, "\r%s\x1b[K", text.Clip(view.Capital(note)+" (Ctrl-C cancels)", columns-1))
	o.err.Flush()
}

func (o *output) endProgress() {
	if o.progressShown {
		o.err.WriteString("\r\x1b[K")
		o.err.Flush()
	}
	o.progressAfter, o.progressShown = time.Time{}, false
}
