package term

import (
	"fmt"
	"strings"
	"time"

	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// progress draws a line about long work. It does so only on a terminal, and only once the work has
// gone on long enough to notice.
func (o *output) progress(note string, fraction float64) {
	const (
		delay    = 300 * time.Millisecond
		interval = 100 * time.Millisecond
		barWidth = 20
	)
	if o.err.terminal == nil || dumbTerminal() {
		return
	}
	now := time.Now()
	if o.nextProgress.IsZero() {
		o.nextProgress = now.Add(delay)
	}
	if now.Before(o.nextProgress) {
		return
	}
	o.nextProgress = now.Add(interval)
	o.progressShown = true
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
	o.nextProgress = time.Time{}
	o.progressShown = false
}
