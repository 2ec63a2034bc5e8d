package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"crosslide/repl/interp"
)

func TestHomeworkIsSetDoneMarkedAndWatchedByMouse(t *testing.T) {
	keep := func(name, content string) []string {
		path := filepath.Join(t.TempDir(), name)
		os.WriteFile(path, []byte(content), 0o600)
		return []string{path}
	}
	teacher := served(t).browse()
	teacher.menu("File", "Set homework")
	want(t, "controls with no name", teacher.nameless(), nil)
	teacher.click("[data-close]")
	homework := keep(teacher.downloaded(teacher.post(url.Values{"form": {"cross/homework"}, "size": {"2"}, "count": {"2"}, "title": {"Week 3"}}, nil)))
	want(t, "the file", filepath.Base(homework[0]), "Week 3.yaml")

	pupil := served(t, "player Ann").browse()
	pupil.menu("File", "Open")
	pupil.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), homework))
	pupil.waitFor("#homework")
	wantIn(t, pupil.text("h1"), "Week 3, 1 of 2")
	pupil.winByHints()
	pupil.waitFor("#outcome .primary[data-send=next]")
	wantIn(t, pupil.text("#message"), "Press “Next” for Week 3, 2 of 2.")
	pupil.clickText("#outcome button", "Next")
	wantIn(t, pupil.text("h1"), "Week 3, 2 of 2")
	pupil.takeClicks()
	pupil.clickText("#homework button", "Hand in")
	want(t, "the command", pupil.takeClicks(), []string{"save ./Ann.yaml"})
	handIn := keep(pupil.downloaded(pupil.post(url.Values{"form": {"save-file"}, "player": {"Ann"}}, nil)))

	teacher.menu("File", "Collect")
	teacher.do(chromedp.SetUploadFiles(chromedp.CSS("input[name=class]"), keep("class.txt", "Ann\nBen\n")))
	teacher.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), handIn))
	teacher.waitFor("#dialog a[download]")
	wantIn(t, teacher.text("#dialog .body"), "Week 3", "Ann", "help", "Not handed in: Ben.")
	teacher.click("[data-close]")

	teacher.menu("File", "Collect")
	teacher.do(chromedp.SetUploadFiles(chromedp.CSS("[data-form=attempt] input[type=file]"), handIn))
	teacher.waitFor("#replay")
	teacher.click("#replay-step")
	wantIn(t, teacher.text("#message"), "Step 1 of", "took a hint for row ")
	wantIn(t, teacher.text("h1"), "Week 3, 1 of 2, as Ann played it")
	teacher.clickText("#replay button", "Done")
	teacher.waitFor("#welcome")
	want(t, "the teacher's games", len(teacher.enter("games").Games), 0)
}

func TestAllThatHomeworkNeedsIsInSightInASmallWindow(t *testing.T) {
	for _, size := range [][2]int64{{1093, 520}, {360, 740}} {
		file := interp.Quote(filepath.Join(t.TempDir(), "week3.yaml"))
		b := served(t).browse()
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		inSight := func(selectors ...string) {
			t.Helper()
			for _, selector := range selectors {
				want(t, fmt.Sprint(selector, " is in sight at ", size), b.onTop(selector), true)
			}
		}
		b.click("#menu-file")
		inSight("[role=menu] button", `[data-dialog="cross/homework"]`, "[data-dialog=collect]", "[data-send=quit]")
		b.clickText("[role=menu] button", "Set homework")
		inSight("[name=title]", "[name=count]")
		b.click("[data-close]")
		b.enter("player Ann", "homework "+file+" count=2 2 easy seed=a")
		b.waitFor("#message p")
		inSight("#message p")
		b.show("load " + file)
		b.click("[data-send=nudge]")
		inSight("[data-send=next]", "[data-submit=save-file]", "[data-send=hint]")
		b.winByHints()
		inSight("[data-send=next]", "[data-submit=save-file]")
	}
}

