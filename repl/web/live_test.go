package web

import (
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
)

// hold keeps the shell busy, as a long typed command would, until release is called.
func (r *rig) hold() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	go r.shell.Exec(r.Context(), holder{held: held, released: released}, "import held")
	<-held
	return func() { close(released) }
}

// holder stalls when a command asks it for a file.
type holder struct {
	typist
	held, released chan struct{}
}

func (h holder) Open(string) (io.ReadCloser, error) {
	close(h.held)
	<-h.released
	return nil, repl.ErrCancelled
}

func TestFastClicksAreNeitherLostNorReordered(t *testing.T) {
	b := served(t, "slide from 0 1 2/4 5 3/7 8 6").browse()
	var clicks []chromedp.Action[chromedp.Void]
	var sent []string
	b.enter("import classic")
	b.waitFor("#cross")
	for n := range 45 {
		key := n%9 + 1
		clicks, sent = append(clicks, chromedp.MouseClickXY(b.locate(fmt.Sprintf(`[data-number="%d"]`, key), ""))), append(sent, fmt.Sprint("set 1 1 ", key))
	}
	b.do(clicks...)
	b.settle()
	want(t, "with the mouse", b.takeClicks(), sent)

	b.enter("slide")
	b.waitFor("#slide")
	evaluate[bool](b, `for (let i = 0; i < 120; i++) document.getElementById("tile-" + [1, 5, 4][i %% 3]).click(); true`)
	b.settle()
	want(t, "all in one instant", b.takeClicks(), slices.Repeat([]string{"slide 1", "slide 5", "slide 4"}, 40))
	want(t, "Total Moves", b.text("#moves"), "120")
}

func TestAClosedTabLosesNoWaitingClick(t *testing.T) {
	b := served(t, "import classic").browse()
	release := b.hold()
	evaluate[bool](b, `document.querySelector("[data-number]").click(); true`)
	eventually(t, "the first click arrives", func() bool { return b.server.running.Load() != nil })
	evaluate[bool](b, `for (const n of [3, 4, 2]) document.querySelector('[data-number="' + n + '"]').click(); true`)
	b.do(chromedp.Navigate("about:blank"))
	// The old page may still be running when the new one has loaded.
	eventually(t, "the tab says that it has gone", func() bool {
		for range b.server.presence.closed.Range {
			return true
		}
		return false
	})
	release()
	eventually(t, "all four are made", func() bool { return b.cross().Moves == 4 })
	want(t, "commands", b.takeClicks(), []string{"set 1 1 1", "set 1 1 3", "set 1 1 4", "set 1 1 2"})
	b.do(chromedp.Navigate(b.url))
	want(t, "the square on return", b.text("#square-1-1"), "2")
}

func TestAHiddenTabHoldsNoConnectionAndCatchesUp(t *testing.T) {
	b := served(t, "import classic").browse()
	holds := b.server.waiting
	setHidden := func(hidden bool) {
		evaluate[bool](b, `Object.defineProperty(document, "hidden", {value: %t, configurable: true});
			document.dispatchEvent(new Event("visibilitychange"))`, hidden)
	}
	eventually(t, "a visible tab waits for news", func() bool { return len(holds) == 1 })
	setHidden(true)
	eventually(t, "a hidden tab lets go", func() bool { return len(holds) == 0 })
	b.enter("set 1 1 2")
	setHidden(false)
	b.waitFor("#square-1-1.entered")
}

