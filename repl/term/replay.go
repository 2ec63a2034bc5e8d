package term

import (
	"fmt"

	"crosslide/repl/view"
)

var replayLegend = []view.KeyHelp{
	{Key: "Enter or →", Does: "next"}, {Key: "←", Does: "back"}, {Key: "Home", Does: "start"}, {Key: "End", Does: "finish"},
	{Key: "q", Does: "leave"},
}

// startsReplay reports whether a command begins a replay that keys can step through. A command that
// names a step, such as replay next, is answered at the prompt like any other.
func (t *Terminal) startsReplay(reply *view.Reply) bool {
	return t.hasKeys(reply.Board) && reply.Replay != nil && reply.Replay.Open
}

// pressInReplay handles the keys that step through a replay, and reports whether this was one.
func (k *keyPlay) pressInReplay(key view.Key, replay *view.Replay) bool {
	switch key.Arrow() {
	case view.KeyEnter, " ":
		// These read on, so the rest of a long message comes before the next step.
		if k.frame.hasMore() {
			k.frame.showMore()
		} else {
			k.run("replay next")
		}
	case view.KeyRight, view.KeyDown:
		k.run("replay next")
	case view.KeyLeft, view.KeyUp, view.KeyBackspace:
		k.run("replay back")
	case view.KeyHome:
		k.run("replay 0")
	case view.KeyEnd:
		k.run(fmt.Sprint("replay ", replay.Steps))
	default:
		return false
	}
	return true
}
