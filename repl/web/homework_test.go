package web

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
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

	pupil := served(t, "player Ann").browse()
	pupil.menu("File", "Open")
	pupil.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), homework))
	pupil.waitFor("#homework")
	wantIn(t, pupil.text("h1"), "Week 3, 1 of 2")
	pupil.winByHints()
	pupil.waitFor("#homework .primary")
	wantIn(t, pupil.text("#message"), "Press “Next” for Week 3, 2 of 2.")
	pupil.clickText("#homework button", "Next")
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
	wantIn(t, teacher.text("#message"), "Step 1 of", "hint")
	teacher.clickText("#replay button", "Done")
	teacher.waitFor("#welcome")
	want(t, "the teacher's games", len(teacher.enter("games").Games), 0)
}

func TestWhyExplainsTheChosenFlag(t *testing.T) {
	b := served(t, "import classic check", "1 1 9", "3 3 1").browse()
	b.click("#square-1-1", "[data-send=why]")
	wantIn(t, b.text("#message"), "9 cannot go in row 1, column 1.")
}
