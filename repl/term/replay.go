package term

import (
	"fmt"
	"strings"

	"crosslide/repl/view"
)

var replayLegend = []view.KeyHelp{
	{Key: "Enter or →", Does: "next"}, {Key: "←", Does: "back"}, {Key: "Home", Does: "start"}, {Key: "End", Does: "finish"},
	{Key: "n", Does: "new puzzle"}, {Key: "q", Does: "leave"},
}

// replayOf returns how far the replay in a reply has got, or nil if the reply is not part of one.
func replayOf(reply *view.Reply) *view.Replay {
	if replay, ok := reply.Fields["replay"].(view.Replay); ok {
		return &replay
	}
	return nil
}

// startsReplay reports whether a command begins a replay that keys can step through. A command that
// names a step, such as replay next, is answered at the prompt like any other.
func startsReplay(command string, reply *view.Reply) bool {
	_, playable := reply.Board.(view.Playable)
	return playable && replayOf(reply) != nil && len(strings.Fields(command)) == 1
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
