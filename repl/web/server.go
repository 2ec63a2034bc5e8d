// Package web is the shell's front end for a browser.
//
// A click posts a command line, or a form that stands for one (command.go, forms.go). The line goes
// through the shell's verb table like a typed one, and is then saved. The answer is the whole screen
// as HTML (screen.go), and the page's script changes only what differs. Tabs learn of other
// commands by waiting on the feed (feed.go).
//
// The package knows no game. Each game brings its own board, dialogs and script, as package gamepage
// describes, and the scripts know no rule of any game.
package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"html/template"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// Server serves the page once the gui verb has started it.
type Server struct {
	// Report tells the person at the terminal of a fault in the server. By default it goes to the standard log.
	// Set it before the first command.
	Report func(fault string)

	shell *repl.Shell
	open  func(url string) error
	feed  feed

	// These are set when serving begins, so that a shell which never needs the page starts quickly.
	http           atomic.Pointer[http.Server]
	port, key, url string
	templates      map[*repl.Kind]*template.Template // the page's own under nil, and with each game's laid over them
	assets         assets

	serving context.Context // it ends when the page is no longer served
	stop    context.CancelFunc

	presence     presence
	waiting      chan struct{} // one for each request that waits for news
	commandMutex sync.Mutex    // held by the request whose commands are running
	running      atomic.Pointer[caller]
}

// New returns the front end, and adds its verb to the shell. open shows an address in the browser.
func New(shell *repl.Shell, open func(url string) error) *Server {
	s := &Server{shell: shell, open: open, waiting: make(chan struct{}, maxWaiting)}
	s.Report = func(fault string) { log.Print(fault) }
	s.serving, s.stop = context.WithCancel(context.Background())
	s.presence = presence{shell: shell, tabs: map[string]*time.Timer{}}
	shell.Add(&repl.Verb{
		Name: "gui", Group: repl.Classroom, Usage: []string{"gui"},
		Summary: "Play with the mouse, on a page in your browser",
		Welcome: "play with the mouse, in your browser",
		Help: "The prompt stays live, and both play the same games: a typed move appears on the page, and a click appears here as its command. " +
			"The address works only on this computer, and until the shell ends.\n" +
			"A script opens no browser, and after its last line it serves the page until Exit or Ctrl-C.",
		Examples: []string{"gui", "new 6 1..9; gui"},
		Run:      s.gui,
	})
	s.feed = feed{changed: make(chan struct{})}
	shell.Watch(s.feed.note)
	shell.Watch(func(from repl.Caller, _ *view.Reply) {
		if s.Serving() {
			_, clicked := from.(*caller)
			s.presence.noteCommand(!clicked && from.Origin() == workspace.ByHand)
		}
	})
	return s
}

func (s *Server) gui(c *repl.Call) error {
	if !s.Serving() {
		if err := s.serve(); err != nil {
			return fmt.Errorf("cannot serve the page: %w", err)
		}
	}
	c.URL = s.url
	c.SayLines("The page is at", "  "+s.url)
	if _, fromPage := c.Caller.(*caller); !fromPage && !c.Scripted() {
		// The opener can block for as long as the browser runs. If it fails, the address has been said.
		go s.open(s.url)
	}
	return nil
}

// Serving reports whether the page is being served.
func (s *Server) Serving() bool { return s.http.Load() != nil }

func (s *Server) serve() error {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return err
	}
	_, s.port, _ = net.SplitHostPort(listener.Addr().String())
	s.key = strings.ToLower(rand.Text())
	s.url = fmt.Sprintf("http://%s/%s/", listener.Addr(), s.key)

	routes := http.NewServeMux()
	routes.HandleFunc("GET /{key}/{$}", s.servePage)
	routes.HandleFunc("GET /{key}/news", s.serveNews)
	routes.HandleFunc("GET /{key}/progress", s.serveProgress)
	routes.HandleFunc("POST /{key}/command", s.serveCommand)
	routes.HandleFunc("POST /{key}/leave", s.serveLeave)
	routes.HandleFunc("POST /{key}/cancel", s.serveCancel)
	s.templates = map[*repl.Kind]*template.Template{nil: parseTemplates(nil)}
	s.assets.add(routes, files, "main.js")
	for _, kind := range s.shell.Kinds {
		s.templates[kind] = parseTemplates(kind.Page.Files)
		if kind.Page.Files != nil {
			s.assets.add(routes, kind.Page.Files, kind.Name+".js")
		}
		for pattern, handler := range kind.Page.Routes {
			routes.HandleFunc("GET /{key}/"+pattern, handler)
		}
	}
	server := &http.Server{
		Handler: s.guard(s.catchPanics(routes)), MaxHeaderBytes: maxHeader, ReadHeaderTimeout: time.Minute,
		ErrorLog: log.New(errorLog(s.Report), "", 0),
	}
	s.http.Store(server)
	go server.Serve(listener)
	return nil
}

// Close tells the pages that the shell has gone, and stops serving. Answers that are on their way, the
// one to Exit above all, get a moment to arrive.
func (s *Server) Close() {
	const moment = 500 * time.Millisecond
	s.stop()
	if server := s.http.Swap(nil); server != nil {
		timeout, cancel := context.WithTimeout(context.Background(), moment)
		defer cancel()
		server.Shutdown(timeout)
		server.Close()
	}
}
