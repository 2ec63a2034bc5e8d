package editor

import (
	"bufio"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"crosslide/repl/view"
)

// A key is the bytes that make readline do one thing, or a pasted run of text, which is longer than any of those.
const (
	keyHome      = "\x01"
	keyLeft      = "\x02"
	keyInterrupt = "\x03"
	keyEOF       = "\x04"
	keyEnd       = "\x05"
	keyRight     = "\x06"
	keyCancel    = "\x07"
	keyTab       = "\t"
	keyClear     = "\x0c"
	keyEnter     = "\r"
	keyDown      = "\x0e"
	keyUp        = "\x10"
	keySuspend   = "\x1a"
	keyDelete    = "\x1b[3~"

	// editingKeys are the other control characters that readline has a use for. Ctrl-T can make it panic.
	editingKeys = "\x08\x0b\x12\x13\x15\x17\x19\x7f"
	longestKey  = 16
)

// sequences gives the key for what follows Escape. All others are dropped.
var sequences = map[string]string{
	"[A": keyUp, "[B": keyDown, "[C": keyRight, "[D": keyLeft, "OA": keyUp, "OB": keyDown, "OC": keyRight, "OD": keyLeft,
	"[H": keyHome, "OH": keyHome, "[1~": keyHome, "[7~": keyHome, "[F": keyEnd, "OF": keyEnd, "[4~": keyEnd, "[8~": keyEnd,
	"[3~": keyDelete, "OM": keyEnter, "b": "\x1bb", "f": "\x1bf", "d": "\x1bd", "\x7f": "\x1b\x7f",
	"[1;5D": "\x1bb", "[1;5C": "\x1bf", "[1;3D": "\x1bb", "[1;3C": "\x1bf",
}

// keyboard reads keys all the time, so that it can act on Ctrl-C and keep what is typed ahead.
type keyboard struct {
	fd      int
	editing atomic.Bool
	arrived chan struct{}

	mutex  sync.Mutex
	cooked *readline.State // nil once the terminal is put back
	queue  []string
	closed bool
}

func openKeyboard(in *os.File, interrupt func()) (*keyboard, error) {
	k := &keyboard{fd: int(in.Fd()), arrived: make(chan struct{}, 1)}
	var err error
	if k.cooked, err = readline.MakeRaw(k.fd); err != nil {
		return nil, err
	}
	// On Windows, readline's own reader turns console events into these bytes.
	go k.read(bufio.NewReader(readline.Stdin), interrupt)
	return k, nil
}

func (k *keyboard) restore() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.cooked != nil {
		readline.Restore(k.fd, k.cooked)
		k.cooked = nil
	}
}

func (k *keyboard) suspend() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.cooked != nil {
		readline.Restore(k.fd, k.cooked)
		stopUntilResumed()
		readline.MakeRaw(k.fd)
	}
}

func (k *keyboard) read(in *bufio.Reader, interrupt func()) {
	afterReturn := false
	for {
		key, err := readKey(in)
		switch busy := !k.editing.Load(); {
		case err != nil:
			k.update(func() { k.closed = true })
			return
		case key == "\n" && afterReturn, key == "":
		case key == "\n":
			k.update(func() { k.queue = append(k.queue, keyEnter) })
		case key == keyInterrupt && busy:
			k.update(func() { k.queue = nil })
			interrupt()
		case key == keySuspend && busy:
			k.suspend()
		default:
			k.update(func() { k.queue = append(k.queue, key) })
		}
		afterReturn = key == keyEnter
	}
}

func (k *keyboard) update(change func()) {
	k.mutex.Lock()
	change()
	k.mutex.Unlock()
	select {
	case k.arrived <- struct{}{}:
	default:
	}
}

// next returns the next key, or "" if none is waiting, or io.EOF once the terminal has closed.
func (k *keyboard) next() (key string, err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if len(k.queue) > 0 {
		key, k.queue = k.queue[0], k.queue[1:]
	} else if k.closed {
		err = io.EOF
	}
	return key, err
}

// readKey gives "" for a key that has no use here.
func readKey(in *bufio.Reader) (string, error) {
	// Readline redraws the whole line for each key, so pasted text goes in at once.
	waiting, _ := in.Peek(in.Buffered())
	run := 0
	for run < len(waiting) {
		char, size := utf8.DecodeRune(waiting[run:])
		if !typeable(char) {
			break
		}
		run += size
	}
	if run > longestKey {
		defer in.Discard(run)
		return string(waiting[:run]), nil
	}
	char, _, err := in.ReadRune()
	const ourKeys = keyHome + keyLeft + keyInterrupt + keyEOF + keyEnd + keyRight + keyCancel + keyTab + keyClear + keyEnter + "\n" + keyDown + keyUp + keySuspend
	switch {
	case err != nil:
		return "", err
	case char == '\x1b':
		return sequences[readSequence(in)], nil
	case typeable(char) || strings.ContainsRune(ourKeys+editingKeys, char):
		return string(char), nil
	}
	return "", nil
}

func typeable(char rune) bool { return char != utf8.RuneError && !view.Unprintable(char) }

// readSequence reads what came together with an Escape.
func readSequence(in *bufio.Reader) string {
	var sequence []byte
	for in.Buffered() > 0 {
		char, _ := in.ReadByte()
		if char < ' ' {
			in.UnreadByte()
			break
		}
		sequence = append(sequence, char)
		opening := len(sequence) == 1 && (char == '[' || char == 'O')
		if !opening && (len(sequence) == 1 || char >= '@') {
			break
		}
	}
	return string(sequence)
}
