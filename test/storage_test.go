package test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func (h *home) picture() string {
	img := image.NewGray(image.Rect(0, 0, 24, 16))
	for i := range img.Pix {
		img.Pix[i] = byte(i)
	}
	var file bytes.Buffer
	png.Encode(&file, img)
	return h.file("my cat.png", file.String())
}

func TestEveryCutOffSaveIsRefusedByNameAndLeft(t *testing.T) {
	h := newHome(t)
	h.play("import classic; 1 1 2; mark 2 2 3 4; save cross; slide new 2 picture '" + h.picture() + "'; save slide")
	shell := h.live()
	for _, name := range []string{"cross", "slide"} {
		whole := h.read(h.savePath(name))
		for length := range len(whole) {
			h.write(h.savePath("cut"), whole[:length])
			wantIn(t, shell.send("load cut").Error, "cannot load cut: ")
			want(t, "the file", h.read(h.savePath("cut")), whole[:length])
		}
	}
	want(t, "games listed", len(shell.send("games").Games), 5)
	want(t, "another loads", shell.send("load").Slide.Picture, "my cat.png")
	wantIn(t, shell.send("save cut").Error, "left as it is")
	shell.end()
}

func TestInconsistentAndNewerSavesAreRefused(t *testing.T) {
	h := newHome(t)
	h.play("import classic; 1 1 2; save cross; slide new 3 seed=a; hint shortest; save slide")
	for _, c := range []struct{ save, old, new, cause string }{
		{"cross", "format: 3", "format: 4\nnovelty: 1", "newer crosslide"},
		{"cross", "format: 3\n", "", "no format version"},
		{"cross", "kind: cross", "kind: chess", "chess"},
		{"cross", "state: playing", "state: solved", "inconsistent"},
		{"cross", "hints: 0", "hints: -1", "make no sense"},
		{"cross", "= 15", "= 16", "does not solve"},
		{"cross", "s1,1,2", "s1,1,3", "do not lead to its board"},
		{"cross", "s1,1,2", "s1,4,2", "move 1 cannot be made"},
		{"cross", "s1,1,2", "s1,1,10", "move 1 cannot be made"},
		{"cross", "\nvisits:", "\nundone: 2\nvisits:", "undone more"},
		{"cross", "grade: hard", "grade: tough", "grade"},
		{"cross", "moves: |", "colour: red\nmoves: |", "colour"},
		{"slide", "moves: |\n  ", "moves: |\n  U9 ", "cannot be made"},
		{"slide", "    moves: ", "    moves: U9", "its plan"},
		{"slide", "  seed: a", "  picture: lost.png", "lacks its picture"},
		{"slide", "  seed: a", "  grade: tough", "no grade"},
	} {
		whole := h.read(h.savePath(c.save))
		wantIn(t, whole, c.old)
		path := h.file("edited.yaml", strings.Replace(whole, c.old, c.new, 1))
		answers := h.try("new 4; load " + path + "; show")
		wantIn(t, answers[1].Error, "edited.yaml", c.cause)
		want(t, "the open game's size", answers[2].Cross.Size, 4)
	}
}

func TestSavesSurviveEditorsAndMail(t *testing.T) {
	h := newHome(t)
	expected := h.play("slide new 3 picture '" + h.picture() + "'; hint; hint; undo; save a; show").Slide
	crlf := strings.ReplaceAll(h.read(h.savePath("a")), "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for _, text := range []string{crlf, "\ufeff" + crlf + "\r\n\r\n", utf16} {
		h.write(h.savePath("Mailed (copy)"), text)
		got := h.play("load mailed (COPY)").Slide
		want(t, "game", fmt.Sprint(got.Tiles, got.Hints, got.Picture), fmt.Sprint(expected.Tiles, 2, "my cat.png"))
	}
}

func TestPictureOutlivesItsFile(t *testing.T) {
	h := newHome(t)
	path := h.picture()
	before := h.run("mode picture '" + path + "'; show picture")
	os.Remove(path)
	drawing := before.out[strings.LastIndex(before.out, "Sliding puzzle"):]
	wantIn(t, h.run("load; show picture").out, drawing)
	answers := h.try("load; mode picture " + h.file("fake.png", "text") + "; show")
	want(t, "a file that is no picture is taken", answers[1].OK, false)
	want(t, "the game that stays", answers[2].Slide.Picture, "my cat.png")
}

func TestFormatOneOpens(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	forEachFile(t, []string{"testdata/format1.txt"}, func(t *testing.T, _ string) string {
		result := h.run("games; scores all; load classic; redo; load hex; load tiles; redo; hint shortest; load photo; load built-in; import classic; slide new 2 seed=won", "--echo")
		want(t, "errors", result.err, "")
		return result.out
	})
}

