package web

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) saveSnapshot() {
	b.Helper()
	b.menu("File", "Save")
	b.click("[type=submit]")
	wantIn(b, b.text("#message"), "Saved as")
}

func TestAReplayHasZoom(t *testing.T) {
	b := served(t, "new 12 easy seed=a", "solve", "replay 0").browse()
	b.clickText("#replay button", "Zoom")
	b.click("#replay-step")
	want(t, "the board scrolls", evaluate[bool](b, `cross.scrollHeight > cross.clientHeight`), true)
	want(t, "the step's square is in sight", b.onTop("#cross .square.lit"), true)
}

func TestASaveDisturbsNeitherAReplayNorAnOutcome(t *testing.T) {
	b := served(t).browse()
	for _, c := range []struct{ start, ending, outcome string }{
		{"new 2 easy seed=a", "", "Your score is"},
		{"slide new 3x2 seed=a", "", "Solved in"},
		{"slide new 3x2 seed=b", "solve", "The tiles go:"},
	} {
		b.show(c.start)
		if c.ending == "" {
			b.winByHints()
		} else {
			b.enter(c.ending)
		}
		b.waitFor("#outcome")
		outcome := b.text("#outcome")
		stays := func(when string) {
			t.Helper()
			want(t, c.start+": times that it is told "+when, strings.Count(b.text("#message"), c.outcome), 1)
			want(t, c.start+": the outcome "+when, b.text("#outcome"), outcome)
		}
		stays("at first")
		b.saveSnapshot()
		stays("after a save")
		b.clickText("#outcome button", "Replay")
		b.click("#replay-step")
		b.saveSnapshot()
		want(t, c.start+": the replay goes on", b.has("#replay") && !b.has("#outcome"), true)
		wantIn(t, b.text("#message"), "Step 1 of")
		b.clickText("#replay button", "Done")
		stays("after the replay")
	}
}

// playPhoto starts a game with a photo of its own for each shade.
func (r *rig) playPhoto(name string, shade byte) {
	r.Helper()
	photo := image.NewGray(image.Rect(0, 0, 16, 16))
	copy(photo.Pix, bytes.Repeat([]byte{shade}, 100))
	var file bytes.Buffer
	r.must(png.Encode(&file, photo))
	want(r, "the upload's error", r.post(url.Values{"form": {"slide/mode"}, "file": {name}}, &file).Error, "")
}

func TestAPhotoStaysInTheGalleryHoweverManyGamesFollow(t *testing.T) {
	r := served(t, "slide new 3")
	r.playPhoto("cat.png", 100)
	r.playPhoto("dog.png", 200)
	for range 55 {
		r.enter(fmt.Sprint("slide ", r.slide().Movable()[0]), "again")
	}
	b := r.browse()
	b.clickText(".tool", "Pictures")
	wantIn(t, b.text(".gallery"), "dog.png", "cat.png")
}

func TestUntouchedGamesOfAPhotoLeaveOneInOpenAndThePhotoComesBack(t *testing.T) {
	r := served(t, "slide new 3")
	r.playPhoto("cat.png", 100)
	r.playPhoto("dog.png", 200)
	b := r.browse()
	for range 2 {
		b.menu("File", "Another like this")
		b.menu("Options", "Numeric version")
		b.menu("Options", "Picture version")
		want(t, "the title", b.text("h1"), "Sliding puzzle 3x3, dog.png")
	}
	b.menu("File", "Open")
	want(t, "the games", b.texts(".entry b"), []string{"Sliding puzzle 3x3, dog.png", "Sliding puzzle 3x3, cat.png"})

	name := statusOf(r.board()).Name
	want(t, "once no game keeps the photo", r.enter("delete "+name, "mode picture").Board.Summarize().Title, "Sliding puzzle 4x4, sunset")
	want(t, "a built-in picture", r.enter("mode picture glass", "mode numeric", "mode picture").Board.Summarize().Title, "Sliding puzzle 4x4, glass")
}

