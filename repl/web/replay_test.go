package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAnAnswerIsReplayedByStepBackAndPlay(t *testing.T) {
	b := served(t, "slide from 1 2 3/0 5 6/4 7 8").browse()
	b.clickText(".tool", "Nudge")
	want(t, "the hints meter", b.text("#hints"), "0\n+1 nudge")
	b.menu("File", "End game")
	b.clickText("#dialog button", "Show the answer")
	b.clickText("#outcome button", "Replay")
	b.clickText("#replay button", "Step")
	wantIn(t, b.text("#message"), "Step 1 of 3")
	want(t, "tile 4 has gone up", b.has("#tile-4.home"), true)
	b.keys(kb.ArrowLeft)
	want(t, "tile 4 after Back", b.has("#tile-4.home"), false)
	b.click("#replay-play")
	b.waitFor("#game:has(#tile-8.home) #replay-play[aria-pressed=false]:disabled")
	b.clickText("#replay button", "Done")
	want(t, "the outcome is back", b.has("#outcome"), true)
	want(t, "commands", strings.Join(b.takeClicks(), "; "), "nudge; solve; replay shortest; replay next; replay back; replay next; replay next; replay next; show")
}

func TestNudgeWhyAndReplayInCrossNumbers(t *testing.T) {
	b := served(t, "import classic").browse()
	b.keys("!?")
	found := b.text("#message p")
	b.clickText(".tool", "Why")
	want(t, "what Why explains", b.text("#message p"), found)
	b.enter("end")
	b.waitFor("#outcome")
	b.clickText("#outcome button", "Replay")
	b.click("#replay-step")
	wantIn(t, b.text("#message"), "Step 1 of", found)
	want(t, "commands", b.takeClicks(), []string{"nudge", "hint", "why", "replay 0", "replay next"})
}