func TestTypedMovesAppearAndDisturbNothing(t *testing.T) {
	b := served(t, "import classic").browse()
	b.click("#square-3-2", "#menu-file")
	b.enter("set 1 1 2")
	b.waitFor("#square-1-1.entered")
	b.clickText("[role=menu] button", "New game")
	b.pick("size", "5")
	b.enter("set 1 2 1")
	b.waitFor("#square-1-2.entered")
	want(t, "the size in the dialog", b.has(`#dialog[open] [name=size][value="5"]:checked`), true)

	b.click(".more summary")
	b.pick("choice of signs", "÷", "%")
	b.click("[type=submit]")
	wantIn(t, b.text("#dialog[open] .fault"), "does not mix")
	b.takeClicks()
	b.click("[data-close]", `[data-number="4"]`)
	want(t, "the chosen square", b.takeClicks(), []string{"set 3 2 4"})

	for range 5000 {
		b.enter("mark 3 3 8")
	}
	b.enter("set 3 3 8")
	b.waitFor("#square-3-3.entered")
}

func TestEightTabsAgreeAndAllLearnThatTheShellHasGone(t *testing.T) {
	t.Parallel()
	r := served(t, "import classic")
	var tabs []*tab
	for range 8 {
		tabs = append(tabs, r.browse())
	}
	tabs[7].click(`[data-number="2"]`)
	tabs[0].click("#square-2-3", `[data-number="7"]`)
	for _, b := range tabs {
		b.waitFor("#cross:has(#square-1-1.entered):has(#square-2-3.entered)")
	}
	r.server.Close()
	for _, b := range tabs {
		b.waitFor("#gone[open]")
	}
}

func TestALongCommandShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	r := newRig(t, noon)
	r.addPonder()
	b := r.serve("import classic").browse()
	ponder := func() {
		evaluate[bool](b, `import("./assets/commands.js").then(({command}) => !command("ponder"))`)
		b.waitFor(`#busy[open] progress[value="0.25"]`)
	}
	ponder()
	want(t, "the note", b.text("#busy-note"), "Pondering…")
	b.click("#cancel")
	want(t, "the outcome", b.text("#toast"), "Cancelled.")

	b.click("#player")
	ponder()
	b.click("#cancel")
	want(t, "the outcome in a dialog", b.text(".fault"), "Cancelled.")
	b.click("[data-close]")

	ponder()
	b.do(chromedp.MouseClickXY(b.locate(`[data-number="2"]`, "")))
	b.click("#cancel")
	want(t, "a click made meanwhile", b.cross().Squares[0].Fill, crossboard.Entered)
}

func TestTilesGlideUnlessMotionIsReduced(t *testing.T) {
	b := served(t, "slide from 0 1 2/4 5 3/7 8 6").browse()
	glides := func() int {
		evaluate[bool](b, `window.glides = 0; Element.prototype.animate = () => glides++; true`)
		b.click("#tile-2")
		return evaluate[int](b, "glides")
	}
	want(t, "tiles that glide", glides(), 2)
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	b.must(err)
	want(t, "with reduced motion", glides(), 0)
}

func TestEveryBoardFitsANarrowScreen(t *testing.T) {
	b := served(t).browse()
	b.do(chromedp.EmulateViewport(360, 740))
	for _, game := range []struct {
		command string
		scrolls bool // in its frame
	}{
		{"new 12 1..9 easy", false}, {"new 4 -500..499 easy", false}, {"slide new 10", false}, {"slide new 2x10 picture", false},
		{"new 12 -500..499 bin easy", true},
	} {
		reply := b.enter(game.command)
		b.waitFor(fmt.Sprintf("[data-name=%q]", statusOf(reply).Name))
		want(t, game.command+": the page's width", evaluate[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0)
		want(t, game.command+": the board scrolls", evaluate[bool](b, `{ const e = document.querySelector(".stage > *"); e.scrollWidth > e.clientWidth }`), game.scrolls)
		want(t, game.command+": numbers too long for their places", evaluate[int](b,
			`[...document.querySelectorAll(".given, .target, .key, .tool")].filter((e) => e.scrollWidth > e.clientWidth).length`), 0)
	}
	b.click("[data-switch=zoom]", "#square-12-12")
	want(t, "the last square can be chosen", b.has("#square-12-12[aria-current]"), true)
}
