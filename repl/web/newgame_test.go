package web

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crosslide/cross/ladder"
	"crosslide/repl/interp"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func TestNewGameFitsALaptopAndAChildWinsALevel(t *testing.T) {
	b := served(t).browse()
	b.do(chromedp.EmulateViewport(1366, 650))
	b.menu("File", "New game")
	want(t, "the dialog scrolls", evaluate[bool](b, `{ const e = document.querySelector("#dialog .body"); e.scrollHeight > e.clientHeight }`), false)
	b.pick("shape", "crossword")
	want(t, "the size that comes with a crossword", b.has(`[name=size][value="7"]:checked`), true)
	b.clickText(".set", "Level 3")
	b.click("[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"level 3"})
	b.fill(b.answer())
	wantIn(t, b.text("#message"), "3 more stars to level 4")
	b.wantWin("cross")
}

func TestEachLevelsButtonDealsAndPrintsThatLevel(t *testing.T) {
	b := served(t).browse()
	b.click("#welcome .primary")
	want(t, "a newcomer's first button", b.takeClicks(), []string{"level"})
	for _, level := range ladder.Levels {
		b.menu("File", "New game")
		b.clickText(".set small", level.Name)
		b.click("[type=submit]")
		want(t, "the command", b.takeClicks(), []string{fmt.Sprint("level ", level.Number)})
	}
	b.menu("File", "Print a worksheet")
	b.clickText(".set", "Level 5")
	b.click("[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"worksheet ./worksheet.pdf count=6 level=5"})
}

func TestOnlyALevelsButtonMovesAPlayerToThatLevel(t *testing.T) {
	b := served(t, "level 9", "new "+ladder.Levels[0].Words+" seed=cup").browse()
	b.menu("File", "New game")
	want(t, "a level is shown as chosen", b.has(".set[aria-pressed=true]"), false)
	b.click("[type=submit]")
	want(t, "the verb", strings.Fields(b.takeClicks()[0])[0], "new")
}

func TestNewGameKeepsItsSettingsButNotTheFlags(t *testing.T) {
	b := served(t, "new 3x2 2..12 easy bank within=0..77 ops=+- java base=7 check seed=a", "pause").browse()
	b.enter("slide new 3x2 picture glass goal=spiral")
	b.waitFor("#slide")
	b.menu("File", "New game")
	b.click("[type=submit]")
	b.menu("File", "New game")
	b.clickText("#dialog .tabs button", "Cross")
	b.click("[type=submit]")
	want(t, "commands", b.takeClicks(), []string{"pictures", "slide new 3x2 picture glass goal=spiral", "pictures", "new 3x2 2..12 easy bank within=0..77 ops=+- java base=7"})
}

func TestAPastedPuzzleOrPositionIsPlayed(t *testing.T) {
	b := served(t).browse()
	for game, text := range map[string][2]string{
		"Cross":   {"numbers 1..9\r_ + _ = 7\rx -\r_ + 2 = 4\r= =\r8 1", "Cross Numbers 2x2"},
		"Sliding": {"1 2 3\r4 0 6\r7 5 8", "Sliding puzzle 3x3"},
	} {
		b.menu("File", "New game")
		b.clickText("#dialog .tabs button", game)
		b.clickText("#dialog button", "Bring your own")
		b.keys(text[0])
		b.click("[type=submit]")
		wantIn(t, b.text("h1"), text[1])
	}
}

// downloaded returns the name and the content of the file in an answer.
func (r *rig) downloaded(answer update) (name, content string) {
	r.Helper()
	if len(answer.Downloads) != 1 {
		r.Fatalf("there are %d downloads, not one: %s", len(answer.Downloads), answer.Error)
	}
	_, encoded, _ := strings.Cut(string(answer.Downloads[0].Address), ",")
	data, err := base64.StdEncoding.DecodeString(encoded)
	r.must(err)
	return answer.Downloads[0].Name, string(data)
}

func TestAWorksheetIsDownloadedAndLeavesNoFile(t *testing.T) {
	r := served(t, "import classic")
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	for _, form := range []string{"cross/worksheet", "cross/print"} {
		name, content := r.downloaded(r.post(url.Values{"form": {form}, "size": {"2"}, "count": {"2"}, "title": {"Week 2"}, "sheet": {"plain"}, "perpage": {"1"}}, nil))
		want(t, "the file", name+" "+content[:4], "worksheet.pdf %PDF")
	}
	want(t, "commands", r.takeClicks(), []string{`worksheet ./worksheet.pdf "title=Week 2" perpage=1 plain count=2 2`, `worksheet ./worksheet.pdf "title=Week 2" perpage=1 plain this`})
	want(t, "files left", contents(t, temporary), map[string]string{})
}

func TestTheBrowserSavesADownload(t *testing.T) {
	b := served(t, "import classic").browse()
	folder := t.TempDir()
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.must(err)
	b.menu("File", "Save")
	b.clickText("#dialog button", "Download")
	eventually(t, "the file is saved", func() bool { return contents(t, folder)["ada.yaml"] != "" })
	wantIn(t, b.enter("load "+interp.Quote(filepath.Join(folder, "ada.yaml"))).Message.String(), "Loaded")
}

func TestAWorksheetRisesThroughItsGradesAndHasItsAnswersApart(t *testing.T) {
	b := served(t, "new 2 easy").browse()
	folder := t.TempDir()
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.must(err)
	b.menu("File", "Print a worksheet")
	b.pick("grade", "medium")
	b.click("[name=answers]", "[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"worksheet ./worksheet.pdf answers=./answers.pdf count=6 2 easy medium"})
	for _, name := range []string{"worksheet.pdf", "answers.pdf"} {
		eventually(t, name+" is saved", func() bool {
			content, _ := os.ReadFile(filepath.Join(folder, name)) // It is missing until the browser has finished.
			return strings.HasPrefix(string(content), "%PDF")
		})
	}
}

func TestAnEarlierDaysPuzzleIsPlayed(t *testing.T) {
	b := served(t).browse()
	b.menu("File", "An earlier day's")
	b.pick("game", "slide")
	evaluate[string](b, `document.querySelector("[name=date]").value = "2027-01-02"`) // The order in which a date is typed depends on the locale.
	b.click("[type=submit]")
	want(t, "the command", b.takeClicks(), []string{"daily slide 2027-01-02"})
	wantIn(t, b.text("#message"), "Saturday 2 January 2027")
}