func TestFormatOneIsRewrittenWhole(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	scores := h.run("scores all").out
	for _, game := range h.play("games").Games {
		before := h.play("load " + game.Name)
		rewritten := h.play("games").Games[0].Name
		wantIn(t, h.read(h.savePath(rewritten)), "format: 3\n")
		after := h.play("load " + rewritten)
		want(t, game.Name+" is the same game", reflect.DeepEqual([]any{before.Cross, before.Slide}, []any{after.Cross, after.Slide}), true)
	}
	wantIn(t, h.read(h.scoresPath()), "format: 3\n")
	want(t, "the scores", h.run("scores all").out, scores)
}

func TestFormatTwoOpens(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.dir, os.DirFS("testdata/format2")); err != nil {
		t.Fatal(err)
	}
	forEachFile(t, []string{"testdata/format2.txt"}, func(t *testing.T, _ string) string {
		result := h.run("games; scores all; load crossword; load bank; redo; load classic; undo 3; load spiral; load slide-wcp8q; import classic", "--echo")
		want(t, "errors", result.err, "")
		return result.out
	})
}

// Beside the data folder's own files lie a set of homework, and ada's hand-in of it.
func TestFormatThreeOpens(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.dir, os.DirFS("testdata/format3")); err != nil {
		t.Fatal(err)
	}
	forEachFile(t, []string{"testdata/format3.txt"}, func(t *testing.T, _ string) string {
		t.Chdir(h.dir)
		own := h.run("games; scores all; stats; load grid; redo; undo 4; load tiles; redo; load week3.yaml", "--echo")
		teacher := newHome(t).run("load week3.yaml; collect ada.yaml", "--echo")
		want(t, "errors", own.err+teacher.err, "")
		return own.out + teacher.out
	})
}

func TestNamesStayInTheDataFolder(t *testing.T) {
	h := newHome(t)
	root := h.dir
	h.dir = filepath.Join(root, "a", "b", "data")
	names := []string{"..", ".", `..\..\x`, "CON", "a:b", "a b", "a_b", "a?b", "%2e%2e", strings.Repeat("𝒳", 64), "élan", "null", "~", "-", "#1"}
	names = slices.DeleteFunc(names, func(name string) bool { return strings.ContainsRune(name, filepath.Separator) }) // On Windows a backslash makes a path.
	for _, name := range names {
		h.play(fmt.Sprintf("player '../../%[1]s'; import classic; 1 1 2", string([]rune(name)[0])))
		h.play(fmt.Sprintf("import classic; save '%s'; load '%[1]s'", name))
	}
	listed := map[string]bool{}
	for _, game := range h.play("games").Games {
		listed[game.Name] = game.Error == ""
	}
	for _, name := range names {
		want(t, name+" is listed", listed[name], true)
	}
	h.play("load E\u0301LAN")
	filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasPrefix(path, h.dir) {
			t.Error("a file escaped:", path)
		}
		return nil
	})
}

func TestNewDropsOnlyAnUntouchedGame(t *testing.T) {
	for script, games := range map[string]int{
		"new; new; new": 1, "new; hint; undo; new": 2, "new; save; new": 2, "import classic; new": 2, "new; slide new": 2,
		"slide new; mode picture": 1, "slide from 1 2/0 3; slide new": 2, "new; end; new": 2,
	} {
		h := newHome(t)
		shell := h.live()
		for command := range strings.SplitSeq(script, ";") {
			shell.send(command)
		}
		shell.end()
		want(t, script, len(h.play("games").Games), games)
	}
}

func TestLoadAloneTakesTheUnfinishedGameLastInFront(t *testing.T) {
	h := newHome(t)
	h.play("new 4; hint; slide new; cross")
	want(t, "size", h.play("load").Cross.Size, 4)
	want(t, "size after a new by mistake", h.play("new 5; load").Cross.Size, 4)
	h.play("load; end")
	want(t, "size once that is over", h.play("load").Cross.Size, 5)
	wantIn(t, h.refusal("show"), "no game is open")
}

func TestMovedNameKeepsAGameThatHadNoOtherSave(t *testing.T) {
	h := newHome(t)
	name := h.play("new 4; save a; show").Cross.Name
	wantIn(t, h.play("delete "+name+"; new 5; save a").Message, "stays in games as "+name)
	want(t, "size", h.play("load "+name).Cross.Size, 4)
	wantIn(t, h.refusal("new; save "+name), "another game")
}

func TestTwoShellsOnOneGameKeepBothLinesOfPlay(t *testing.T) {
	h := newHome(t)
	name := h.play("import classic").Cross.Name
	first, second, idle := h.live(), h.live(), h.live()
	for _, shell := range []*live{first, second, idle} {
		shell.send("load")
	}
	first.send("1 1 2")
	second.send("3 3 8")
	fork := second.send("show").Cross.Name
	want(t, "the first shell's warnings", first.end(), "")
	wantIn(t, second.end(), name+" was changed outside this shell, so your game carries on as "+fork)
	want(t, "the idle shell's warnings", idle.end(), "")
	want(t, "games", len(h.play("games").Games), 2)
	want(t, "first move", *h.play("load " + name).Cross.Cells[0][0], 2)
	want(t, "second move", *h.play("load " + fork).Cross.Cells[2][2], 8)
}

