package test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosslide/test/published"
)

func flatTiles(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }

func TestPositionsThatPeopleBring(t *testing.T) {
	h := newHome(t)
	answerText := regexp.MustCompile(`shortest (\d+) moves to (.*); the gap goes (\w+)`)
	goals := map[string]string{"gap-first.txt": "goal=gap-first", "snail.txt": "goal=spiral"}
	rows := h.table("testdata/positions/answers.tsv")[1:]
	want(t, "cases", len(rows), 8)
	for _, row := range rows {
		expected := answerText.FindStringSubmatch(row[2])
		start := "slide from testdata/positions/" + row[0] + " " + goals[row[0]]
		solved := h.play(start + "; solve").Slide
		want(t, row[0]+" length", strconv.Itoa(len(solved.Solution)), expected[1])
		want(t, row[0]+" goal", flatTiles(solved.Goal), strings.ReplaceAll(expected[2], "/", " "))
		for _, moves := range []string{"gap " + expected[3], "gap " + solved.Gap, solved.Directions} {
			want(t, row[0]+" after "+moves, h.play(start+"; slide "+moves).Slide.State, "solved")
		}
	}
	wantIn(t, h.refusal("slide from testdata/positions/snail.txt"), "unsolvable for the usual goal", "goal=spiral")
}

func TestKorfsFirstPositionAsPublished(t *testing.T) {
	h := newHome(t)
	first := h.table(published.Path(t, "slide/korf100.tsv"))[0]
	// The file has it turned to the usual goal.
	var tiles []int
	for _, word := range slices.Backward(strings.Fields(first[1])) {
		tile, _ := strconv.Atoi(word)
		tiles = append(tiles, (16-tile)%16)
	}
	wantIn(t, h.refusal("slide from "+flatTiles(tiles)), "goal=gap-first")
	solved := h.play("slide from " + flatTiles(tiles) + " goal=gap-first; solve").Slide
	want(t, "length", fmt.Sprint(len(solved.Solution), solved.Shortest), first[2]+" true")
}

func TestAGoalSurvivesSavingAndRebuilding(t *testing.T) {
	for _, goal := range []string{"spiral", `"8 7 6/5 0 4/3 2 1"`} {
		h := newHome(t)
		dealt := h.play("slide new 3 seed=a goal=" + goal).Slide
		rebuilt := newHome(t).play(dealt.Rebuild).Slide
		want(t, dealt.Rebuild, fmt.Sprint(rebuilt.Tiles, rebuilt.Goal), fmt.Sprint(dealt.Tiles, dealt.Goal))
		board := h.play("load; hint shortest").Slide
		for range 31 {
			if board.State != "solved" {
				board = h.play("load; hint shortest").Slide
			}
		}
		want(t, "the end of the hints", flatTiles(board.Tiles), flatTiles(dealt.Goal))
	}
}

// plainPhoto writes a picture of one colour in a folder of its own, and returns its path.
func plainPhoto(h *home, name string) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 30))); err != nil {
		h.Fatal(err)
	}
	return h.file(name, file.String())
}

func TestTheRebuildLineOfOwnPictureWorks(t *testing.T) {
	for _, name := range []string{"my cat.png", "sunset", "3x3"} {
		h := newHome(t)
		dealt := h.play("slide new 3 picture '" + plainPhoto(h, name) + "'").Slide
		rebuilt := newHome(t).play(h.play("load").Slide.Rebuild).Slide
		want(t, dealt.Rebuild, fmt.Sprint(rebuilt.Picture, rebuilt.Tiles), fmt.Sprint(name, dealt.Tiles))
	}
}

func TestPhotosWithDamagedEXIFPlay(t *testing.T) {
	paths, _ := filepath.Glob("../slide/picture/testdata/exif-*.jpg")
	want(t, "photos", len(paths), 3)
	for _, path := range paths {
		want(t, path, newHome(t).play("mode picture "+path+"; hint").Slide.Moves, 1)
	}
}

func TestPositionFilesAsPeopleSaveThem(t *testing.T) {
	h := newHome(t)
	for _, content := range []string{"\ufeff1 2 3\r\n4 0 5\r\n", "\x1b[32m1\x1b[0m 2 3\n4 0 5", "\xff\xfe1\x002\x003\x00/\x004\x000\x005\x00"} {
		want(t, content, flatTiles(h.play("slide from '"+h.file("my tiles.txt", content)+"'").Slide.Tiles), "1 2 3 4 0 5")
	}
	want(t, "with a size", flatTiles(h.play("slide from 3x2 "+h.file("flat", "1 2 3 4 0 5")).Slide.Tiles), "1 2 3 4 0 5")
	wantIn(t, h.refusal("slide from my tiles.txt"), "needs quotes")
}

func TestTheSlidingLessonEndsSolved(t *testing.T) {
	result := newHome(t).run("", "--demo", "sliding")
	want(t, "errors", result.err, "")
	want(t, "wins", strings.Count(result.out, "(solved)"), 1)
	wantIn(t, result.out, "with 79 moves!")
}

func TestAKeptPhotoOutlivesItsFile(t *testing.T) {
	h := newHome(t)
	path := plainPhoto(h, "cat.png")
	dealt := h.play("slide new 3 picture '" + path + "'; hint").Slide
	h.play("slide new; hint")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	want(t, "by the rebuild line", h.play(dealt.Rebuild).Slide.Picture, "cat.png")
	listed := regexp.MustCompile(`"pictures":\[{"id":"(\w+)","name":"cat.png"}\]`).FindStringSubmatch(h.run("pictures", "--json").out)
	if listed == nil {
		t.Fatal("pictures does not list the photo just once")
	}
	want(t, "by its ID", h.play("mode picture "+listed[1]).Slide.Picture, "cat.png")
	wantIn(t, h.refusal("player bo; mode picture cat.png"), "cannot read cat.png")
}

func TestNumbersCanBeHiddenUnlessPiecesAreAlike(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.play("slide new 3 picture; hint").Message, "Tile ")
	h.play("numbers off")
	wantIn(t, h.play("load; hint").Message, "A piece goes ")
	wantIn(t, h.play("player bo; slide new 3 picture; hint").Message, "Tile ")
	wantIn(t, h.run("mode picture '"+plainPhoto(h, "plain.png")+"'", "--json").out, `"numbers":true,"alike":true`, "look the same")
}

func TestEachGoalRanksApart(t *testing.T) {
	h := newHome(t)
	for _, goal := range []string{"usual", "gap-first", "2,1/0,3"} {
		start := "slide new 2 seed=a goal=" + goal
		moves := newHome(t).play(start + "; solve").Slide.Directions
		wantIn(t, h.play(start+"; slide "+moves).Message, "Place 1 of 1")
	}
}
