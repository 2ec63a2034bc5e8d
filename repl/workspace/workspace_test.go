package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// counter is a toy puzzle: count up to three.
type counter struct {
	seed  string
	count int
	aided bool
}

func (c *counter) Kind() string     { return "counter" }
func (c *counter) AsDealt() bool    { return c.count == 0 }
func (c *counter) ClockWaits() bool { return false }
func (c *counter) Solved() bool     { return c.count == 3 }
func (c *counter) Again() Game      { return &counter{seed: c.seed} }
func (c *counter) Close()           {}

func (c *counter) Apply(move string) (func(), error) {
	if move != "up" {
		return nil, errors.New("no such move")
	}
	c.count++
	return func() { c.count-- }, nil
}

func (c *counter) Reset() func() {
	before := c.count
	c.count = 0
	return func() { c.count = before }
}

func (c *counter) Aids() []string {
	if c.aided {
		return []string{"aid"}
	}
	return nil
}

func (c *counter) Result(saves.Tally) saves.Result {
	return saves.Result{Table: "counter", Seed: c.seed, Puzzle: c.seed}
}

type counterBody struct {
	Seed  string
	Aided bool
}

func (c *counter) Record(saves.Audience) saves.Game {
	record := saves.Game{Body: counterBody{c.seed, c.aided}, Board: []string{strconv.Itoa(c.count)}}
	record.Title = c.seed
	record.Progress = strconv.Itoa(c.count)
	return record
}

func loadCounter(file *saves.File) (Game, saves.Game, error) {
	record, body, err := saves.Decode[counterBody](file)
	return &counter{seed: body.Seed, aided: body.Aided}, record, err
}

// room is a data folder and a wall clock, which several workspaces can share.
type room struct {
	*testing.T
	dir    string
	now    time.Time
	random *rand.Rand
}

func newRoom(t *testing.T) *room {
	return &room{t, t.TempDir(), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), rand.New(rand.NewPCG(1, 2))}
}

func (r *room) wait(seconds time.Duration) { r.now = r.now.Add(seconds * time.Second) }

type player struct {
	*Workspace
	*room
}

func (r *room) enter(name string) player {
	now := func() time.Time { return r.now }
	store := saves.NewStore(saves.SystemDisk{}, r.dir)
	return player{New(Config{
		Store: store, Book: results.NewBook(store.Scores, nil), Load: loadCounter, Player: name,
		Now: now, Stopwatch: now, Random: r.random.Uint64,
	}), r}
}

func (p player) start(seed string, origin Origin) *Session {
	g := p.Start(&counter{seed: seed}, "", origin)
	p.Apply(g, Effect{Origin: origin})
	return g
}

func (p player) up(times int, origin Origin) (row *saves.Result) {
	for range times {
		p.Front().Do("up")
		_, row = p.Apply(p.Front(), Effect{Origin: origin, Played: true, MayWin: true})
	}
	return row
}

func (p player) hint() { p.Apply(p.Front(), Effect{Played: true, Help: saves.Tally{Hints: 1}}) }

func (p player) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p player) show(loaded Loaded, err error) *Session {
	p.Helper()
	p.must(err)
	p.Apply(loaded.Session, Effect{})
	return loaded.Session
}

func (p player) loadNamed(name string) *Session {
	p.Helper()
	entry, err := p.Find(p.Context(), name)
	p.must(err)
	return p.show(p.Load(entry))
}

func (p player) open(file *saves.File) *Session {
	p.Helper()
	s, err := p.Inspect(file)
	p.must(err)
	return p.show(p.Receive(s), nil)
}

func (p player) export() (file *saves.File) {
	p.must(p.Export(p.Context(), []*Session{p.Front()}, func(text []byte, _ func(string) bool) error {
		files, err := saves.ReadGames(bytes.NewReader(text))
		file = files[0]
		return err
	}))
	return file
}

// games describes the player's games as their seeds and counts, in the order of the alphabet.
func (p player) games() string {
	entries, err := p.List(p.Context())
	p.must(err)
	var games []string
	for _, entry := range entries {
		games = append(games, entry.Title+entry.Progress)
	}
	slices.Sort(games)
	return strings.Join(games, " ")
}

