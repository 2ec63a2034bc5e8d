package web

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"crosslide/repl/term"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

func TestGuiOpensABrowserOnlyForAPersonAtThePrompt(t *testing.T) {
	r := newRig(t, noon)
	want(t, "serving before gui", r.server.Serving(), false)
	reply := r.shell.Exec(t.Context(), typist{workspace.ByScript}, "gui")
	r.url = reply.URL
	want(t, "the form of "+r.url, regexp.MustCompile(`^http://127\.0\.0\.1:\d+/[a-z2-7]{26}/$`).MatchString(r.url), true)
	wantIn(t, reply.Message.String(), r.url)
	want(t, "gui from the page", r.send("gui").Error, "")
	want(t, "the address the second time", r.enter("gui").URL, r.url)
	want(t, "what was opened", <-r.opened, r.url)
	want(t, "further browsers", len(r.opened), 0)
	want(t, "serving", r.server.Serving(), true)
	want(t, "another shell has the same key", strings.HasSuffix(served(t).url, r.server.key+"/"), false)
	r.server.Close()
	want(t, "serving after Close", r.server.Serving(), false)
}

func TestTheFirstResponseHoldsTheWholeBoard(t *testing.T) {
	r := served(t, "import classic", "set 2 3 7", "mark 1 1 2 4")
	page := r.get("")
	want(t, "squares", strings.Count(page, `id="square-`), 9)
	wantIn(t, page, "Row 2, column 3: 7 entered", "Row 1, column 1: empty, marked 2 4",
		"Row 2: blank minus blank times 7 makes 21", "Column 1: blank plus blank times blank makes 33")
	r.enter("slide from 1 2 3/4 5 6/7 0 8")
	wantIn(t, r.get(""), "Tile 7, row 3, column 1, in place", `"Tile 8, row 3, column 3"`, "Elapsed Time", "Total Moves")
	r.enter("pause")
	want(t, "tiles while paused", strings.Count(r.everything(), `id="tile-`), 0)
	want(t, "the state after a look at every dialog", r.slide().State, view.Paused)
}

func TestThePadSuitsTheRange(t *testing.T) {
	r := served(t)
	for puzzle, keys := range map[string]string{
		"new 2 -2..2":        "number -2 -1 0 1 2",
		"new 2 9..12 hex":    "number 9 A B C",
		"new 2 0..5 bin":     "number 000 001 010 011 100 101",
		"new 2 0..31 bin":    "digit 1 0",
		"new 2 -500..499":    "digit 1 2 3 4 5 6 7 8 9 0 -",
		"new 2 1..99 base=5": "digit 1 2 3 4 0",
	} {
		found := regexp.MustCompile(`data-(number|digit)="(.*?)"`).FindAllStringSubmatch(r.send(puzzle+" easy").Screen, -1)
		got := found[0][1]
		for _, key := range found {
			got += " " + key[2]
		}
		want(t, puzzle, got, keys)
	}
}

func TestFormsStandForCommands(t *testing.T) {
	r := served(t, "new")
	for form, command := range map[string]string{
		"form=cross/new&shape=crossword&size=5&size2=&range=&range2=&grade=easy&within=within%3D0..20&modulus=&base=":       "new crossword 5 easy within=0..20",
		"form=cross/new&size=3&size2=2&range=-4&range2=9&bank=bank&choice+of+signs=%2B&choice+of+signs=-&modulus=17&seed=a": "new 3x2 -4..9 bank ops=+- mod=17 seed=a",
		"form=cross/classic&size=5&check=check":                  "import classic check",
		"form=slide/new&across=3&down=3&goal=spiral":             "slide new 3x3 numeric goal=spiral",
		"form=slide/new&across=3&down=2&picture=&seed=":          "slide new 3x2 numeric",
		"form=slide/new&across=3&down=3&picture=sunset&seed=+b+": "slide new 3x3 picture sunset seed=b",
		"form=save&name=a%3B+quit":                               `save "a; quit"`,
		"form=player&name=%23one":                                `player "#one"`,
	} {
		query, err := url.ParseQuery(form)
		r.must(err)
		r.enter("cross")
		want(t, "the error of "+form, r.post(query, nil).Error, "")
		want(t, form, r.takeClicks(), []string{command})
	}
	for form, refusal := range map[string]string{
		"choice+of+signs=!": "“Signs” needs a sign that goes between two numbers, such as + or &",
		"range=3":           "“Numbers to use” needs both a lowest and a highest number",
		"size=3&range=1&range2=5&distinct=distinct": "“No number twice” needs 9 numbers to fill 3x3, and 1 to 5 has only 5",
	} {
		query, err := url.ParseQuery("form=cross/new&" + form)
		r.must(err)
		want(t, form, r.post(query, nil).Error, refusal)
	}
	want(t, "an unknown form", r.post(url.Values{"form": {"x"}}, nil).Error, `There is no form called "x"`)
	want(t, "an unknown dialog", r.post(url.Values{"dialog": {"x"}}, nil).Error, `There is no dialog called "x"`)
}

