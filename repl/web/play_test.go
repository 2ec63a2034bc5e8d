package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/web/gamepage"
	"crosslide/slide/solve"
)

// fill clicks an answer into the empty squares.
func (b *tab) fill(answer []int) {
	b.Helper()
	board := b.cross()
	for i, square := range board.Squares {
		if square.Fill != crossboard.Blank {
			continue
		}
		b.click(fmt.Sprintf("#square-%d-%d", i/board.Width+1, i%board.Width+1))
		number := board.Format(answer[i])
		if !b.has("#pad.wide") {
			b.click(fmt.Sprintf("[data-number=%q]", number))
			continue
		}
		for _, digit := range number {
			b.click(fmt.Sprintf(`[data-digit="%c"]`, digit))
		}
		b.click("[data-pad=enter]")
	}
}

// slideHome clicks the tiles of a solution.
func (b *tab) slideHome() {
	b.Helper()
	solver := solve.New(b.TempDir())
	board := b.slide().Board
	plan, err := solver.Solve(b.Context(), board, nil)
	b.must(err)
	_, tiles := board.After(plan.Moves)
	for _, tile := range tiles {
		b.click(fmt.Sprint("#tile-", tile))
	}
	want(b, "Total Moves", b.text("#moves"), fmt.Sprint(b.slide().TotalMoves))
}

// wantWin checks the celebration, and that the result ranks as played.
func (b *tab) wantWin(table string) {
	b.Helper()
	wantIn(b, b.text("#outcome"), "Solved!", "Place\n1")
	b.clickText("#outcome button", "High scores")
	wantIn(b, b.text(".ranking tbody"), "1\tada")
	results := b.enter("scores").Scores[table]
	want(b, "results in "+table, len(results), 1)
	want(b, "scripted", results[0].(map[string]any)["scripted"], any(false))
}

func TestClicksWinTheClassicPuzzle(t *testing.T) {
	b := served(t).browse()
	b.menu("File", "New game")
	b.clickText("#dialog button", "Play the classic")
	b.fill([]int{2, 1, 5, 9, 6, 7, 3, 4, 8})
	want(t, "the first commands", b.takeClicks()[:3], []string{"import classic", "set 1 1 2", "set 1 2 1"})
	b.wantWin("cross")
}