func TestNoButtonActsOnAGameThatAnAttemptHides(t *testing.T) {
	file := interp.Quote(filepath.Join(t.TempDir(), "ann.yaml"))
	served(t, "player Ann", "import classic", "1 1 2", "mark 1 2 3", "clear 1 1", "undo", "save "+file)
	r := served(t, "new 3 easy seed=a", "hint")
	r.enter("replay "+file, "replay all")
	b := r.browse()
	want(t, "the steps", b.text("#message"), "Step 1 of 4: put 2 in row 1, column 1.\n\nStep 2 of 4: changed the pencil marks in row 1, column 2.\n\n"+
		"Step 3 of 4: erased row 1, column 1.\n\nStep 4 of 4: took back a move.\n\nThis attempt has 4 steps, and is unfinished.")
	b.menu("File", "Print a worksheet")
	for _, selector := range []string{"[data-send=again]", "[data-send=restart]", "[data-dialog=save]", "[data-dialog=end]", `[data-dialog="cross/base"]`, "[data-about-game]", "#clock"} {
		want(t, selector+" is there to use", b.has(selector+":not(:disabled)"), false)
	}
}

func TestWhyExplainsTheChosenFlag(t *testing.T) {
	b := served(t, "import classic check", "1 1 9", "3 3 1").browse()
	b.click("#square-1-1", "[data-send=why]")
	wantIn(t, b.text("#message"), "9 cannot go in row 1, column 1.")
}

func TestAnAttemptLeavesTheScreenWhenADialogEndsItsReplay(t *testing.T) {
	file := interp.Quote(filepath.Join(t.TempDir(), "ann.yaml"))
	served(t, "player Ann", "import classic", "1 1 2", "save "+file)
	for _, dialog := range []string{"High scores", "Open"} {
		b := served(t, "new 2 easy seed=a").browse()
		b.enter("replay " + file)
		b.waitFor("#replay-step")
		b.menu("File", dialog)
		b.click("[data-close]")
		want(t, "Step is offered after "+dialog, b.has("#replay-step"), false)
		wantIn(t, b.text("h1"), "2x2")
	}
}

func TestAMarkBookOfTwelvePuzzlesFitsALaptopAndTreatsThemAlike(t *testing.T) {
	set, handIn := filepath.Join(t.TempDir(), "set.yaml"), filepath.Join(t.TempDir(), "work.yaml")
	pupil := served(t, "player Maximilian Featherstone", "homework "+interp.Quote(set)+" count=12 3 easy seed=a", "load "+interp.Quote(set))
	for range 12 {
		pupil.enter("check on", "hint", "next")
	}
	pupil.enter("save " + interp.Quote(handIn))
	b := served(t).browse()
	b.do(chromedp.EmulateViewport(1093, 520))
	b.menu("File", "Collect")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), []string{handIn}))
	b.waitFor(".ranking")
	wantIn(t, b.text(".ranking"), "Maximilian Featherstone")
	want(t, "pixels out of sight", evaluate[int](b, `{ const table = document.querySelector(".ranking"); table.scrollWidth - table.clientWidth }`), 0)
	want(t, "the weights of the puzzles' cells", evaluate[[]string](b,
		`[...new Set([...document.querySelectorAll(".ranking td + td")].map((cell) => getComputedStyle(cell).fontWeight))]`), []string{"400"})
}

func TestAnAttemptTellsEverySquareOfARowThatWasFilled(t *testing.T) {
	file := interp.Quote(filepath.Join(t.TempDir(), "ann.yaml"))
	served(t, "player Ann", "import classic", "row 1 2 1 _", "save "+file)
	r := served(t)
	r.enter("replay "+file, "replay all")
	want(t, "the step", r.browse().text("#message p"), "Step 1 of 1: put 2 in row 1, column 1; put 1 in row 1, column 2.")
}
