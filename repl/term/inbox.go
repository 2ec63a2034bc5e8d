package term

import (
	"sync"

	"crosslide/repl/view"
)

// inbox holds the replies to the page's commands until the session can show them.
type inbox struct {
	mutex   sync.Mutex
	replies []*view.Reply
	ready   chan struct{} // signals that there may be replies to take
}

func (i *inbox) add(reply *view.Reply) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.replies = append(i.replies, reply)
	select {
	case i.ready <- struct{}{}:
	default:
	}
}

func (i *inbox) take() []*view.Reply {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	replies := i.replies
	i.replies = nil
	return replies
}

// showInbox shows the page's commands as if they had been typed.
func (t *Terminal) showInbox() {
	for _, reply := range t.inbox.take() {
		t.output.echo("page> ", reply.Command)
		t.output.reply(reply, origin{})
		if reply.Quit {
			t.end()
		}
	}
}
