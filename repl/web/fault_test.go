package web

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"crosslide/repl"
	"crosslide/repl/term"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

func TestAPanicInACommandIsReportedAndPlayGoesOn(t *testing.T) {
	r := newRig(t, noon)
	r.shell.Add(&repl.Verb{Name: "stumble", Run: func(*repl.Call) error { panic("a loose \x1b[2J stone") }})
	var complaints bytes.Buffer
	terminal := term.New(r.shell, term.Options{Out: io.Discard, Err: &complaints, Color: "never", Serving: r.server.Serving})
	r.server.Report = terminal.ReportFault
	r.serve("import classic")
	status := make(chan int)
	go func() { status <- terminal.Run([]term.Script{{Name: "-c", Text: strings.NewReader("")}}) }()

	want(t, "what the page says", r.send("set 1 1 2", "stumble").Error, faultText)
	wantIn(t, r.send("set 1 2 1").Screen, "Row 1, column 1: 2 entered", "Row 1, column 2: 1 entered")
	r.send("quit")
	want(t, "exit status", <-status, 0)
	wantIn(t, complaints.String(), `Error: the page met a fault in crosslide: a loose \x1b[2J stone`+"\n", "fault_test.go")
	wantIn(t, r.restart().send("load").Screen, "Row 1, column 1: 2 entered", "Row 1, column 2: 1 entered")
}

func TestABoardThatCannotBeDrawnIsReportedOnce(t *testing.T) {
	r := newRig(t, noon)
	var broken atomic.Bool
	layOut := r.shell.Kinds[0].Page.LayOut
	r.shell.Kinds[0].Page.LayOut = func(board view.Board) gamepage.Layout {
		if broken.Load() {
			panic("no room")
		}
		return layOut(board)
	}
	b := r.serve("import classic").browse()
	eventually(t, "the tab waits for news", func() bool { return len(r.server.waiting) == 1 })
	broken.Store(true)
	r.enter("set 1 1 2")
	b.waitFor("#toast:not(:empty)")
	want(t, "what the page says", b.text("#toast"), faultText+".")
	wantIn(t, <-r.faults, "no room")
	eventually(t, "the tab waits again", func() bool { return len(r.server.waiting) == 1 })
	want(t, "further reports", len(r.faults), 0)

	response, body := r.request(http.MethodGet, "", nil, func(q *http.Request) { q.Header.Set("Sec-Fetch-Mode", "navigate") })
	want(t, "a reload", response.Status+": "+body, "500 Internal Server Error: "+faultText+".\n")
	wantIn(t, <-r.faults, "no room")

	broken.Store(false)
	r.enter("set 1 2 1")
	b.waitFor("#cross:has(#square-1-1.entered):has(#square-1-2.entered)")
}