func (b *tab) texts(selector string) []string {
	b.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll(%q)].map((e) => e.innerText)`, selector)
}

func TestContinueOffersBegunGamesFirst(t *testing.T) {
	r := served(t, "import classic", "set 1 1 2", "import classic 1..12", "mark 1 1 2", "new 2 easy seed=a", "slide new 3")
	b := r.restart().browse()
	want(t, "the games", b.texts("#unfinished small"), []string{"0 of 9 filled", "1 of 9 filled", "0 moves"})
	want(t, "what load alone opens", b.enter("load").Board.Summarize().Title, "Sliding puzzle 3x3")
}

func TestHighScoresTakeTheClickOrKeyAfterASeed(t *testing.T) {
	r := served(t, "slide new 2 seed=cup")
	r.winByHints()
	b := r.browse()
	typeSeed := func() {
		b.menu("File", "High scores")
		b.click("[name=seed]")
		b.keys("cup")
	}
	// The answer to the seed comes while the button is down.
	slowClick := func(selector string) {
		x, y := b.locate(selector, "")
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonType(input.MouseButtonLeft), chromedp.ClickCount(1)))
			b.settle()
		}
	}
	typeSeed()
	slowClick("[name=show][value=all]")
	want(t, "commands", b.takeClicks(), []string{"scores", "scores seed=cup", "scores seed=cup all"})
	b.click("[data-close]")

	typeSeed()
	b.keys(kb.Enter)
	b.keys("-1" + kb.Tab)
	want(t, "commands of keys", b.takeClicks(), []string{"scores", "scores seed=cup", "scores seed=cup-1"})
	want(t, "Tab has moved on", b.has("[data-submit=scores-file]:focus"), true)
	b.click("[data-close]")

	typeSeed()
	release := b.hold()
	b.do(chromedp.MouseClickXY(b.locate("[data-close]", "")))
	release()
	b.settle()
	want(t, "a late answer opens the dialog again", b.has("#dialog[open]"), false)
}

func TestHighScoresOfferEverySizeThatHasAResult(t *testing.T) {
	r := served(t)
	for _, start := range []string{"new 4x3 easy", "new 2 easy", "slide new 2"} {
		r.enter(start)
		r.winByHints()
	}
	b := r.browse()
	b.menu("File", "High scores")
	want(t, "the sizes", b.texts("[name=size] option"), []string{"Every size", "2x2", "4x3"})
	evaluate[bool](b, `!document.querySelector("[name=size]").focus()`)
	b.keys("4")
	want(t, "the tables", b.texts("#dialog h3"), []string{"Cross Numbers 4x3"})
}

func TestAShapeReplacesOnlyASizeThatNobodyChose(t *testing.T) {
	b := served(t).browse()
	size := func() string { return evaluate[string](b, `document.querySelector("[name=size]:checked").value`) }
	b.menu("File", "New game")
	b.pick("shape", "crossword")
	want(t, "a crossword's usual size", size(), "7")
	b.pick("size", "5")
	b.pick("shape", "")
	want(t, "a size that was clicked", size(), "5")
	b.click("[type=submit]")
	b.menu("File", "New game")
	b.pick("shape", "crossword")
	want(t, "the last puzzle's size", size(), "5")
	b.pick("size", "7")
	b.pick("shape", "")
	want(t, "a usual size that was clicked", size(), "7")
}

func TestStartShowsAFoldedFieldThatIsWrong(t *testing.T) {
	b := served(t).browse()
	b.menu("File", "New game")
	b.click(".more summary", "[name=modulus]")
	b.keys("1")
	b.click(".more summary", "[type=submit]")
	want(t, "the field is shown, with the focus", b.has(".more[open] [name=modulus]:invalid:focus"), true)
	wantIn(t, b.text("label:has([name=order])"), "Java")
}

func TestNewGameKeepsEachPlayersSettingsOverARestart(t *testing.T) {
	b := served(t, "new 4x3 2..12 easy java check", "slide new 3x2 picture glass goal=spiral").restart().browse()
	start := func(game string) {
		b.menu("File", "New game")
		b.clickText("#dialog .tabs button", game)
		b.takeClicks()
		b.click("[type=submit]")
	}
	start("Cross")
	want(t, "Cross Numbers", b.takeClicks(), []string{"new 4x3 2..12 easy java"})
	start("Sliding")
	want(t, "the sliding puzzle", b.takeClicks(), []string{"slide new 3x2 picture glass goal=spiral"})
	b.enter("player Ben")
	b.waitFor("#welcome")
	start("Cross")
	want(t, "another player", b.takeClicks(), []string{"new 3 medium"})
}
