package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestACrosswordIsWonFromItsBank(t *testing.T) {
	b := served(t, "new crossword 5 easy seed=a").browse()
	board := b.cross()
	count := func(selector string) int { return evaluate[int](b, `document.querySelectorAll(%q).length`, selector) }
	want(t, "keys", count("#pad .key"), len(board.Bank))
	b.click("#pad .key")
	want(t, "keys struck off", count("#pad .key.used"), 1)
	b.click("[data-pad=erase]")
	want(t, "keys struck off after Erase", count("#pad .key.used"), 0)

	// The arrows must get over the places that have no square.
	for range board.Height {
		b.keys(kb.ArrowDown)
	}
	want(t, "the row that Down reaches", b.has(fmt.Sprintf(`[aria-current][data-row="%d"]`, board.Height)), true)
	b.fill(b.answer())
	want(t, "won", b.has("#outcome.won"), true)
}

func TestEveryPencilMarkCanBeRead(t *testing.T) {
	b := served(t, "new 12 100..999 ops=+- easy seed=a").browse()
	b.do(chromedp.EmulateViewport(1366, 650))
	square := evaluate[string](b, `{ const {row, column} = document.querySelector("[aria-current]").dataset; row + " " + column }`)
	b.enter("mark " + square + " 101 202 303 404 505 606 700..710")
	b.waitFor(".marks")
	want(t, "the marks by the pad", b.text("#marked"), "101 202 303 404 505 606 700..710")
	size := evaluate[float64](b, `parseFloat(getComputedStyle(document.querySelector(".marks")).fontSize)`)
	want(t, fmt.Sprintf("marks of %v px are large enough", size), size > 9.5, true)
}

func TestLongNumbersStayInTheirSquares(t *testing.T) {
	b := served(t, "new 3 0..255 bin ops=^ easy seed=a", "solve").browse()
	for _, width := range []int64{360, 1366} {
		b.do(chromedp.EmulateViewport(width, 650))
		spilling := evaluate[int](b, `[...document.querySelectorAll("#cross .square")].filter((square) => {
			const digits = document.createRange();
			digits.selectNodeContents(square);
			return digits.getBoundingClientRect().width > square.clientWidth;
		}).length`)
		want(t, fmt.Sprint("squares that spill at ", width), spilling, 0)
	}
}

func TestACrosswordItsBankAndItsToolsFitAPhone(t *testing.T) {
	b := served(t, "new crossword seed=1").browse()
	b.do(chromedp.EmulateViewport(360, 740))
	want(t, "the rules", b.text(".heading p"), "Numbers from the bank. In the order written.")
	want(t, "the tools are in sight", evaluate[bool](b, `document.querySelector(".tools").getBoundingClientRect().bottom <= innerHeight`), true)
}

func TestLongTargetsDoNotTouch(t *testing.T) {
	b := served(t, "new 4 1..99 easy seed=a").browse()
	want(t, "targets that touch the next", evaluate[int](b, `[...document.querySelectorAll(".feet .target")].map((e) => e.getBoundingClientRect())
		.filter((box, i, boxes) => box.right >= boxes[i + 1]?.left).length`), 0)
}
