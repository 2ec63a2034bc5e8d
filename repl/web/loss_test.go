package web

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/saves"
)

func TestAClickActsOnlyOnWhatWasDrawnForIt(t *testing.T) {
	b := served(t, "player Ben", "import classic", "save snapshot", "player Ann", "import classic", "save snapshot").browse()
	// The tab hears no news, as when the click comes in the instant before it.
	evaluate[bool](b, `{
		const realFetch = fetch;
		window.fetch = (address, ...rest) => (address.startsWith("news") ? new Promise(() => {}) : realFetch(address, ...rest));
		true
	}`)
	b.enter("set 1 1 2")
	b.waitFor("#square-1-1.entered")
	b.enter("new 2 easy")
	b.click("[data-send=hint]")
	want(t, "hints in the game that took its place", b.cross().Hints, 0)
	wantIn(t, b.text("#toast"), "has changed")

	b.menu("File", "Open")
	b.enter("player Ben")
	b.click(`summary[aria-label="Delete snapshot…"]`, "details[open] .danger")
	want(t, "Ann's dialog is open", b.has("#dialog[open]"), false)
	wantIn(t, b.text("#toast"), "has changed")
	b.enter("load snapshot", "player Ann", "load snapshot")
}

func TestAWarningStaysInEveryTabUntilSavingWorks(t *testing.T) {
	r := served(t)
	first := r.browse()
	r.must(os.Remove(r.dir))
	r.must(os.WriteFile(r.dir, nil, 0o600))
	r.enter("import classic", "set 1 1 2")
	first.waitFor("#unsaved")
	second := r.browse()
	second.click(`[data-number="1"]`)
	first.waitFor("body:has(#unsaved) #square-1-2.entered")
	asksToStay := `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	want(t, "closing a tab asks first", evaluate[bool](second, "%s", asksToStay), true)
	r.takeClicks()
	second.menu("File", "Exit")
	wantIn(t, second.text("#dialog[open]"), "1 game could not be saved")
	want(t, "commands", r.takeClicks(), nil)
	want(t, "Exit offers the unsaved game as a download", second.has("#dialog [data-submit=save-file]"), true)
	second.clickText("#dialog button", "Stay")

	second.menu("File", "Another like this")
	second.menu("File", "Exit")
	wantIn(t, second.text("#dialog[open]"), "To download one that is not on the screen, stay")
	want(t, "Exit offers another game in its place", second.has("#dialog [data-submit=save-file]"), false)
	second.clickText("#dialog button", "Stay")

	r.must(os.Remove(r.dir))
	second.clickText("#unsaved button", "Try again")
	first.waitFor("#warnings:empty")
	want(t, "closing a tab still asks", evaluate[bool](second, "%s", asksToStay), false)
}

func TestClosingTheLastTabStopsTheClockUntilThePlayerIsBack(t *testing.T) {
	r := newRig(t, time.Now).serve("import classic")
	running := func() bool { return statusOf(r.board()).Running }
	b := r.browse()
	want(t, "the clock on the page runs", b.has("#clock[data-running]"), true)
	r.get("news?tab=another")
	b.do(chromedp.Navigate("about:blank"))
	eventually(t, "one tab is left", func() bool { return r.openTabs() == 1 })
	want(t, "it runs with a tab left", running(), true)
	r.request(http.MethodPost, "leave?tab=another", nil)
	r.get("news?tab=another") // It was overtaken by the tab's farewell.
	want(t, "it runs with none", running(), false)
	r.enter("show")
	want(t, "it runs once the player is back at the prompt", running(), true)
	r.get("news?tab=projector")
	r.enter("1 1 2")
	r.request(http.MethodPost, "leave?tab=projector", nil)
	want(t, "it runs if the tab that closes was only looked at", running(), true)
}

func (r *rig) openTabs() int {
	presence := &r.server.presence
	presence.mutex.Lock()
	defer presence.mutex.Unlock()
	return len(presence.tabs)
}

// slowToShow is a game whose board takes a search that ends only when it is cancelled, as flags can.
type slowToShow struct {
	repl.Game
	searches *atomic.Int32
}

func (g slowToShow) Show(c *repl.Call, status view.Status, tally saves.Tally) view.Board {
	g.searches.Add(1)
	<-c.Context.Done()
	return g.Game.Show(c, status, tally)
}

func TestCancelStopsASearchAndDrawingRunsNone(t *testing.T) {
	r := newRig(t, noon)
	var searches atomic.Int32
	r.shell.Add(&repl.Verb{Name: "slow", Run: func(c *repl.Call) error {
		game, open := repl.Peek[repl.Game](c)
		if !open {
			return errors.New("no game is open")
		}
		c.Start(slowToShow{game.Again().(repl.Game), &searches})
		return nil
	}})
	r.serve("import classic")
	var click sync.WaitGroup
	click.Go(func() { wantIn(t, r.send("slow").Screen, `id="square-1-1"`) })
	eventually(t, "the search begins", func() bool { return searches.Load() == 1 })
	r.request(http.MethodPost, "cancel", nil)
	click.Wait()
	wantIn(t, r.everything()+r.send("save keep").Screen+r.get("news"), "Saved as keep.")
	want(t, "searches", searches.Load(), 1)
}

func TestARequestForAnEarlierGameIsRefused(t *testing.T) {
	r := served(t, "import classic")
	serial := strconv.Itoa(statusOf(r.board()).Serial)
	move := url.Values{"line": {"set 1 1 2"}, "player": {"ada"}, "serial": {serial}}
	want(t, "while it is in front", r.post(move, nil).Error, "")
	r.enter("slide new")
	want(t, "once it is not", r.post(move, nil).Error, view.Capital(repl.ErrStale.Error()))
}

func TestACancelledCheckDoesNotPassForARightEntry(t *testing.T) {
	r := served(t, "import classic", "check on", "set 1 1 2")
	r.shell.Add(&repl.Verb{Name: "interrupted", Run: func(c *repl.Call) error {
		r.shell.Interrupt()
		c.ShowFrontAsItIs()
		return nil
	}})
	wantIn(t, r.send("interrupted").Screen, "The check was cancelled")
}
