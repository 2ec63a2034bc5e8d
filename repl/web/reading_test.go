package web

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"crosslide/repl"
	"crosslide/repl/interp"
)

// onTop reports whether the middle of the first element that matches is in the window, with nothing over it.
func (b *tab) onTop(selector string) bool {
	b.Helper()
	return evaluate[bool](b, `{
		const element = document.querySelector(%q), box = element.getBoundingClientRect();
		element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
	}`, selector)
}

// linesInSight numbers the paragraphs of the message that can be read whole, from 0.
func (b *tab) linesInSight() []int {
	b.Helper()
	return evaluate[[]int](b, `[...message.children].flatMap((line, i) => {
		const {top, bottom} = line.getBoundingClientRect(), frame = message.getBoundingClientRect();
		return top >= Math.max(0, frame.top) && bottom <= Math.min(innerHeight, frame.bottom) + 0.5 ? [i] : [];
	})`)
}

func TestAWorkingIsReadFromItsFirstLineAPageAtATime(t *testing.T) {
	const lines = 40
	r := newRig(t, noon)
	r.shell.Add(&repl.Verb{Name: "lecture", MaxArgs: interp.Many, Run: func(c *repl.Call) error {
		for line := range lines {
			c.Say("Line %d of %s.", line, c.Args)
		}
		return nil
	}})
	b := r.serve("new crossword medium seed=p1", "nudge").browse()
	for size, least := range map[[2]int64]int{{1093, 520}: 5, {1280, 720}: 10, {360, 740}: 5} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		evaluate[bool](b, `import("./assets/commands.js").then(({command}) => command("lecture %d")).then(() => true)`, size[0])
		for next := 0; ; b.click("#more") {
			page := b.linesInSight()
			if len(page) < least || page[0] > next || page[len(page)-1] < next {
				t.Fatalf("at %v, line %d is next, but the page has the lines %v", size, next, page)
			}
			if next = page[len(page)-1] + 1; next == lines {
				break
			}
		}
		want(t, "More is spent, and the tools are in sight", b.has("#more[aria-disabled=true]") && b.onTop("[data-send=hint]"), true)
		last := b.linesInSight()[0]
		b.keys(kb.PageUp)
		page := b.linesInSight()
		want(t, fmt.Sprint("the page before line ", last, " is ", page), page[0] < last && page[len(page)-1] >= last-1, true)
	}
	b.keys("5" + kb.Enter)
	want(t, "a short message has a pager", b.has("body.paged"), false)
}

func TestEachStepOfAReplayStartsAtItsFirstLine(t *testing.T) {
	b := served(t, "new 4 hard seed=q20", "solve", "replay 0").browse()
	b.do(chromedp.EmulateViewport(320, 640))
	for !b.has("body.paged") && b.has("#replay-step:enabled") {
		b.click("#replay-step")
	}
	b.click("#more")
	want(t, "a long step has a second page", b.linesInSight()[0] > 0, true)
	b.clickText("#replay button", "Back")
	b.click("#replay-step")
	want(t, "the first line in sight", b.linesInSight()[0], 0)
}

func TestTheNumbersOfRowsAndColumnsStayUnderZoom(t *testing.T) {
	b := served(t, "new 12 easy seed=a").browse()
	b.click("[data-switch=zoom]", "#square-9-9")
	evaluate[bool](b, `!cross.scrollTo(9999, 9999)`)
	b.waitFor("body.scrolled-down.scrolled-across")
	want(t, "they are in sight", b.onTop("#row-12 span") && b.onTop("#column-12 span"), true)
}

func TestALetterCoversNoPencilMark(t *testing.T) {
	r := served(t, "import classic")
	for square := range 9 {
		r.enter(fmt.Sprintf("mark %d %d 1..9", square/3+1, square%3+1))
	}
	b := r.browse()
	b.click("[data-send=hint]")
	for _, width := range []int64{360, 1280} {
		b.do(chromedp.EmulateViewport(width, 740))
		overlaps := evaluate[[]float64](b, `[...document.querySelectorAll(".marks + .letter")].map((letter) => {
			const badge = letter.getBoundingClientRect(), square = letter.parentElement.getBoundingClientRect();
			return (badge.right - square.left) / square.width;
		})`)
		want(t, "there are letters on marked squares", len(overlaps) > 0, true)
		for _, share := range overlaps {
			want(t, fmt.Sprintf("a letter that takes %.2f of its square keeps to the corner", share), share < 0.12, true)
		}
	}
}

func TestTheClassTableCutsNothingOff(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Alexandra Papadopoulos homework for week 12.yaml")
	served(t, "player Alexandra Papadopoulos", "new crossword 5 easy seed=daily-2027-01-02", "hint", "save "+interp.Quote(file))
	b := served(t).browse()
	b.menu("File", "Collect")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), []string{file}))
	b.waitFor(".ranking")
	for _, width := range []int64{1093, 1920} {
		b.do(chromedp.EmulateViewport(width, 720))
		want(t, fmt.Sprint("what is cut at ", width), evaluate[[]string](b,
			`[...document.querySelectorAll(".ranking, .ranking bdi")].filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.innerText)`), []string{})
	}
	wantIn(t, b.text(".ranking td:last-child"), filepath.Base(file))
	b.wantPageWords("the class table")
}

func TestForcedColoursTellGivensFromEntries(t *testing.T) {
	b := served(t, "new 3 easy seed=a").browse()
	b.keys("1" + kb.ArrowDown)
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "forced-colors", Value: "active"}},
	})
	b.must(err)
	ground := func(class string) string {
		return evaluate[string](b, `getComputedStyle(document.querySelector("#cross .%s")).backgroundColor`, class)
	}
	want(t, "their grounds differ", ground("given") != ground("entered"), true)
}

func TestAScreenReaderIsToldWhatAClickDid(t *testing.T) {
	b := served(t, "slide from 1 2 3/4 0 5/7 8 6", "import classic").browse()
	told := func() string { return b.text("#announcement[role=status]") }
	b.click("#square-2-3", `[data-number="7"]`)
	want(t, "after a key of the pad", told(), "Row 2, column 3: 7 entered")
	b.click("[data-pad=erase]", "[data-switch=pencil]", `[data-number="4"]`)
	want(t, "after a mark", told(), "Row 2, column 3: empty, marked 4")
	b.show("slide")
	b.click("#tile-5")
	want(t, "after a tile", told(), "Tile 5, row 2, column 2, in place")
}

func TestNoLineOfAMessageEndsInsideASum(t *testing.T) {
	const said = "Gather the known numbers, so A - 7 = -1. Then <b> is 6 & 3 |! (B x 2) = 2, at last."
	r := newRig(t, noon)
	r.shell.Add(&repl.Verb{Name: "lecture", Run: func(c *repl.Call) error { c.SayLines(said); return nil }})
	b := r.serve("import classic", "lecture").browse()
	want(t, "the message", b.text("#message p"), said)
	for width := int64(360); width < 700; width += 40 {
		b.do(chromedp.EmulateViewport(width, 740))
		want(t, "the sums that stand on one line", evaluate[[]string](b,
			`[...message.querySelectorAll(".sum")].filter((sum) => sum.offsetHeight < 2 * parseFloat(getComputedStyle(sum).fontSize)).map((sum) => sum.innerText)`),
			[]string{"A - 7 = -1.", "6 & 3 |! (B x 2) = 2,"})
	}
}