func TestClicksWinAHexProgrammerPuzzle(t *testing.T) {
	b := served(t).browse()
	b.menu("File", "New game")
	b.clickText(".set", "Programmer")
	want(t, "the folded choices", b.text(".more summary small"), "Numbers to use · Signs · Modulus · Number base: Hex")
	b.click(".more summary")
	b.pick("check", "check")
	b.pick("order", "java")
	b.click("[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"new 3 0..15 easy ops=+-x/%&|^! mod=16 java hex check"})
	want(t, "the pad", strings.Join(strings.Fields(b.text("#pad")), ""), "0123456789ABCDEF")
	b.fill(b.answer())
	b.wantWin("cross")
}

func TestClicksWinWithDigitKeysOnANarrowScreen(t *testing.T) {
	b := served(t).browse()
	b.do(chromedp.EmulateViewport(360, 740))
	b.menu("File", "New game")
	b.pick("size", "2")
	b.pick("grade", "easy")
	b.click(".more summary", `[aria-label="From: 100 less"]`, `[aria-label="From: 100 less"]`, `[aria-label="To: 10 less"]`, "[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"new 2 -200..-10 easy"})
	b.click(`[data-digit="7"]`, "[data-pad=back]")
	b.fill(b.answer())
	b.wantWin("cross")
}

func TestClicksWinTheNumericSlidingPuzzle(t *testing.T) {
	t.Parallel()
	b := newRig(t, ticking()).serve().browse()
	b.click("[aria-label='Set up the sliding puzzle']")
	b.pick("across", "3")
	b.pick("down", "3")
	b.click("[type=submit]")
	want(t, "the clock runs before a move", b.has("#clock[data-running]"), false)
	b.click(".movable")
	eventually(t, "the clock ticks", func() bool { return b.text("#clock") != "00:00:00" })
	b.slideHome()
	b.wantWin("numeric")
}

func TestClicksWinThePictureSlidingPuzzle(t *testing.T) {
	b := newRig(t, ticking()).serve("slide new 3x2").browse()
	b.menu("Options", "Choose a picture")
	b.click(".gallery button")
	want(t, "a number on a piece", b.text("#tile-1"), "")
	b.clickText(".tool", "Numbers")
	want(t, "a number on request", b.text("#tile-1"), "1")
	b.clickText(".tool", "Preview")
	b.click("#whole")
	b.slideHome()
	want(t, "the whole picture loads", evaluate[bool](b, `whole.decode().then(() => whole.naturalWidth > whole.naturalHeight)`), true)
	b.wantWin("picture")
}

func TestOwnPictureByChooserAndByDrop(t *testing.T) {
	b := served(t, "slide new 3").browse()
	file := filepath.Join(t.TempDir(), "my cat.png")
	b.must(os.WriteFile(file, smallPNG(), 0o600))
	b.menu("File", "New game")
	b.pick("across", "2")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}))
	b.waitFor("body:has(.pictured) #dialog:not([open])")
	want(t, "the title", b.text("h1"), "Sliding puzzle 2x3, my cat.png")

	drop := func(name, content string) {
		evaluate[bool](b, `(async () => {
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([%s], %q));
			return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
		})()`, content, name)
		b.settle()
	}
	drop("notes.txt", `"no picture"`)
	wantIn(t, b.text("#toast"), "Cannot read notes.txt")
	drop("dropped.jpg", `await (await fetch("pictures/sunset/2x2")).blob()`)
	want(t, "the title", b.text("h1"), "Sliding puzzle 2x3, dropped.jpg")

	b.menu("File", "Collect")
	want(t, "the chooser of a class list is left its drop", evaluate[bool](b, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["Ann"], "class.txt"));
		document.querySelector("#dialog [name=class]").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`), true)
}

func TestEveryMenuItem(t *testing.T) {
	b := served(t, "slide new 3", "import classic", "set 1 1 2").browse()
	items := []struct{ menu, item, dialog, then, sends string }{
		{"Options", "Sliding puzzle", "", "", "slide"},
		{"Options", "Picture version", "", "", "mode picture"},
		{"Options", "Numeric version", "", "", "mode numeric"},
		{"Options", "Choose a picture…", "Choose a picture", ".gallery button", "pictures; mode picture sunset"},
		{"Options", "Cross Numbers", "", "", "cross"},
		{"Options", "Flags", "Switch flags on?", ".primary", "check on"},
		{"Options", "Number base…", "Number base", ".chip", "base 2"},
		{"Options", "Dark page", "", "", ""},
		{"Options", "Show the clock", "", "", "clock off"},
		{"Help", "How to play", "How to play", "[data-close]", ""},
		{"Help", "About crosslide", "About crosslide", "footer button", "about"},
		{"File", "Save…", "Save a snapshot", "[type=submit]", "games; save snapshot"},
		{"File", "Restart", "", "", "restart"},
		{"File", "Open…", "Open a game", `[data-send="load snapshot"]`, "games; load snapshot"},
		{"File", "High scores", "High scores", "[data-close]", "scores"},
		{"File", "End game…", "End this game?", ".danger", "end"},
		{"File", "New game…", "New game", "[type=submit]", "new 3 hard bin"},
		{"File", "Print a worksheet…", "Print a worksheet", "[data-close]", ""},
		{"File", "Set homework…", "Set homework", "[data-close]", ""},
		{"File", "Another like this", "", "", "again"},
		{"File", "Today's puzzle", "", "", "daily cross"},
		{"File", "An earlier day's", "An earlier day's puzzle", "[data-close]", ""},
		{"File", "My progress", "My progress", "[data-close]", "stats"},
		{"File", "Collect", "Collect a class's work", "[data-close]", ""},
		{"Options", "Player…", "Who is playing?", "[type=submit]", "player Falcon"},
		{"File", "Exit", "", "", "quit"},
	}
	want(t, "items in the menus", evaluate[int](b, `document.querySelectorAll("[role=menu] button").length`), len(items))
	for _, item := range items {
		b.menu(item.menu, item.item)
		if item.dialog != "" {
			want(t, item.item, b.text("#dialog[open] h2"), item.dialog)
			want(t, "controls with no name in "+item.item, b.nameless(), nil)
			b.click("#dialog " + item.then)
		}
		want(t, "what "+item.item+" sends", strings.Join(b.takeClicks(), "; "), item.sends)
		want(t, "something is left open after "+item.item, b.has("#dialog[open], [aria-expanded=true], #toast:not(:empty)"), false)
		want(t, "controls with no name after "+item.item, b.nameless(), nil)
	}
	wantIn(t, b.text("#gone[open]"), "The shell has gone")
}

func (b *tab) nameless() []string {
	return append([]string(nil), evaluate[[]string](b, `[...document.querySelectorAll("button, input:not([type=hidden]), summary")]
		.filter((e) => !e.ariaLabel && !(e.labels?.[0] ?? e).textContent.trim()).map((e) => e.outerHTML)`)...)
}

func TestListsOfSavesAndPlayers(t *testing.T) {
	b := served(t, "player bo", "import classic", "save 'my save'", "player ada").browse()
	b.click("#player")
	b.clickText("#dialog .players button", "bo")
	b.menu("File", "Open")
	b.click(`summary[aria-label="Delete my save…"]`, "details[open] .danger")
	want(t, "games left", evaluate[int](b, `document.querySelectorAll("#dialog[open] .entry").length`), 1)
	want(t, "commands", b.takeClicks(), []string{"player bo", "games", `delete "my save"`, "games"})
	b.click(".entry")
	b.waitFor("#cross")
}

func TestCrossTools(t *testing.T) {
	b := served(t, "import classic").browse()
	tool := func(name string) { b.clickText(".tool", name) }
	b.click("#square-2-3")
	tool("Pencil")
	b.click(`[data-number="3"]`, `[data-number="7"]`)
	want(t, "marks", strings.Fields(b.text("#square-2-3")), []string{"3", "7"})
	want(t, "the key of a mark is down", b.has(`[data-number="7"][aria-pressed=true]`), true)
	tool("Pencil")
	tool("Flags")
	wantIn(t, b.text("#dialog[open]"), "cost a quarter")
	b.click("#dialog .primary")
	b.click(`[data-number="4"]`)
	want(t, "a flag", b.has("#square-2-3.flagged[aria-label$='flagged as wrong']"), true)
	wantIn(t, b.text("#message"), "Flagged")
	tool("Erase")
	tool("Undo")
	tool("Redo")
	tool("Pause")
	want(t, "a board while paused", b.has("#cross"), false)
	b.click("#cover button")
	want(t, "the choice after a pause", b.has("#square-2-3[aria-current]"), true)
	tool("Hint")
	want(t, "commands", strings.Join(b.takeClicks(), "; "), "mark 2 3 3; mark 2 3 7; check on; set 2 3 4; clear 2 3; undo; redo; pause; resume; hint")
	latest, _ := b.server.feed.read()
	wantIn(t, b.text("#message"), strings.Split(latest.reply.Message.String(), "\n")[:2]...)
	want(t, "a hinted square and a lit line", b.has("#cross:has(.hinted.lit):has(td.lit)"), true)
}

func TestKeys(t *testing.T) {
	b := served(t, "import classic 1..12").browse()
	b.keys("2" + kb.ArrowRight + "1" + kb.Enter + kb.Tab + "12" + kb.Enter + kb.Delete + kb.ArrowDown + "p7pur1" + kb.ArrowLeft)
	want(t, "commands", strings.Join(b.takeClicks(), "; "), "set 1 1 2; set 1 2 1; set 1 3 12; clear 1 3; mark 2 3 7; undo; redo; set 2 3 1")
	b.enter("slide from 1 2 3/4 0 5/7 8 6")
	b.waitFor("#slide")
	b.click("#menu-file")
	b.keys(kb.ArrowLeft + kb.ArrowUp + kb.Enter)
	b.keys(kb.Escape)
	b.waitFor("#dialog:not([open])")
	b.keys(kb.ArrowLeft + kb.ArrowUp)
	want(t, "commands", b.takeClicks(), []string{"about", "slide left", "slide up"})
}

func TestAGameWithNoPageOfItsOwnIsPlayedAsText(t *testing.T) {
	r := newRig(t, noon)
	r.shell.Kinds[1].Page = gamepage.Page{}
	b := r.serve("slide from 1 2 3/4 5 6/0 7 8").browse()
	wantIn(t, strings.Join(strings.Fields(b.text("#text-board")), " "), "Sliding puzzle 3x3", "7", "8")
	b.click("#move input")
	b.keys("right" + kb.Enter)
	wantIn(t, b.text("#toast"), "right")
	b.keys("7" + kb.Enter + "8" + kb.Enter)
	want(t, "commands", b.takeClicks(), []string{"right", "7", "8"})
	wantIn(t, b.text("#outcome"), "Solved!")
}
