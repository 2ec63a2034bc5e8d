package editor

import (
	"context"
	"io"
	"os"
	"os/signal"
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

// FullScreen reads single keys while the terminal shows an empty screen of its own.
type FullScreen struct {
	editor  *Editor
	resized chan os.Signal
}

// OpenFullScreen switches to a full screen. Closing it, or the editor, brings the earlier screen back.
func (e *Editor) OpenFullScreen() *FullScreen {
	f := &FullScreen{e, make(chan os.Signal, 1)}
	notifyOfResize(f.resized)
	e.keys.setFullScreen(true)
	e.console.setFullScreen(true)
	return f
}

// Close brings the earlier screen back.
func (f *FullScreen) Close() {
	signal.Stop(f.resized)
	f.editor.keys.setFullScreen(false)
	f.editor.console.setFullScreen(false)
}

// KeyWaiting reports whether a key has been pressed and not yet read.
func (f *FullScreen) KeyWaiting() bool { return f.editor.keys.waiting() }

// ReadKey waits for a key. It returns "" if wake or tick is ready first, or for a key that has no name.
// It gives ErrInterrupt for Ctrl-C, and io.EOF for Ctrl-D or a closed terminal.
func (f *FullScreen) ReadKey(ctx context.Context, wake <-chan struct{}, tick <-chan time.Time) (view.Key, error) {
	keys := &f.editor.keys
	keys.setReading(true)
	defer keys.setReading(false)
	for ctx.Err() == nil {
		key, err := keys.next()
		if err != nil {
			return "", err
		}
		if len(key) > longestKey {
			// These are not pasted text but keys that came faster than they were read.
			keys.putBack(strings.Split(key, "")...)
			continue
		}
		if key != "" {
			return f.name(key)
		}
		select {
		case <-keys.arrived:
		case <-ctx.Done():
		case <-f.resized:
			return KeyRedraw, nil
		case <-wake:
			return "", nil
		case <-tick:
			return "", nil
		}
	}
	return "", ctx.Err()
}

func (f *FullScreen) name(key string) (view.Key, error) {
	switch {
	case key == keyInterrupt:
		return "", ErrInterrupt
	case key == keyEOF:
		return "", io.EOF
	case key == keySuspend:
		f.editor.suspend()
		return KeyRedraw, nil
	case typeableRun([]byte(key)) == len(key):
		return view.Key(strings.ToLower(key)), nil
	}
	return keyNames[key], nil
}
