package web

import (
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// doubleClick makes the second click once the shell has answered the first, as a hand does.
func (b *tab) doubleClick(selector, text string) {
	b.Helper()
	b.last = click{}
	b.clickText(selector, text)
	b.clickAgain(180 * time.Millisecond)
}

func TestADoubleClickPressesOneButtonOnce(t *testing.T) {
	b := served(t, "slide from 1 2 3/4 5 6/0 7 8", "slide 4", "pause").browse()
	b.doubleClick("#cover button", "Resume")
	want(t, "over a tile", b.takeClicks(), []string{"resume"})
	b.click("#menu-file")
	b.doubleClick("[role=menu] button", "Restart")
	want(t, "in a menu", b.takeClicks(), []string{"restart"})
	b.doubleClick(".tool", "Pictures")
	want(t, "under a dialog", b.takeClicks(), []string{"pictures"})
	b.click("#dialog[open] [data-close]")
	b.doubleClick(".tool", "Hint")
	want(t, "a button that stays", b.takeClicks(), []string{"hint"})
	b.doubleClick(".tool", "Undo")
	want(t, "a button that is pressed in runs", b.takeClicks(), []string{"undo", "undo"})
}

func TestASlowAnswerDoesNotDealOrSaveTwice(t *testing.T) {
	b := served(t, "new 2 easy").browse()
	for _, item := range []string{"New game", "Save"} {
		b.menu("File", item)
		b.takeClicks()
		release := b.hold()
		x, y := b.locate("[type=submit]", "")
		b.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y))
		release()
		b.settle()
		want(t, "commands of "+item, len(b.takeClicks()), 1)
	}
}

func TestEnterEndsTheNumberWhateverWasPressedBefore(t *testing.T) {
	b := served(t, "import classic").browse()
	b.click("#square-3-2", "[data-send=hint]")
	b.keys(kb.Enter + "5" + kb.Enter + " ")
	want(t, "after a tool", b.takeClicks(), []string{"hint", "set 3 2 5"})
	b.menu("File", "Restart")
	b.keys("4" + kb.Enter)
	want(t, "after a menu", b.takeClicks(), []string{"restart", "set 3 2 4"})
	want(t, "a menu is open", b.has("[aria-expanded=true]"), false)
	evaluate[bool](b, `!document.querySelector("[data-send=hint]").focus()`)
	b.keys("6" + kb.Enter)
	want(t, "after Tab has reached a tool", b.takeClicks(), []string{"set 3 2 6"})
}

func TestAPictureOnThePageCannotBeDragged(t *testing.T) {
	b := served(t, "slide new 3 picture").browse()
	b.clickText(".tool", "Preview")
	evaluate[bool](b, `window.drags = []; !addEventListener("dragstart", (event) => drags.push(!event.defaultPrevented))`)
	drag := func(selector string) {
		x, y := b.locate(selector, "")
		held := chromedp.ButtonType(input.MouseButtonLeft)
		b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, held, chromedp.ClickCount(1)),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+18, y, held),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x+18, y, held))
	}
	drag("#goal img")
	drag("#whole")
	want(t, "whether each drag began", evaluate[[]bool](b, "drags"), []bool{false, false})
}

func TestMenusTakeKeysAndTheClickThatClosesThem(t *testing.T) {
	b := served(t, "import classic", "slide from 1 2 3/4 0 5/7 8 6").browse()
	b.click("#menu-file", "#tile-5")
	want(t, "a menu is open after a click elsewhere", b.has("[aria-expanded=true]"), false)
	evaluate[bool](b, `!document.getElementById("menu-file").focus()`)
	b.keys(kb.ArrowLeft + kb.ArrowDown + "u")
	want(t, "the open menu", b.text("[aria-expanded=true]"), "Help")
	b.keys(kb.Escape + kb.ArrowDown)
	want(t, "commands", b.takeClicks(), []string{"slide down"})

	b.enter("cross")
	b.waitFor("#cross")
	b.click("#menu-file")
	b.keys("5r")
	want(t, "the item that a letter finds", b.text(":focus"), "Restart")
	b.keys(kb.Enter + "7")
	want(t, "commands", b.takeClicks(), []string{"restart", "set 1 1 7"})
}

func TestANumberThatAwaitsEnterCountsAsEntered(t *testing.T) {
	b := served(t, "import classic 1..99", "set 3 3 8").browse()
	b.click(`[data-digit="7"]`, "[data-send=undo]")
	want(t, "Undo sends", b.takeClicks(), nil)
	want(t, "digits left by Undo", b.has("[data-typed]"), false)
	b.click(`[data-digit="2"]`, "[data-send=pause]")
	want(t, "Pause sends", b.takeClicks(), []string{"set 1 1 2", "pause"})
}

func TestSaveTakesTheNameAsTyped(t *testing.T) {
	b := served(t, "import classic", "pause").browse()
	b.menu("File", "Save")
	b.keys("my game" + kb.Enter)
	want(t, "the confirmation while paused", b.text("#message"), "Saved as my game.")
	save := func(name string) update { return b.post(url.Values{"form": {"save"}, "name": {name}}, nil) }
	wantIn(t, save("12/10").Screen, "Saved as 12-10.")
	wantIn(t, save("week.YAML").Screen, "Saved as week-YAML.")
	want(t, "a name of spaces", save("  ").Error, "Type a name first")
}

func TestEscapeLeavesTheNoticeThatTheShellHasEnded(t *testing.T) {
	b := served(t).browse()
	b.menu("File", "Exit")
	b.keys(kb.Escape + kb.Escape + kb.Escape)
	b.waitFor("#gone[open]")
}

func TestDialogsWarnBeforeAGameBecomesPractice(t *testing.T) {
	b := served(t, "import classic").browse()
	for _, item := range []string{"End game", "Print a worksheet"} {
		b.menu("File", item)
		wantIn(t, b.text("#dialog[open]"), "becomes practice")
		b.keys(kb.Escape)
	}
	want(t, "commands", b.takeClicks(), nil)
}
