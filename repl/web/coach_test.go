package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheCoachOnThePage(t *testing.T) {
	b := served(t, "slide from 1 2 14 7/13 6 0 5/10 12 15 4/9 8 11 3").browse()
	b.clickText(".tool", "Nudge")
	wantIn(t, b.text("#message"), "Top row: park the 3 in the corner.")
	b.click("#tile-5")
	want(t, "the marks after a move", b.has(`#slide:has(#tile-3.coached) #marked-place[data-row="1"][data-column="4"]`), true)
	b.keys("y")
	wantIn(t, b.text("#message pre"), "_ 3")
	b.clickText(".tool", "Shortest")
	wantIn(t, b.text("#message"), "moves left")
	want(t, "marks after a shortest hint", b.has(".coached, #marked-place"), false)
	b.enter("end")
	b.waitFor("#outcome")
	b.clickText("#outcome button", "Show the method")
	b.click("#replay-step")
	wantIn(t, b.text("#message"), "Step 1 of", "Top row: ")
	want(t, "commands", strings.Join(b.takeClicks(), "; "), "nudge; slide 5; why; hint shortest; replay method; replay next")
}

func TestAGentleStartWithHiddenNumbersOnThePage(t *testing.T) {
	b := served(t, "slide new 4 picture").browse()
	b.clickText(".tool", "New")
	b.pick("grade", "easy")
	b.clickText("#dialog button", "Start")
	want(t, "the grade", b.slide().Grade, "easy")
	b.clickText(".tool", "Hint")
	wantIn(t, b.text("#message"), "the marked piece", "A piece goes")
	wantIn(t, b.enter("hint").Message.String(), "Tile ")
	b.clickText(".tool", "New")
	want(t, "the form keeps the grade", b.has("input[name=grade][value=easy]:checked"), true)
}

func TestANudgeLeavesTheButtonsWhereTheyAre(t *testing.T) {
	b := served(t, "slide new 4 seed=a").browse()
	b.do(chromedp.EmulateViewport(1100, 700))
	_, before := b.locate(".tool", "Nudge")
	b.clickText(".tool", "Nudge")
	_, after := b.locate(".tool", "Nudge")
	want(t, "the button's place", after, before)
}