func (r *room) check(what string, got, want any) {
	r.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestHistory(t *testing.T) {
	r := newRoom(t)
	puzzle := new(counter)
	h := History{Game: puzzle}
	for _, move := range []string{"up", "up", Restart, "down"} {
		h.Do(move)
	}
	r.check("after a restart", []any{puzzle.count, h.Made(), h.AtStart()}, []any{0, 3, true})
	h.Do(saves.Undo)
	h.Do(saves.Undo)
	h.Do(saves.Redo)
	r.check("after two undos and a redo", []any{puzzle.count, h.Undone()}, []any{2, 1})
	h.Do("up")
	r.check("a move leaves nothing to redo, but the log has it all", []any{h.Undone(), h.Log()}, "[0 [up up restart undo undo redo up]]")
}

func TestTheClockStandsWhenNobodyIsPlaying(t *testing.T) {
	ann := newRoom(t).enter("ann")
	g := ann.start("a", ByHand)
	for _, stage := range []struct {
		name string
		do   func()
		runs bool
	}{
		{"at first", func() {}, true},
		{"held", func() { ann.Clock.Hold(true) }, false},
		{"held again", func() { ann.wait(100); ann.Clock.Hold(true) }, false},
		{"let go", func() { ann.Clock.Hold(false) }, true},
		{"paused", func() { ann.Apply(g, Effect{Becomes: view.Paused}) }, false},
		{"resumed by a move", func() { ann.up(1, ByHand) }, true},
		{"won", func() { ann.up(2, ByHand) }, false},
	} {
		before := g.Tally().Time
		stage.do()
		ann.wait(1)
		want := map[bool]time.Duration{true: time.Second}[stage.runs]
		ann.check(stage.name, []any{g.Tally().Time - before, g.Status().Running}, []any{want, stage.runs})
	}
}

func TestAHandoutStartsClean(t *testing.T) {
	r := newRoom(t)
	teacher := r.enter("teacher")
	teacher.start("a", ByHand).Game.(*counter).aided = true
	teacher.hint()
	r.wait(60)
	teacher.up(2, ByHand)
	begun := teacher.export()
	teacher.up(1, ByHand)
	teacher.Apply(teacher.StartPractice(teacher.Front(), ByHand), Effect{})
	teacher.up(1, ByHand)
	teacher.Front().Do(Restart)
	r.wait(60)
	handout := teacher.export()

	ann := r.enter("ann")
	g := ann.open(handout)
	r.check("the handout", []any{g.Tally(), g.Practice(), g.Log()}, []any{saves.Tally{}, false, []string{}})
	r.check("its win is recorded", ann.up(3, ByHand) != nil, true)

	bo := r.enter("bo")
	r.check("a file with moves is practice", bo.open(begun).Practice(), true)
	r.check("and charges nothing to a fresh deal", bo.start("a", ByHand).Tally(), saves.Tally{})
	bo.open(begun)
	bo.up(1, ByHand)
	r.check("but its answer is remembered", bo.start("a", ByHand).Practice(), true)
}

func TestEightShellsOnOneSaveAreChargedEightHints(t *testing.T) {
	r := newRoom(t)
	first := r.enter("ann")
	name := first.start("a", ByHand).Name()
	first.Close(t.Context())
	var shells []player
	for range 8 {
		shell := r.enter("ann")
		shell.loadNamed(name)
		shells = append(shells, shell)
	}
	for _, shell := range shells {
		shell.hint()
		shell.Close(t.Context())
	}
	r.check("hints", r.enter("ann").loadNamed(name).Tally().Hints, 8)
}

func TestANameThatMovesKeepsTheMomentThatHadIt(t *testing.T) {
	ann := newRoom(t).enter("ann")
	for i, seed := range []string{"a", "b", "c"} {
		ann.start(seed, ByHand)
		ann.up(1, ByHand)
		displaced, err := ann.Snapshot(t.Context(), ann.Front(), "keep")
		ann.must(err)
		ann.check("the earlier one is kept as", displaced.KeptAs, []string{"", "keep-1", "keep-2"}[i])
		ann.up(1, ByHand)
	}
	ann.check("games", ann.games(), "a1 a2 b1 b2 c1 c2")
	ann.check("the first moment", ann.loadNamed("keep-1").Game.Record(saves.ForPlayer).Board, "[1]")
}

func TestADemoKeepsWhatThePlayerDoesInIt(t *testing.T) {
	ann := newRoom(t).enter("ann")
	ann.start("before", ByHand)
	ann.up(1, ByHand)
	endDemo := ann.BeginDemo()
	ann.check("the player's game stands aside", ann.Front() == nil, true)
	shown := ann.start("shown", ByDemo)
	ann.start("own", ByHand)
	ann.check("a win of the player's own is recorded", ann.up(3, ByHand) != nil, true)
	ann.BeginDemoStep()
	ann.check("the demo goes on with its game", ann.Front() == shown, true)
	ann.check("the demo's win is not recorded", ann.up(3, ByDemo) == nil, true)
	ann.start("finished", ByDemo)
	ann.check("a win of the demo's game by the player is recorded", ann.up(3, ByHand) != nil, true)
	ann.start("ignored", ByDemo)
	ann.up(1, ByDemo)
	endDemo()
	ann.check("the game in front", ann.Front().Game.Record(saves.ForPlayer).Title, "own")
	ann.check("games", ann.games(), "before1 finished3 own3")
	ann.check("an answer that the demo showed is remembered", ann.start("shown", ByHand).Practice(), true)
	ann.check("a puzzle that it only began is not", ann.start("ignored", ByHand).Tally(), saves.Tally{})
}

func TestSettingsAndNamesAreKeptForEachPlayer(t *testing.T) {
	r := newRoom(t)
	first, second := r.enter("ann"), r.enter("Ann")
	first.SetSetting("clock", "off")
	second.SetSetting("dark", "on")
	second.SwitchPlayer("Bo")
	r.check("another player's setting", second.Setting("dark"), "")
	first.Close(t.Context())
	second.Close(t.Context())
	later := r.enter("ANN")
	r.check("settings from two shells", later.Setting("clock")+" "+later.Setting("dark"), "off on")
	r.check("players", later.Players(), "[ANN Bo]")
}
