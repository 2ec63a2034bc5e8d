//go:build unix

package test

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/creack/pty"
)

// BenchmarkKeys reports the time from a key to the end of the screen that it draws, save included.
// Keys come at the rate of a held key, which leaves any background search time to run.
func BenchmarkKeys(b *testing.B) {
	const repeatRate = 30 * time.Millisecond
	p := build(b)
	for _, c := range []struct {
		name, setUp string
		keys        []string
	}{
		{"cross-6", "new 6 seed=b check", []string{"1", "2"}},
		{"cross-12", "new 12 seed=b check", []string{"1", "2"}},
		{"slide", "slide new seed=b; hint", []string{"u", "r"}},
		{"slide-beside-search", slowPosition, []string{"a", "d"}},
		{"slide-picture", "slide new picture seed=b; hint", []string{"u", "r"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			program := p.fresh(b).command("")
			terminal, err := pty.StartWithSize(program, &pty.Winsize{Cols: 80, Rows: 24})
			if err != nil {
				b.Fatal(err)
			}
			defer terminal.Close()
			defer program.Wait()
			defer program.Process.Kill()
			drawnAfter(b, terminal, c.setUp+"; keys\r")
			var times []time.Duration
			for b.Loop() {
				for _, key := range c.keys {
					time.Sleep(repeatRate)
					times = append(times, drawnAfter(b, terminal, key))
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}

// drawnAfter presses keys, and waits for a screen in which a row of the board has changed. A tick of
// the clock changes only the status row, so it is not mistaken for the answer.
func drawnAfter(b *testing.B, terminal io.ReadWriter, keys string) time.Duration {
	const startOfRow, endOfScreen = "\x1b[2K", "\x1b[24;1H"
	start := time.Now()
	io.WriteString(terminal, keys)
	var drawn []byte
	buffer := make([]byte, 1<<16)
	for !bytes.HasSuffix(drawn, []byte(endOfScreen)) || bytes.Count(drawn, []byte(startOfRow)) <= bytes.Count(drawn, []byte("Moves")) {
		n, err := terminal.Read(buffer)
		if err != nil {
			b.Fatal(err)
		}
		drawn = append(drawn, buffer[:n]...)
	}
	return time.Since(start)
}
