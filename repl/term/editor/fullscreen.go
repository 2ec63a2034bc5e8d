package editor

import (
	"context"
	"io"
	"strings"
	"time"

	"crosslide/repl/view"
)

// KeyRedraw is ReadKey's answer when the screen must be drawn afresh: after a resize, Ctrl-Z or Ctrl-L.
const KeyRedraw view.Key = "Redraw"

var keyNames = map[string]view.Key{
	keyUp: view.KeyUp, keyDown: view.KeyDown, keyLeft: view.KeyLeft, keyRight: view.KeyRight,
	keyHome: view.KeyHome, keyEnd: view.KeyEnd, keyEnter: view.KeyEnter, keyTab: view.KeyTab, keyBackTab: view.KeyBackTab,
	keyBackspace: view.KeyBackspace, keyCtrlH: view.KeyBackspace, keyDelete: view.KeyDelete, keyEscape: view.KeyEscape,
	keyClear: KeyRedraw,
}

// SetFullScreen switches to an empty screen, on which ReadKey reads single keys, or back. Close also brings the earlier one back.
func (e *Editor) SetFullScreen(on bool) {
	e.keys.update(func() { e.keys.fullScreen = on })
	e.console.setFullScreen(on)
}

// ReadKey waits for a key. It returns "" if wake or tick is ready first, or for a key that has no name.
// It gives ErrInterrupt for Ctrl-C, and io.EOF for Ctrl-D or a closed terminal.
func (e *Editor) ReadKey(ctx context.Context, wake <-chan struct{}, tick <-chan time.Time) (view.Key, error) {
	e.keys.setReading(true)
	defer e.keys.setReading(false)
	key, err := e.keys.next(ctx, wake, tick, e.resized)
	switch {
	case key == "":
		return "", err
	case len(key) > longestKey:
		// These are not pasted text but keys that came faster than they were read.
		e.keys.update(func() { e.keys.queue = append(strings.Split(key, ""), e.keys.queue...) })
		return e.ReadKey(ctx, wake, tick)
	case key == keyInterrupt:
		return "", ErrInterrupt
	case key == keyEOF:
		return "", io.EOF
	case key == keySuspend:
		e.suspend()
		return KeyRedraw, nil
	case typeableRun([]byte(key)) == len(key):
		return view.Key(strings.ToLower(key)), nil
	}
	return keyNames[key], nil
}
