package term

import (
	"errors"
	"strings"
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

// ReportFault shows a fault in the page's server, which may take several lines. Any goroutine may call it.
func (t *Terminal) ReportFault(fault string) {
	lines := strings.Split(strings.TrimSpace(fault), "\n")
	for i := range lines {
		lines[i] = view.Clean(lines[i])
	}
	t.inbox.add(&view.Reply{Err: errors.New("the page met a fault in crosslide: " + strings.Join(lines, "\n"))})
}

// showInbox shows the page's commands as if they had been typed.
func (t *Terminal) showInbox() {
	for _, reply := range t.inbox.take() {
		if reply.Command != "" {
			t.output.echo("page> ", reply.Command)
		}
		t.output.reply(reply, origin{})
		if reply.Quit {
			t.end()
		}
	}
}
