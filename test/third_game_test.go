package test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"crosslide/repl"
	"crosslide/repl/program"
	"crosslide/repl/term"
	"crosslide/repl/term/text"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
	"crosslide/repl/web"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// lamps is a third game, which no package of the program knows. It is won when all three lamps are lit.
type lamps struct {
	repl.NoExtras
	lit [3]bool
}

func lampsKind() *repl.Kind {
	start := func(c *repl.Call) error {
		c.Start(&lamps{})
		return nil
	}
	flip := func(c *repl.Call) error {
		if _, open := repl.Front[*lamps](c); !open {
			return errors.New("lamps starts a game")
		}
		return c.Move(c.Args[0])
	}
	return &repl.Kind{
		Name: "lamps", Title: "the lamps", Group: "The lamps", Begin: "lamps",
		Verbs: []*repl.Verb{{Name: "lamps", Run: start}, {Name: "flip", MinArgs: 1, MaxArgs: 1, Run: flip}},
		Load: func(file *saves.File) (repl.Game, saves.Game, error) {
			record, _, err := saves.Decode[struct{}](file)
			return &lamps{}, record, err
		},
	}
}

func (g *lamps) Apply(move string) (undo func(), err error) {
	lamp, err := strconv.Atoi(move)
	if err != nil || lamp < 1 || lamp > len(g.lit) {
		return nil, errors.New("the lamps are 1, 2 and 3")
	}
	flip := func() { g.lit[lamp-1] = !g.lit[lamp-1] }
	flip()
	return flip, nil
}

func (g *lamps) Reset() (undo func()) {
	before := *g
	*g = lamps{}
	return func() { *g = before }
}

func (g *lamps) row() (row string) {
	for _, lit := range g.lit {
		row += map[bool]string{true: "[*]", false: "[ ]"}[lit]
	}
	return row
}

func (g *lamps) Kind() string                          { return "lamps" }
func (g *lamps) Describe(move string) string           { return "flip " + move }
func (g *lamps) Solved() bool                          { return g.lit == [3]bool{true, true, true} }
func (g *lamps) AsDealt() bool                         { return g.lit == [3]bool{} }
func (g *lamps) Again() workspace.Game                 { return &lamps{} }
func (g *lamps) Celebrate(c *repl.Call, _ saves.Tally) { c.Say("All are lit!") }
func (g *lamps) Result(saves.Tally) saves.Result       { return saves.Result{} }

func (g *lamps) Record(saves.Audience) saves.Game {
	return saves.Game{Header: saves.Header{Title: "Three lamps"}, Board: []string{g.row()}, Body: struct{}{}}
}

func (g *lamps) Show(_ *repl.Call, status view.Status, _ saves.Tally) view.Board {
	return lampsBoard{view.Summary{Status: status, Kind: "lamps", Title: "Three lamps"}, g.row()}
}

type lampsBoard struct {
	view.Summary
	row string
}

func (b lampsBoard) JSON() any { return map[string]any{"row": b.row, "state": b.State} }

func (b lampsBoard) Draw(p *text.Pen) {
	b.DrawTitle(p)
	p.Line(text.Normal, b.row)
}

// shellWithLamps adds the third game to the program's own two.
func shellWithLamps(t *testing.T, dir string) *repl.Shell {
	all := append(program.Kinds(program.World{CacheDir: t.TempDir()}), lampsKind())
	shell := verbs.AddTo(repl.New(repl.Config{Dir: dir, Player: "ada", Now: time.Now, Random: rand.Uint64, Kinds: all}))
	t.Cleanup(func() { shell.Close() })
	return shell
}

func typeAt(t *testing.T, shell *repl.Shell, asJSON bool, lines string) string {
	var out strings.Builder
	terminal := term.New(shell, term.Options{In: strings.NewReader(lines), Out: &out, Err: &out, JSON: asJSON, Color: "never"})
	want(t, "exit status", terminal.Run(nil), 0)
	return out.String()
}

func TestAThirdGameIsPlayedInTextAndSavedAndWonInJSON(t *testing.T) {
	dir := t.TempDir()
	wantIn(t, typeAt(t, shellWithLamps(t, dir), false, "lamps\nflip 1\nflip 3\nundo\n"),
		"Three lamps\n[*][ ][*]\n", "[*][ ][ ]\nUndone: flip 3.")
	wantIn(t, typeAt(t, shellWithLamps(t, dir), true, "load\nredo\nflip 2\n"),
		`"lamps":{"row":"[*][ ][*]","state":"playing"}`, `"lamps":{"row":"[*][*][*]","state":"solved"}`, "All are lit!")
}

func TestAThirdGameIsPlayedOnThePage(t *testing.T) {
	shell := shellWithLamps(t, t.TempDir())
	opened := make(chan string, 1)
	page := web.New(shell, func(address string) error { opened <- address; return nil })
	defer page.Close()
	want(t, "the error of gui", shell.Exec(t.Context(), personAtPrompt{}, "gui").Err, nil)
	address := <-opened
	send := func(line string) string {
		request, _ := http.NewRequest(http.MethodPost, address+"command?line="+url.QueryEscape(line), nil)
		request.Header.Set("Origin", "http://"+request.Host)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		var answer struct{ Screen, Error string }
		want(t, "decoding the answer", json.NewDecoder(response.Body).Decode(&answer), nil)
		want(t, "the error of "+line, answer.Error, "")
		return answer.Screen
	}
	wantIn(t, send("player ada"), "<h2>The lamps</h2>", `data-send="lamps" aria-label="Play the lamps"`)
	wantIn(t, send("lamps"), "<h1>Three lamps</h1>", "[ ][ ][ ]", `<input type="text" name="line"`)
	wantIn(t, send("flip 1"), "[*][ ][ ]")
	send("flip 2")
	wantIn(t, send("flip 3"), "[*][*][*]", "Solved!", "All are lit!")
}

// personAtPrompt is enough of a repl.Caller to type gui.
type personAtPrompt struct{ repl.Caller }

func (personAtPrompt) Origin() workspace.Origin { return workspace.ByHand }
func (personAtPrompt) TypedAhead() string       { return "" }

func TestAGameCannotTakeANameThatIsInUse(t *testing.T) {
	for expected, change := range map[string]func(*repl.Kind){
		`two verbs are called "clear"`: func(k *repl.Kind) { k.Verbs[1].Name = "clear" },
		`two games are called "slide"`: func(k *repl.Kind) { k.Name = "slide" },
	} {
		func() {
			defer func() { want(t, "the panic", recover(), any(expected)) }()
			third := lampsKind()
			change(third)
			repl.New(repl.Config{Kinds: append(program.Kinds(program.World{}), third)})
		}()
	}
}
