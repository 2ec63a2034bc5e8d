package web

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosslide/cross/typed"
	"crosslide/repl/interp"
	"crosslide/repl/term"
	"crosslide/repl/view"
)

func TestOnlyThePageItselfIsAnswered(t *testing.T) {
	r := served(t, "import classic")
	site := r.server
	origin := func(value string) func(*http.Request) {
		return func(q *http.Request) { q.Header.Set("Origin", value) }
	}
	key := func(value string) func(*http.Request) {
		return func(q *http.Request) { q.URL.Path = strings.Replace(q.URL.Path, site.key, value, 1) }
	}
	changes := map[string]func(*http.Request){
		"no key": key(""), "part of the key": key(site.key[1:]), "a longer key": key(site.key + "a"),
		"another origin": origin("http://other.test"), "another port": origin("http://127.0.0.1"), "a hidden origin": origin("null"),
		"another host": func(q *http.Request) {
			q.Host = "other.test:" + site.port
			q.Header.Set("Origin", "http://"+q.Host)
		},
	}
	for _, route := range []string{"GET ", "GET news", "GET progress", "GET assets/main.js", "GET pictures/sunset/2x2", "POST cancel", "POST command?line=undo"} {
		method, path, _ := strings.Cut(route, " ")
		for what, change := range changes {
			response, _ := r.request(method, path, nil, change)
			want(t, route+" with "+what, response.StatusCode, http.StatusForbidden)
		}
		want(t, "commands run", r.takeClicks(), nil)
		response, _ := r.request(method, path, nil)
		want(t, route+" succeeds", response.StatusCode/100, 2)
		want(t, "its referrer policy", response.Header.Get("Referrer-Policy"), "no-referrer")
		wantIn(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';", "frame-ancestors 'none'")
	}
	response, _ := r.request(http.MethodPost, "command?line=undo", nil, func(q *http.Request) { q.Header.Del("Origin") })
	want(t, "a command with no origin", response.StatusCode, http.StatusForbidden)
	response, _ = r.request(http.MethodGet, "command?line=undo", nil)
	want(t, "a command by GET", response.StatusCode, http.StatusMethodNotAllowed)
}

func TestRequestSizesAreLimited(t *testing.T) {
	r := served(t)
	longest := "about #" + strings.Repeat("%", interp.MaxLine-len("about #"))
	want(t, "the longest line", r.send(longest).Error, "")
	want(t, "a longer one", r.send(longest+"%").Error, view.Capital(interp.ErrLongLine.Error()))
	response, _ := r.request(http.MethodPost, "command?line="+strings.Repeat("a", maxHeader+8192), nil)
	want(t, "a long request", response.StatusCode, http.StatusRequestHeaderFieldsTooLarge)

	form, padded := url.Values{"form": {"slide/mode"}, "file": {"a.png"}}, make([]byte, maxUploadMiB<<20+1)
	copy(padded, smallPNG())
	want(t, "the largest picture", r.post(form, bytes.NewReader(padded[:maxUploadMiB<<20-1024])).Error, "")
	want(t, "a larger one", r.post(form, bytes.NewReader(padded)).Error, "The page takes at most 64 MiB at a time; choose something smaller")
}

// Every verb is given the names of files outside the data folder, first while they are missing and
// then while they exist. Nothing may be written there, and the answers may not differ.
func TestNoVerbReachesAFileOutsideTheDataFolder(t *testing.T) {
	outside := t.TempDir()
	t.Chdir(outside)
	t.Setenv("HOME", outside)
	names := []string{"puzzle.txt", "game.yaml", "photo.png", "lesson.txt", "fresh.pdf"}
	tryEveryVerb := func() (answers []string) {
		r := newRig(t, noon)
		term.New(r.shell, term.Options{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard})
		r.serve()
		_, verbs := r.shell.Complete(typist{}, "")
		wantIn(t, fmt.Sprint(verbs), "demo", "export", "import", "load", "save", "source", "worksheet")
		fromData, err := filepath.Rel(r.dir, outside)
		r.must(err)
		for _, verb := range append(verbs, "mode picture", "slide new picture") {
			r.enter("player ada", "import classic")
			for _, name := range names {
				for _, path := range []string{name, "~/" + name, filepath.Join(outside, name), filepath.Join(fromData, name)} {
					for _, line := range []string{verb + " " + interp.Quote(path), verb + " " + interp.Quote(path) + " replace"} {
						reply := r.shell.Exec(t.Context(), &caller{}, line)
						answers = append(answers, fmt.Sprintln(line, reply.Err, reply.Message))
					}
				}
			}
			r.shell.Save()
		}
		return answers
	}
	whileMissing := tryEveryVerb()
	want(t, "files made", contents(t, outside), map[string]string{})

	for name, content := range map[string][]byte{"puzzle.txt": []byte(typed.Classic), "photo.png": smallPNG(), "lesson.txt": []byte("about")} {
		want(t, "writing "+name, os.WriteFile(name, content, 0o600), nil)
	}
	served(t, "import puzzle.txt", "save game.yaml", "load game.yaml", "mode picture photo.png") // typed, they all work
	before := contents(t, outside)
	for i, answer := range tryEveryVerb() {
		want(t, "the answer while the file exists", answer, whileMissing[i])
	}
	want(t, "the files afterwards", contents(t, outside), before)
}

func contents(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if path != "." {
			content, _ := os.ReadFile(filepath.Join(dir, path)) // a folder has none
			found[path] = string(content)
		}
		return err
	})
	want(t, "listing "+dir, err, nil)
	return found
}

func TestNamesAndMessagesStayText(t *testing.T) {
	const name = `<q>"'&`
	r := served(t, "player "+interp.Quote(name), "slide new 2 "+interp.Quote("seed="+name), "save "+interp.Quote(name))
	for r.slide().State == view.Playing {
		r.enter("hint")
	}
	want(t, "the upload", r.post(url.Values{"form": {"slide/mode"}, "file": {name}}, bytes.NewReader(smallPNG())).Error, "")
	r.enter("save " + interp.Quote(name))
	shown := r.everything()
	wantIn(t, shown, ">&lt;q&gt;&#34;&#39;&amp;</bdi></td>", "Sliding puzzle 2x2, &lt;q&gt;")
	want(t, "raw names", strings.Count(shown, "<q>"), 0)
}

func TestAnUnfinishedPuzzlesSolutionIsNeverSent(t *testing.T) {
	r := served(t, "new 4 7001..7999 ops=+- easy check seed=a")
	board, answer := r.cross(), r.answer()
	open := fmt.Sprint(board.Squares, board.Lines, board.Range)
	secrets := slices.DeleteFunc(answer, func(n int) bool { return strings.Contains(open, strconv.Itoa(n)) })
	want(t, "there are secrets", len(secrets) > 0, true)
	told := func(shown string) (numbers []int) {
		for _, n := range secrets {
			if regexp.MustCompile(fmt.Sprintf(`\b%d\b`, n)).MatchString(shown) {
				numbers = append(numbers, n)
			}
		}
		return numbers
	}
	for _, line := range []string{"show", "check", "export", "save keep", "load keep", "pause", "resume", "end"} {
		want(t, "numbers told after "+line, told(r.send(line).Screen+r.everything()), nil)
	}
	want(t, "numbers told after solve", told(r.send("solve").Screen), secrets)
}
