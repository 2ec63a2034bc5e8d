package editor

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

func keysOf(input io.Reader) []string {
	k := keyboard{arrived: make(chan struct{}, 1), reading: true}
	k.listen(input)
	return k.queue
}

// A terminal may deliver the bytes of one key in several reads, as it does when a key is held down.
func TestKeysAreTheSameHoweverTheirBytesArrive(t *testing.T) {
	const input = "ł|😀\x1b[A\x1bOB\x1b[H\x1b[4~\x1b[3~\x1b[15~\x00\x14\r\n\n\x1b\x1b\x1b[A\x1b[Z\x1b[1;5D" +
		"\x1b[[A\x1b[[E\x1b\t" + // F1, F5 and Shift-Tab on the Linux console
		"\x1b\x1b[C\x1b\x1bOB\x1b[3$a" + // Alt-Right, Alt-Down and Shift-Delete in rxvt
		"\x1b[200~b\x1b[201~"
	want := []string{"ł", "|", "😀", keyUp, keyDown, keyHome, keyEnd, keyDelete, keyEnter, keyEnter, keyEscape, keyBackTab, "\x1bb", keyBackTab, "\x1bf", "a", "b"}
	synctest.Test(t, func(t *testing.T) {
		for _, reader := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if got := keysOf(reader); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}

func TestEscapeAloneIsAKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		go func() {
			for _, part := range []string{"\x1b", "[", "\x1b[1;", "A", "\x1b\x1b"} {
				io.WriteString(writer, part)
				time.Sleep(2 * sequenceWait)
			}
			writer.Close()
		}()
		got := keysOf(reader)
		if want := []string{keyEscape, "[", "A", keyEscape}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestAFullScreenDropsAPasteEvenIfItsEndIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		go func() {
			io.WriteString(writer, "1"+pasteStart+"n?\r\x03\x1b[A a sentence that is long"+pasteEnd+"2"+pasteStart+"n")
			time.Sleep(pasteWait / 2)
			io.WriteString(writer, "n")
			time.Sleep(pasteWait)
			io.WriteString(writer, "3")
			writer.Close()
		}()
		k := keyboard{arrived: make(chan struct{}, 1), fullScreen: true}
		k.listen(reader)
		if want := []string{"1", "2", "3"}; !slices.Equal(k.queue, want) {
			t.Errorf("got %q, want %q", k.queue, want)
		}
	})
}
