package editor

import (
	"bytes"
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// sequenceWait is how long the rest of a key may take to arrive. The Escape key sends the byte with which
// the arrow keys begin, so only silence tells them apart.
const sequenceWait = 50 * time.Millisecond

// pasteWait is the silence after which a paste is over even without its end, so that the keys cannot stay dead.
const pasteWait = 2 * time.Second

// keyboard reads keys all the time, so that it can keep what is typed ahead and can act on Ctrl-C
// and Ctrl-Z while a command runs.
type keyboard struct {
	interrupt func()
	suspend   func()
	arrived   chan struct{} // signals that next may have something new

	mutex   sync.Mutex
	queue   []string
	reading bool // the editor is taking keys, so no command is running
	closed  bool
	// On a full screen pasted text is dropped, and Ctrl-Z waits its turn, so that it cannot come in the middle of a drawing.
	fullScreen bool
	pasting    time.Time // when the last key of a paste that is being dropped came, or zero
}

// listen queues the keys of the input until it ends.
func (k *keyboard) listen(input io.Reader) {
	defer k.update(func() { k.closed = true })
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	chunks := ReadAhead(ctx, input)
	var pending []byte
	previous := ""
	for {
		key, size := decode(pending)
		if size > 0 {
			pending = pending[size:]
			if key != keyLineFeed || previous != keyEnter {
				k.add(key)
			}
			previous = key
			continue
		}
		var silence <-chan time.Time
		if len(pending) > 0 {
			silence = time.After(sequenceWait)
		}
		select {
		case chunk := <-chunks:
			if len(chunk.Data) == 0 && chunk.Err != nil {
				return
			}
			pending = append(pending, chunk.Data...)
		case <-silence:
			if strings.Trim(string(pending), keyEscape) == "" {
				k.add(keyEscape)
				pending = nil
			} else if pending[0] == keyEscape[0] {
				pending = nil
			}
		}
	}
}

// Chunk is what one read gave.
type Chunk struct {
	Data []byte
	Err  error
}

// ReadAhead reads in a goroutine until the context ends, so that a wait for input can be given up. It reads on
// after an end of input, since on a terminal Ctrl-D ends only one thing, such as a typed puzzle.
func ReadAhead(ctx context.Context, input io.Reader) <-chan Chunk {
	chunks := make(chan Chunk, 4)
	go func() {
		buffer := make([]byte, 64<<10)
		for {
			n, err := input.Read(buffer)
			select {
			case chunks <- Chunk{bytes.Clone(buffer[:n]), err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return chunks
}

func (k *keyboard) add(key string) {
	var action func()
	k.update(func() {
		switch {
		case key == pasteEnd:
			k.pasting = time.Time{}
		case key == pasteStart && k.fullScreen || time.Since(k.pasting) < pasteWait:
			k.pasting = time.Now()
		case key == "" || key == pasteStart:
		case key == keyLineFeed:
			k.queue = append(k.queue, keyEnter)
		case key == keyInterrupt && !k.reading:
			k.queue = nil
			action = k.interrupt
		case key == keySuspend && !k.reading && !k.fullScreen:
			action = k.suspend
		default:
			k.queue = append(k.queue, key)
		}
	})
	if action != nil {
		action()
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

func (k *keyboard) setReading(reading bool) { k.update(func() { k.reading = reading }) }

// take returns the next key, or "" if none is waiting, or io.EOF once the terminal has closed.
func (k *keyboard) take() (key string, err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if len(k.queue) > 0 {
		key, k.queue = k.queue[0], k.queue[1:]
	} else if k.closed {
		err = io.EOF
	}
	return key, err
}

// next waits for a key. It returns "" if wake or tick is ready first. A resize counts as Ctrl-L, which redraws.
func (k *keyboard) next(ctx context.Context, wake <-chan struct{}, tick <-chan time.Time, resized <-chan os.Signal) (string, error) {
	for ctx.Err() == nil {
		if key, err := k.take(); key != "" || err != nil {
			return key, err
		}
		select {
		case <-k.arrived:
		case <-ctx.Done():
		case <-resized:
			return keyClear, nil
		case <-wake:
			return "", nil
		case <-tick:
			return "", nil
		}
	}
	return "", ctx.Err()
}
