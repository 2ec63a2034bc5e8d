package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestADialogClosesWhenItsGameLeavesTheFront(t *testing.T) {
	b := served(t, "slide new 3").browse()
	for _, item := range [][2]string{{"File", "End game"}, {"File", "Save"}, {"Options", "Number base"}} {
		b.enter("cross")
		b.waitFor("#cross")
		b.menu(item[0], item[1])
		b.enter("hint")
		b.waitFor("#cross .hinted")
		want(t, item[1]+" is open after a move", b.has("#dialog[open]"), true)
		b.enter("undo", "slide")
		b.waitFor("#slide")
		want(t, item[1]+" is open over another game", b.has("#dialog[open]"), false)
	}
}

func TestTheMakeUpOfAScoreKeepsItsColumns(t *testing.T) {
	b := served(t, "import classic").browse()
	b.fill([]int{2, 1, 5, 9, 6, 7, 3, 4, 8})
	for _, size := range [][2]int64{{360, 640}, {1024, 768}, {1920, 1080}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		want(t, "pixels out of sight", evaluate[int](b, `{
			const pre = document.querySelector("#message pre");
			pre.scrollWidth - pre.clientWidth
		}`), 0)
	}
}

func TestTheAnswerToAPictureNumbersItsPieces(t *testing.T) {
	b := served(t, "slide new 3 picture", "solve").browse()
	want(t, "a piece", b.text("#tile-1"), "1")
}

// inSight reports whether every element that matches lies wholly within the window's width.
func (b *tab) inSight(selector string) bool {
	b.Helper()
	return evaluate[bool](b, `{
		const boxes = [...document.querySelectorAll(%q)].map((e) => e.getBoundingClientRect());
		boxes.length > 0 && boxes.every(({left, right}) => left >= 0 && right > left && right <= innerWidth)
	}`, selector)
}

func TestANarrowScreenShowsTheMetersThePlayerAndTheScores(t *testing.T) {
	r := served(t, "player Wolfeschlegelsteinhausenbergerdorff", "new 2 easy")
	r.winByHints()
	r.enter("slide from 0 1 2/4 5 3/7 8 6", "nudge", "slide "+strings.Repeat("LR", 600))
	b := r.browse()
	b.do(chromedp.EmulateViewport(360, 640))
	want(t, "the meters and the name", b.inSight(".meters dd, .meters dt, #player span"), true)
	b.menu("File", "High scores")
	want(t, "the score beside a long name", b.inSight(".ranking td:nth-child(3)"), true)
}