func TestSuggestedNamesAreNew(t *testing.T) {
	want(t, "names", unusedNames([]string{"LYNX", "lynx-2", "Heron-2"}, "Lynx", "Heron"), []string{"Lynx-3", "Heron"})
}

func TestAnUploadedPictureIsPlayedAndServed(t *testing.T) {
	r := served(t)
	// A file may be called like a built-in picture.
	form := url.Values{"form": {"slide/new"}, "across": {"3"}, "down": {"2"}, "file": {"sunset"}}
	screen := r.post(form, bytes.NewReader(smallPNG())).Screen
	own := r.slide().Picture
	want(t, "it is the player's own", own.Data() != nil, true)
	wantIn(t, screen, "pictures/"+own.ID()+"/3x2")
	want(t, "the image", r.get("pictures/"+own.ID()+"/3x2") == string(own.JPEG(3, 2)), true)
	for _, path := range []string{"pictures/unknown/3x2", "pictures/sunset/11x2", "pictures/sunset/large", "assets/unknown.js"} {
		response, _ := r.request(http.MethodGet, path, nil)
		want(t, path, response.StatusCode, http.StatusNotFound)
	}
	wantIn(t, r.post(form, strings.NewReader("no picture")).Error, "Cannot read sunset")
	wantIn(t, r.send("mode picture ./another.png").Error, errNoFiles.Error())
	want(t, "the game after both", r.slide().Picture, own)
}

func TestNewsReachesEveryTabButTheOneThatMadeIt(t *testing.T) {
	r := served(t, "import classic")
	r.get("news?tab=a")
	seen := r.post(url.Values{"line": {"set 1 1 2"}, "tab": {"a"}}, nil).Version
	status := func(query string, after int) int {
		response, _ := r.request(http.MethodGet, fmt.Sprintf("news?%s&after=%d", query, after), nil)
		return response.StatusCode
	}
	want(t, "its own tab", status("tab=a", seen-1), http.StatusNoContent)
	want(t, "another tab", status("tab=b", seen-1), http.StatusOK)
	want(t, "a tab that has seen it", status("tab=b", seen), http.StatusNoContent)

	var tabs sync.WaitGroup
	for range maxWaiting {
		tabs.Go(func() {
			wantIn(t, r.decode(r.get(fmt.Sprint("news?wait&tab=a&after=", seen))).Screen, "Row 2, column 3: 7 entered")
		})
	}
	eventually(t, "all wait", func() bool { return len(r.server.waiting) == maxWaiting })
	want(t, "a tab too many", status("wait", seen), http.StatusNoContent)
	r.enter("set 2 3 7")
	tabs.Wait()
}

func TestTheLastMessageStaysUntilTheGameMovesOn(t *testing.T) {
	r := served(t)
	want(t, "advice on typing", strings.Contains(r.send("import classic").Screen, "set ROW"), false)
	r.enter("hint 2 3", "help", "scores", "games")
	wantIn(t, r.send("set 9 9 9").Screen, "Row 2, column 3 is 7.", "hinted lit")
	wantIn(t, r.send("save keep").Screen, "<p>Saved as keep.</p></div>", "Row 2, column 3: 7 hinted")
	wantIn(t, r.send("player bo").Screen, "bo is playing.", `id="welcome"`)
}

