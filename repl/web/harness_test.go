package web

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"crosslide/cross/generate"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/slidegame"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// typist stands in for the terminal.
type typist struct{ origin workspace.Origin }

func (t typist) Origin() workspace.Origin              { return t.origin }
func (typist) TypedAhead() string                      { return "" }
func (typist) Progress(string, float64)                {}
func (typist) Ask(_, _ string) (string, error)         { return "", repl.ErrCannotAsk }
func (typist) Path(name string) (string, error)        { return name, nil }
func (typist) Open(name string) (io.ReadCloser, error) { return os.Open(name) }

// rig is a shell with its page.
type rig struct {
	testing.TB
	dir    string
	shell  *repl.Shell
	server *Server
	url    string
	opened chan string
	faults chan string // what the server has reported

	mutex  sync.Mutex
	clicks []string // the commands that came from the page
}

// newRig returns a shell whose page is not yet served.
func newRig(t testing.TB, now func() time.Time) *rig { return rigIn(t, t.TempDir(), now) }

func rigIn(t testing.TB, dir string, now func() time.Time) *rig {
	r := &rig{TB: t, dir: dir, opened: make(chan string, 10), faults: make(chan string, 100)}
	var random uint64
	r.shell = verbs.AddTo(repl.New(repl.Config{
		Dir: r.dir, Player: "ada", Login: "student", Version: "1.0", Now: now,
		Random: func() uint64 { random += 0x9e3779b97f4a7c15; return random },
		Kinds:  []*repl.Kind{crossgame.Kind(), slidegame.Kind(t.TempDir())},
	}))
	r.server = New(r.shell, func(url string) error { r.opened <- url; return nil })
	r.server.Report = func(fault string) { r.faults <- fault }
	r.shell.Watch(func(from repl.Caller, reply *view.Reply) {
		if _, fromPage := from.(*caller); fromPage {
			r.mutex.Lock()
			defer r.mutex.Unlock()
			r.clicks = append(r.clicks, reply.Command)
		}
	})
	t.Cleanup(func() {
		r.shell.Close()
		if server := r.server.http.Load(); server != nil {
			server.Close() // Close would wait a moment for the browser's spare connections.
		}
		r.server.Close()
		for len(r.faults) > 0 {
			t.Errorf("the server reports: %s", <-r.faults)
		}
	})
	return r
}

func noon() time.Time { return time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC) }

// ticking returns a clock that gains a second at each reading, so that a test's quick clicks rank as a person's.
func ticking() func() time.Time {
	var readings atomic.Int64
	return func() time.Time { return noon().Add(time.Duration(readings.Add(1)) * time.Second) }
}

// served returns a rig, with a clock that stands still, after these typed commands and gui.
func served(t testing.TB, commands ...string) *rig { return newRig(t, noon).serve(commands...) }

func (r *rig) serve(commands ...string) *rig {
	r.Helper()
	r.url = r.enter(append(commands, "gui")...).URL
	return r
}

// enter types commands, which must succeed, and returns the last reply.
func (r *rig) enter(commands ...string) (reply *view.Reply) {
	r.Helper()
	for _, command := range commands {
		reply = r.shell.Exec(context.Background(), typist{}, command)
		if reply.Err != nil {
			r.Fatalf("%s: %v", command, reply.Err)
		}
	}
	return reply
}

// board returns the game in front, and is no command.
func (r *rig) board() *view.Reply {
	board, _ := r.shell.Screen(context.Background(), typist{})
	return board
}

// takeClicks returns the commands that the page has sent since it was last called.
func (r *rig) takeClicks() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	clicks := r.clicks
	r.clicks = nil
	return clicks
}

// answer works out the solution of the puzzle in front from the line that rebuilds it.
func (r *rig) answer() []int {
	r.Helper()
	o, err := options.Parse(strings.Fields(r.cross().Rebuild)[1:])
	r.must(err)
	made, err := generate.Puzzle(context.Background(), o, nil)
	r.must(err)
	return made.Solution
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// request sends what the page would, after any changes, and returns the answer with its body.
func (r *rig) request(method, path string, body io.Reader, changes ...func(*http.Request)) (*http.Response, string) {
	r.Helper()
	request, err := http.NewRequest(method, r.url+path, body)
	r.must(err)
	if method == http.MethodPost {
		request.Header.Set("Origin", "http://"+request.Host)
	}
	for _, change := range changes {
		change(request)
	}
	response, err := http.DefaultClient.Do(request)
	r.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r.must(err)
	return response, string(text)
}

func (r *rig) get(path string) string {
	r.Helper()
	_, body := r.request(http.MethodGet, path, nil)
	return body
}

func (r *rig) decode(body string) (answer update) {
	r.Helper()
	r.must(json.Unmarshal([]byte(body), &answer))
	return answer
}

func (r *rig) post(query url.Values, upload io.Reader) update {
	r.Helper()
	var files bytes.Buffer
	parts := multipart.NewWriter(&files)
	if upload != nil {
		part, _ := parts.CreateFormFile("file", query.Get("file"))
		io.Copy(part, upload)
	}
	parts.Close()
	_, body := r.request(http.MethodPost, "command?"+query.Encode(), &files, func(q *http.Request) {
		q.Header.Set("Content-Type", parts.FormDataContentType())
	})
	return r.decode(body)
}

func (r *rig) send(lines ...string) update {
	r.Helper()
	return r.post(url.Values{"line": lines}, nil)
}

// dialogLines gives each dialog the command that its button sends with it.
var dialogLines = map[string][]string{
	"cross/new": nil, "cross/base": nil, "cross/flags": nil, "cross/decimal": nil, "cross/import": nil, "cross/worksheet": nil, "cross/homework": nil, "slide/from": nil,
	"cross/programmer": nil, "slide/new": nil, "slide/pictures": nil, "player": nil, "end": nil, "help": nil,
	"open": {"games"}, "save": {"games"}, "scores": {"scores"}, "about": {"about"}, "stats": {"stats"}, "collect": nil, "exit": nil, "daily": nil,
}

// everything returns all that the page can be shown without a move.
func (r *rig) everything() string {
	r.Helper()
	shown := []string{r.get(""), r.get("progress")}
	for name, lines := range dialogLines {
		answer := r.post(url.Values{"dialog": {name}, "line": lines}, nil)
		want(r, "the error of dialog "+name, answer.Error, "")
		shown = append(shown, answer.Screen, answer.Style, answer.Dialog)
	}
	return strings.Join(shown, "\n")
}

// addPonder adds a verb that works until it is cancelled.
func (r *rig) addPonder() {
	r.shell.Add(&repl.Verb{Name: "ponder", Run: func(c *repl.Call) error {
		c.Caller.Progress("pondering", 0.25)
		<-c.Context.Done()
		return c.Context.Err()
	}})
}

func smallPNG() []byte {
	picture := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range picture.Pix {
		picture.Pix[i] = byte(i / 16)
	}
	var file bytes.Buffer
	png.Encode(&file, picture)
	return file.Bytes()
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, wanted)
	}
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	at := slices.IndexFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
	if at >= 0 {
		t.Errorf("%q is not in %s", parts[at], text)
	}
}

// eventually waits for something that happens in the background.
func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(3 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened: %s", what)
		}
	}
}

func (r *rig) cross() *crossboard.Board { return r.board().Board.(*crossboard.Board) }
func (r *rig) slide() *slideboard.Board { return r.board().Board.(*slideboard.Board) }

func statusOf(reply *view.Reply) view.Status { return reply.Board.Summarize().Status }
