package editor

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"
	"time"
)

// sequenceWait is how long the rest of a key may take to arrive. The Escape key sends the byte with which
// the arrow keys begin, so only silence tells them apart.
const sequenceWait = 50 * time.Millisecond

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
	// queuesSuspend makes Ctrl-Z wait its turn, so that it cannot come in the middle of drawing a full screen.
	queuesSuspend bool
}

// listen queues the keys of the input until it ends.
func (k *keyboard) listen(input io.Reader) {
	defer k.update(func() { k.closed = true })
	chunks := make(chan []byte)
	go readChunks(input, chunks)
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
		case chunk, open := <-chunks:
			if !open {
				return
			}
			pending = append(pending, chunk...)
		case <-silence:
			if string(pending) == keyEscape {
				k.add(keyEscape)
				pending = nil
			} else if pending[0] == keyEscape[0] {
				pending = nil
			}
		}
	}
}

func readChunks(input io.Reader, chunks chan<- []byte) {
	defer close(chunks)
	buffer := make([]byte, 4096)
	for {
		n, err := input.Read(buffer)
		chunks <- bytes.Clone(buffer[:n])
		if err != nil {
			return
		}
	}
}

func (k *keyboard) add(key string) {
	var action func()
	k.update(func() {
		switch {
		case key == "":
		case key == keyLineFeed:
			k.queue = append(k.queue, keyEnter)
		case key == keyInterrupt && !k.reading:
			k.queue = nil
			action = k.interrupt
		case key == keySuspend && !k.reading && !k.queuesSuspend:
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

func (k *keyboard) setQueuesSuspend(queues bool) { k.update(func() { k.queuesSuspend = queues }) }

func (k *keyboard) waiting() bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return len(k.queue) > 0
}

// queued returns the keys that are waiting, as one text, and leaves them in the queue.
func (k *keyboard) queued() string {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return strings.Join(k.queue, "")
}

// next returns the next key, or "" if none is waiting, or io.EOF once the terminal has closed.
func (k *keyboard) next() (string, error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if len(k.queue) > 0 {
		key := k.queue[0]
		k.queue = k.queue[1:]
		return key, nil
	}
	if k.closed {
		return "", io.EOF
	}
	return "", nil
}

// putBack puts keys at the front of the queue.
func (k *keyboard) putBack(keys ...string) {
	k.update(func() { k.queue = slices.Concat(keys, k.queue) })
}