func TestThePageSaysWhenTheGameIsNotBeingSaved(t *testing.T) {
	r := served(t)
	r.must(os.Remove(r.dir))
	r.must(os.WriteFile(r.dir, nil, 0o600))
	wantIn(t, r.send("import classic", "set 1 1 2").Screen, "The game is not being saved", "Row 1, column 1: 2 entered")
}

func TestACommandOutlivesItsRequestUntilCancelled(t *testing.T) {
	r := newRig(t, noon)
	r.addPonder()
	r.serve()
	tab, closeTab := context.WithCancel(t.Context())
	request, err := http.NewRequestWithContext(tab, http.MethodPost, r.url+"command?line=ponder", nil)
	r.must(err)
	request.Header.Set("Origin", "http://"+request.Host)
	var sender sync.WaitGroup
	sender.Go(func() { http.DefaultClient.Do(request) })
	const pondering = `{"note":"Pondering","fraction":0.25}` + "\n"
	eventually(t, "progress", func() bool { return r.get("progress") == pondering })
	closeTab()
	sender.Wait()
	want(t, "progress once the tab has closed", r.get("progress"), pondering)
	r.request(http.MethodPost, "cancel", nil)
	want(t, "the next command", r.send("about").Error, "")
}

func TestAScriptServesThePageUntilExit(t *testing.T) {
	r := newRig(t, noon)
	var out bytes.Buffer
	terminal := term.New(r.shell, term.Options{In: strings.NewReader(""), Out: &out, Err: io.Discard, Color: "never", Serving: r.server.Serving})
	status := make(chan int)
	go func() {
		ended := terminal.Run([]term.Script{{Name: "-c", Text: strings.NewReader("import classic; gui")}})
		r.server.Close()
		status <- ended
	}()
	eventually(t, "serving", r.server.Serving)
	site := r.server
	r.url = site.url
	seen := r.send("set 2 3 7").Version
	var other sync.WaitGroup
	other.Go(func() {
		want(t, "what a waiting tab hears", r.decode(r.get(fmt.Sprint("news?wait&after=", seen+1))).Gone, true)
	})
	eventually(t, "the other tab waits", func() bool { return len(site.waiting) == 1 })
	want(t, "the answer to Exit", r.send("quit"), update{Gone: true})
	other.Wait()
	want(t, "exit status", <-status, 0)
	wantIn(t, out.String(), r.url, "page> set 2 3 7", "page> quit")
	want(t, "browsers opened", len(r.opened), 0)
}

// It is meant for the race detector too.
func TestTypingAndClickingAtOnce(t *testing.T) {
	const rounds = 60
	r := newRig(t, noon)
	keyboard, keys := io.Pipe()
	terminal := term.New(r.shell, term.Options{In: keyboard, Out: io.Discard, Err: io.Discard, Color: "never"})
	r.serve("import classic")
	var players sync.WaitGroup
	players.Go(func() { want(t, "exit status", terminal.Run(nil), 0) })
	var others sync.WaitGroup
	for _, play := range []func(){
		func() { fmt.Fprintln(keys, "mark 1 1 2") },
		func() { want(t, "a click's error", r.send("mark 2 2 3").Error, "") },
		func() { want(t, "a click's error", r.send("mark 3 3 4").Error, "") },
		func() { r.get(""); r.get("news?after=0"); r.get("progress") },
	} {
		others.Go(func() {
			for range rounds {
				play()
			}
		})
	}
	others.Wait()
	eventually(t, "every move is made", func() bool { return r.cross().Moves == 3*rounds })
	keys.Close()
	players.Wait()
}

func TestAnErrorOnThePageNamesNoCommand(t *testing.T) {
	r := served(t, "import classic")
	want(t, "a way out that needs no typing", r.send("set 1 1 12").Error, "12 is out of range; this puzzle takes 1 to 9")
	r.enter("set 1 1 2")
	want(t, "one that only starts like a command", r.send("mark 1 1 3").Error, "Row 1, column 1 holds 2; clear it before you mark it")
	r.enter("end")
	want(t, "one that does", r.send("hint").Error, "This game is over (ended)")
}