func TestDamagedScoreFileIsNeverOverwritten(t *testing.T) {
	source := newHome(t)
	source.play("player bo; import classic; " + winClassic)
	sound := source.read(source.scoresPath())
	for _, damaged := range []string{"", sound[:len(sound)-1], "{", strings.Replace(sound, "won", "wan", 1), strings.Replace(sound, "format: 3", "format: 4", 1)} {
		h := newHome(t)
		h.write(h.scoresPath(), damaged)
		result := h.run("import classic; " + winClassic + "; save won")
		wantIn(t, result.err, "the result is not recorded yet", "scores.yaml is left as it is")
		wantIn(t, h.refusal("scores"), "scores.yaml")
		want(t, "the file", h.read(h.scoresPath()), damaged)

		h.write(h.scoresPath(), sound)
		want(t, "results once it is mended and the game loaded", len(h.play("load won; scores").Scores["cross"]), 2)
	}
}

func TestUnwritableFolderLeavesTheGamePlayable(t *testing.T) {
	h := newHome(t)
	blocker := h.file("blocker", "")
	h.dir = filepath.Join(blocker, "data")
	shell := h.live()
	shell.send("import classic")
	want(t, "entry", *shell.send("1 1 2").Cross.Cells[0][0], 2)
	wantIn(t, shell.send("save a").Error, "cannot be saved")
	want(t, "a save elsewhere works", shell.send("save "+filepath.Join(t.TempDir(), "out.yaml")).OK, true)
	shell.send("new")
	os.Remove(blocker)
	wantIn(t, shell.end(), "the game is not being saved")
	want(t, "games written once the folder can be", len(h.play("games").Games), 2)
}

func TestNoVerbWritesOverAFileUnasked(t *testing.T) {
	h := newHome(t)
	for _, verb := range []string{"export %s", "save %s", "worksheet %s count=1"} {
		path := h.file("mine.pdf", "precious")
		command := "import classic; " + strings.Replace(verb, "%s", path, 1)
		wantIn(t, h.refusal(command), "replace")
		want(t, "the file", h.read(path), "precious")
		h.play(command + " REPLACE")
		want(t, "replaced", h.read(path) != "precious", true)
	}
}

func TestAFileCopiedInIsASnapshot(t *testing.T) {
	h := newHome(t)
	original := h.read(h.savePath(h.play("import classic; 1 1 2").Cross.Name))
	h.write(h.savePath("My Copy"), original)
	h.play("load my copy; 1 2 1")
	want(t, "games", len(h.play("games").Games), 2)
	want(t, "the copy", h.read(h.savePath("My Copy")), original)
}

func TestSaveLeavesAnotherPlayersCopyOfAHandout(t *testing.T) {
	h := newHome(t)
	handout, bos := h.dir+"/handout.yaml", h.dir+"/bo.yaml"
	h.play("import classic; save " + handout + "; player bo; load " + handout + "; 1 1 2; save " + bos)
	wantIn(t, h.refusal("player cy; load "+handout+"; save "+bos), "replace")
}

func TestSaveKeepsAGameThatAnotherShellHasMovedOn(t *testing.T) {
	h := newHome(t)
	h.play("import classic; 1 1 2")
	shell := h.live()
	shell.send("load")
	h.play("load; end")
	shell.send("save")
	name := shell.send("show").Cross.Name
	shell.end()
	want(t, "state", h.play("load "+name).Cross.State, "playing")
}

func TestAnEditedSaveCannotSpoilOtherFiles(t *testing.T) {
	h := newHome(t)
	h.play("import classic; save a")
	edited := strings.NewReplacer("hints: 0", "hints: 1000000000", "time: 0s", "time: 876000h", "Z\n", "+24:00\n").Replace(h.read(h.savePath("a")))
	h.write(h.savePath("a"), edited)
	h.play("games; load a; hint; hint")
	want(t, "results", len(h.play("load; " + winClassic + "; scores").Scores["cross"]), 1)
}

func TestAnOldSaveShowsOnlyALineThatIsTrue(t *testing.T) {
	for name, hasLine := range map[string]bool{"hard": true, "within": false, "expert": false} {
		h := newHome(t)
		first := h.play("load testdata/old-lines/" + name + ".yaml").Cross
		want(t, name+" has a line", first.Rebuild != "", hasLine)
		want(t, name+" has the same once it is rewritten", h.play("load").Cross.Rebuild, first.Rebuild)
		if hasLine {
			want(t, "the puzzle of that line", reflect.DeepEqual(newHome(t).play(first.Rebuild).Cross.Cells, first.Cells), true)
		}
	}
}
