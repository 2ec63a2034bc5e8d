package web

import (
	"bytes"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/tealeg/xlsx/v3"

	"crosslide/repl/view"
)

// restart ends the shell, and serves the page from a new one on the same data folder.
func (r *rig) restart() *rig {
	r.shell.Close()
	r.server.Close()
	return rigIn(r.TB, r.dir, noon).serve()
}

// winByHints finishes the game in front at the prompt.
func (r *rig) winByHints() {
	r.Helper()
	for statusOf(r.board()).State == view.Playing {
		r.enter("hint")
	}
}

func TestAPlayerComesBackToTheirGameAndSettings(t *testing.T) {
	r := served(t, "player Ben", "import classic", "set 1 1 2", "player Cy", "player Ben")
	b := r.browse()
	b.menu("Options", "Dark page")
	b.menu("Options", "Show the clock")
	b.close()

	b = r.restart().browse()
	scheme := `getComputedStyle(document.body).colorScheme`
	want(t, "ada's colours", evaluate[string](b, "%s", scheme), "light dark")
	wantIn(t, b.text(".players"), "ada", "Ben", "Cy")
	b.clickText(".players button", "Ben")
	want(t, "Ben's colours", evaluate[string](b, "%s", scheme), "dark")
	b.clickText("#unfinished button", "Continue Cross Numbers 3x3")
	want(t, "his entry", b.text("#square-1-1"), "2")
	want(t, "a clock", b.has("#clock"), false)
	b.menu("File", "Open")
	wantIn(t, b.text(".entry[aria-current]"), "on the screen")
}

func TestAPhotoStaysInItsPlayersGalleryAsItIs(t *testing.T) {
	r := served(t, "slide new 3")
	r.post(url.Values{"form": {"slide/mode"}, "file": {"cat.png"}}, bytes.NewReader(smallPNG()))
	photo := r.slide().Picture.Data()
	r.enter("slide new 2")
	b := r.restart().browse()
	b.click("[aria-label='Set up the sliding puzzle']")
	b.pick("across", "5")
	b.clickText(".thumb", "cat.png")
	b.click("[type=submit]")
	want(t, "the title", b.text("h1"), "Sliding puzzle 5x2, cat.png")
	want(t, "the photo is unchanged", bytes.Equal(b.slide().Picture.Data(), photo), true)
	want(t, "pieces that look alike have numbers", b.text("#tile-1"), "1")
	b.enter("player Ben")
	want(t, "it is in Ben's gallery", strings.Contains(b.everything(), "cat.png"), false)
}

func TestAReopenedWinHasItsFactors(t *testing.T) {
	r := served(t, "new 2 easy")
	r.winByHints()
	name := statusOf(r.board()).Name
	r.enter("slide new")
	wantIn(t, r.send("cross").Screen, "Your score is")
	wantIn(t, r.restart().send("load "+name).Screen, "Your score is")
}

func TestAWonBoardIsNotLeftZoomed(t *testing.T) {
	b := served(t, "new 12 easy").browse()
	b.click("[data-switch=zoom]")
	scrolls := `{ const e = document.getElementById("cross"); e.scrollHeight > e.clientHeight }`
	want(t, "zoomed, it scrolls", evaluate[bool](b, "%s", scrolls), true)
	b.winByHints()
	b.waitFor("#outcome")
	want(t, "won, it scrolls", evaluate[bool](b, "%s", scrolls), false)
}

