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
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// Server serves the page once the gui verb has started it.
type Server struct {
	shell *repl.Shell
	pages []gamepage.Page
	open  func(url string) error
	feed  feed
	site  atomic.Pointer[site] // nil while no page is served
}

// New returns the front end, and adds its verb to the shell. open shows an address in the browser.
// pages holds what the games bring; one that is not among them is drawn as text.
func New(shell *repl.Shell, open func(url string) error, pages ...gamepage.Page) *Server {
	s := &Server{shell: shell, pages: pages, open: open}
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
	s.feed.boards = map[string]view.Board{}
	shell.Watch(s.feed.note)
	return s
}

func (s *Server) gui(c *repl.Call) error {
	site := s.site.Load()
	if site == nil {
		var err error
		site, err = serve(s)
		if err != nil {
			return fmt.Errorf("cannot serve the page: %w", err)
		}
		s.site.Store(site)
	}
	c.Reply.URL = site.url
	c.SayLines("The page is at", "  "+site.url)
	if _, fromPage := c.Caller.(*caller); !fromPage && !c.Caller.Scripted() {
		// The opener can block for as long as the browser runs. If it fails, the address has been said.
		go s.open(site.url)
	}
	return nil
}

// Serving reports whether the page is being served.
func (s *Server) Serving() bool { return s.site.Load() != nil }

// Close tells the pages that the shell has gone, and stops serving.
func (s *Server) Close() {
	site := s.site.Swap(nil)
	if site != nil {
		site.close()
	}
}

// site is the page while it is served.
type site struct {
	shell     *repl.Shell
	port, key string
	url       string
	http      *http.Server
	unused    sync.Map // connections that a browser has opened in case it needs them

	templates *template.Template
	assets    *assets
	games     []*game

	serving context.Context // it ends when the page is no longer served
	stop    context.CancelFunc

	feed         *feed
	presence     presence
	waiting      chan struct{} // one for each request that waits for news
	commandMutex sync.Mutex    // held by the request whose commands are running
	running      atomic.Pointer[caller]
}

// readFiles reads the templates and assets of the page and of every game.
func (s *site) readFiles(pages []gamepage.Page) (err error) {
	for _, kind := range s.shell.Kinds() {
		g, err := newGame(kind, pages)
		if err != nil {
			return err
		}
		s.games = append(s.games, g)
	}
	s.templates, err = parseTemplates(files)
	if err != nil {
		return err
	}
	s.assets, err = gatherAssets(s.games)
	return err
}

func serve(server *Server) (*site, error) {
	s := &site{shell: server.shell, feed: &server.feed, key: strings.ToLower(rand.Text()), waiting: make(chan struct{}, maxWaiting)}
	s.presence.tabs = map[string]*time.Timer{}
	s.presence.report = func(anyOpen bool) { s.shell.SetPresent("page", anyOpen) }
	if err := s.readFiles(server.pages); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	_, s.port, _ = net.SplitHostPort(listener.Addr().String())
	s.url = fmt.Sprintf("http://%s/%s/", listener.Addr(), s.key)
	s.serving, s.stop = context.WithCancel(context.Background())

	routes := http.NewServeMux()
	routes.HandleFunc("GET /{key}/{$}", s.servePage)
	routes.HandleFunc("GET /{key}/assets/{name}", s.assets.serve)
	routes.HandleFunc("GET /{key}/news", s.serveNews)
	routes.HandleFunc("GET /{key}/progress", s.serveProgress)
	routes.HandleFunc("POST /{key}/command", s.serveCommand)
	routes.HandleFunc("POST /{key}/leave", s.serveLeave)
	routes.HandleFunc("POST /{key}/cancel", s.serveCancel)
	for _, page := range server.pages {
		for pattern, handler := range page.Routes {
			routes.HandleFunc("GET /{key}/"+pattern, handler)
		}
	}
	s.http = &http.Server{
		Handler: s.guard(routes), ConnState: s.track, MaxHeaderBytes: maxHeader, ReadHeaderTimeout: time.Minute,
		ErrorLog: log.New(io.Discard, "", 0), // only the terminal's own goroutine may write to it
	}
	go s.http.Serve(listener)
	return s, nil
}

func (s *site) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.unused.Store(conn, nil)
	} else {
		s.unused.Delete(conn)
	}
}

// close lets answers that are on their way arrive, the one to Exit above all.
func (s *site) close() {
	s.stop()
	// Shutdown would wait for these.
	for conn := range s.unused.Range {
		conn.(net.Conn).Close()
	}
	timeout, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if s.http.Shutdown(timeout) != nil {
		s.http.Close()
	}
}
