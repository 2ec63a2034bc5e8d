package web

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"crosslide/repl/interp"
)

func TestAnotherPuzzleHasNoFlags(t *testing.T) {
	b := served(t, "new 2 easy check").browse()
	wantIn(t, b.text("#message"), "Flags are on. They lower the score by a quarter.")
	b.winByHints()
	b.waitFor("#outcome")
	b.clickText("#outcome button", "Another")
	want(t, "flags are on, or charged", b.cross().Flagging || b.cross().FlagsCharged, false)
	want(t, "the message", b.text("#message p"), "Flags are off for this puzzle.")
}

func TestAPuzzlesTextCannotSwitchFlagsOn(t *testing.T) {
	b := served(t).browse()
	b.paste("Cross", "numbers 1..9 check\n"+smallPuzzle)
	want(t, "flags are charged", b.cross().FlagsCharged, false)
}

func TestDecimalAsksBeforeItLowersTheScore(t *testing.T) {
	b := served(t, "new 2 easy hex").browse()
	wantIn(t, b.text("#message"), "Nudge, Hint and Flags lower the score")
	choose := func(base string) {
		b.menu("Options", "Number base")
		b.clickText(".bases button", base)
	}
	choose("Binary")
	choose("Decimal")
	wantIn(t, b.text("#dialog[open]"), "costs up to a fifth")
	b.clickText("#dialog button", "Not now")
	want(t, "commands so far", b.takeClicks(), []string{"base 2"})
	choose("Decimal")
	b.click("#dialog .primary")
	wantIn(t, b.text("#message"), "loses its bonus")
	choose("Hex")
	choose("Decimal")
	want(t, "commands once it is paid for", b.takeClicks(), []string{"base 10", "base 16", "base 10"})
	want(t, "it is said again", strings.Contains(b.text("#message"), "bonus"), false)
}

func TestANumberGoesInAsItWasTyped(t *testing.T) {
	b := served(t).browse()
	for _, c := range []struct{ puzzle, typed, leaves, refusal string }{
		{"new 3 1..9 bin seed=a", "111", "0111", ""},
		{"new 3 1..9 bin seed=a", "0011", "0011", ""},
		{"new 3 1..9 bin seed=a", "10011", "", "10011 is out of range"},
		{"new crossword medium seed=p1", "45", "", "45 is not in the bank"},
		{"new crossword medium seed=p1", "100", "", "100 is not in the bank"},
		{"new crossword medium seed=p1", "4", "4", ""},
		{"import classic 1..12", "25", "", "25 is out of range; this puzzle takes 1 to 12."},
		{"import classic -9..9", "-3", "−3", ""},
	} {
		b.show(c.puzzle)
		b.keys(c.typed + kb.Enter)
		want(t, c.puzzle+": what "+c.typed+" leaves", b.text("#cross [aria-current]"), c.leaves)
		wantIn(t, b.text("#toast"), c.refusal)
	}
}

// show types a command that starts a game, and waits until that is on the screen.
func (b *tab) show(command string) {
	b.Helper()
	b.waitFor(fmt.Sprintf(`#bar[data-serial="%d"]`, statusOf(b.enter(command)).Serial))
}

func TestANumberThatAwaitsEnterOutlastsAReloadAndThePencil(t *testing.T) {
	b := served(t, "import classic 1..99").browse()
	b.keys("12")
	b.do(chromedp.Navigate(b.url))
	b.waitFor(`#square-1-1[aria-label$="12 entered"]`)
	b.click("#square-2-2")
	b.keys("34")
	b.clickText(".tool", "Pencil")
	b.click("#square-3-3")
	b.keys("56p")
	want(t, "commands", b.takeClicks(), []string{"set 1 1 12", "set 2 2 34", "mark 3 3 56"})
}

func TestThePencilOutlastsAReloadButNotItsGame(t *testing.T) {
	b := served(t, "new 2 easy").browse()
	const down = "[data-switch=pencil][aria-pressed=true]"
	b.clickText(".tool", "Pencil")
	b.do(chromedp.Navigate(b.url))
	want(t, "after a reload", b.has(down), true)
	b.menu("File", "Another like this")
	want(t, "in the next game", b.has(down), false)
}

func TestEveryClickOfARunOnHintCounts(t *testing.T) {
	b := served(t).browse()
	for _, size := range [][2]int64{{1280, 720}, {360, 740}, {500, 520}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.show("new 4 hard seed=" + fmt.Sprint(size[0]))
		b.last = click{}
		b.click("[data-send=hint]")
		for range 9 {
			b.clickAgain(time.Second / 3)
		}
		want(t, fmt.Sprint("commands at ", size), b.takeClicks(), slices.Repeat([]string{"hint"}, min(10, b.cross().Givens.Blanks())))
	}
}

func TestARunOfClicksEndsWithTheGame(t *testing.T) {
	b := served(t, "new 2 easy seed=a").browse()
	b.click("[data-send=hint]")
	for range 6 {
		b.clickAgain(time.Second / 3)
	}
	want(t, "commands", b.takeClicks(), slices.Repeat([]string{"hint"}, b.cross().Givens.Blanks()))
	want(t, "a dialog is open", b.has("dialog[open]"), false)
}

func TestAddPlayerRefusesANameInUse(t *testing.T) {
	b := served(t, "player Ann", "import classic", "player ada").browse()
	b.click("#player")
	b.keys(" aNN" + kb.Enter)
	wantIn(t, b.text("#dialog[open] .fault"), "There is a player called aNN already")
	want(t, "commands", b.takeClicks(), nil)
}

func TestAMistypedPlayerIsRemovedButTheirGamesOnlyOnRequest(t *testing.T) {
	b := served(t, "player Bne", "player Anm", "import classic", "player ada").browse()
	remove := func(name string) { b.click("#forget:not([open]) summary", "[aria-label='Remove "+name+"']") }
	players := func() []string { return strings.Fields(b.text("#dialog[open] .players")) }
	b.click("#player")
	remove("Bne")
	want(t, "the players", players(), []string{"ada", "Anm"})
	remove("Anm")
	wantIn(t, b.text("#question[open]"), "Anm has 1 saved game and 0 results.")
	b.keys(kb.Enter)
	wantIn(t, b.text("#dialog[open]"), "Anm stays.")
	remove("Anm")
	b.clickText("#question button", "Yes")
	want(t, "the players after Yes", players(), []string{"ada"})
}

func TestEveryKindOfStartSaysHowToPlayAndWhatHelpCosts(t *testing.T) {
	file := interp.Quote(filepath.Join(t.TempDir(), "set.yaml"))
	r := served(t, "player Ann", "homework "+file+" count=2 level=1")
	for _, start := range []string{"level", "daily", "load " + file, "next", "new 3 easy"} {
		r.enter(start)
		wantIn(t, r.get(""), "Click a square, then a number", "Nudge, Hint and Flags lower the score.")
	}
	want(t, "it is said beside a nudge", strings.Contains(r.send("nudge").Screen, "Click a square"), false)
}