func TestDailyAgainScoresAndProgressByMouse(t *testing.T) {
	b := served(t).browse()
	b.click(`[data-send="daily cross"]`)
	b.winByHints()
	b.waitFor("#outcome")
	b.clickText("#outcome button", "Another")
	b.winByHints()
	b.enter("player Ben", "slide new 2 seed=cup-1")
	b.winByHints()
	b.enter("player ada")
	b.waitFor("#bar[data-player=ada] ~ #welcome")

	b.menu("File", "My progress")
	want(t, "the totals", evaluate[[]string](b, `[...document.querySelectorAll(".totals dd")].map((e) => e.textContent)`), []string{"1", "2", "1", "1"})
	want(t, "points in the chart", evaluate[int](b, `document.querySelectorAll(".chart circle").length`), 2)
	b.clickText("#dialog .tabs button", "High scores")
	b.click("[name=seed]")
	b.keys("cup" + kb.Enter)
	wantIn(t, b.text("#dialog .body"), "all rounds of cup", "Ben")
	b.pick("show", "mine")
	wantIn(t, b.text(".nothing"), "No results match.")
	want(t, "commands", b.takeClicks(), []string{"daily cross", "again", "stats", "scores", "scores seed=cup", "scores seed=cup all player=ada"})

	name, sheet := b.downloaded(b.post(url.Values{"form": {"scores-file"}, "game": {"numeric"}, "size": {"2"}}, nil))
	book, err := xlsx.OpenBinary([]byte(sheet))
	b.must(err)
	rows, _ := book.ToSlice()
	want(t, "the download", name+" "+strings.Join(rows[0][1][1:4], " "), "scores.xlsx cup-1 1 Ben")
}

func TestWorkIsHandedInAndCollectedByMouse(t *testing.T) {
	var files []string
	for _, pupil := range []string{"Ann", "Ben"} {
		r := served(t, "player "+pupil, "new 2 easy seed=week")
		if pupil == "Ann" {
			r.winByHints()
		}
		name, content := r.downloaded(r.post(url.Values{"form": {"save-file"}, "player": {pupil}}, nil))
		want(t, "the file", name, pupil+".yaml")
		files = append(files, filepath.Join(t.TempDir(), name))
		r.must(os.WriteFile(files[len(files)-1], []byte(content), 0o600))
	}
	b := served(t).browse()
	b.menu("File", "Collect")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), files))
	b.waitFor("#dialog a[download='collected.xlsx']")
	wantIn(t, b.text("#dialog .body"), "Collected 2 files, with 1 new win", "Ann", "solved", "Ben")
	b.click("[data-close]")

	b.menu("File", "Open")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), files[1:]))
	b.waitFor("#cross")
	want(t, "the puzzle", b.cross().Rebuild, "new 2 1..9 easy seed=week")
}

func TestThePageAsksForANameAndMarksEachOfSeveralNamesakeFiles(t *testing.T) {
	var files []string
	for _, c := range []struct{ pupil, typed, file string }{{"Ann", "snapshot", "Ann.yaml"}, {"Ben", "Week 3", "Week 3.yaml"}} {
		r := served(t, "player student", "new 2 easy seed=week", "hint")
		form := url.Values{"form": {"save-file"}, "player": {"student"}, "offered": {"snapshot"}, "name": {c.typed}}
		wantIn(t, r.post(form, nil).Dialog, "What is your name?")
		form.Set("answer", c.pupil)
		name, content := r.downloaded(r.post(form, nil))
		want(t, "the file", name, c.file)
		files = append(files, filepath.Join(t.TempDir(), "homework.yaml"))
		r.must(os.WriteFile(files[len(files)-1], []byte(content), 0o600))
	}
	b := served(t, "player student").browse()
	b.menu("File", "Collect")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[multiple]"), files))
	b.waitFor("#dialog a[download]")
	wantIn(t, b.text("#dialog .body"), "Collected 2 files", "Ann", "Ben")
	b.click("[data-close]")

	b.menu("File", "Open")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), files[:1]))
	b.waitFor("[name=answer]")
	b.keys("Cy" + kb.Enter)
	b.waitFor("#cross")
	want(t, "who has opened the file", statusOf(b.board()).Player, "Cy")
}

func TestADownloadsNameMayBeTypedWithAnyEndingOfASave(t *testing.T) {
	r := served(t, "player Ann", "new 2 easy seed=week", "hint")
	for _, typed := range []string{"week.yaml", "week.yml", "week.YAML"} {
		name, _ := r.downloaded(r.post(url.Values{"form": {"save-file"}, "player": {"Ann"}, "name": {typed}}, nil))
		want(t, typed, name, "week.yaml")
	}
}
