package test

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type collectedAnswer struct {
	File, Error, Player, Title, State    string
	Filled, Wrong, Seconds, Hints, Score int
}

// field runs a script that must succeed, and decodes one field of its last reply.
func field[T any](h *home, script, name string) (value T) {
	h.Helper()
	result := h.run(script, "--json")
	lines := strings.Split(strings.TrimSpace(result.out), "\n")
	var reply map[string]json.RawMessage
	json.Unmarshal([]byte(lines[len(lines)-1]), &reply)
	if err := json.Unmarshal(reply[name], &value); err != nil || result.status != 0 {
		h.Fatalf("%s has no %s: %v\n%s", script, name, err, result.err)
	}
	return value
}

func (h *home) collect(paths string) []collectedAnswer {
	h.Helper()
	return field[[]collectedAnswer](h, "collect "+paths, "collected")
}

// pupilsHome is a computer of its own, on which the pupil is logged in under a name.
func pupilsHome(t testing.TB, dir string, number int) *home {
	h := newHome(t)
	h.dir = dir
	for range 100 * number {
		h.random.Uint64()
	}
	return h
}

// crossMovesFor returns the commands that win a puzzle, found in a folder of their own.
func crossMovesFor(t testing.TB, start string) (moves []string) {
	board := newHome(t).play(start + "; solve").Cross
	for row, cells := range board.Cells {
		for column, n := range cells {
			if n != nil && !board.Given[row][column] {
				moves = append(moves, fmt.Sprintf("set %d %d %d", row+1, column+1, *n))
			}
		}
	}
	return moves
}

func contentsOf(h *home, root string) (all string) {
	filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			all += path + h.read(path)
		}
		return nil
	})
	return all
}

func (h *home) readCSV(path string) [][]string {
	text, marked := strings.CutPrefix(h.read(path), "\ufeff")
	want(h, "it starts with a byte order mark", marked, true)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		h.Fatal(err)
	}
	return rows
}

func TestATeachersWeek(t *testing.T) {
	const class = 25
	teacher := newHome(t)
	school := t.TempDir()
	handout, handIn, computers := filepath.Join(school, "homework.yaml"), filepath.Join(school, "hand-in"), filepath.Join(school, "computers")
	os.Mkdir(handIn, 0o700)
	// The teacher tries the homework first, with every kind of help.
	teacher.play("import classic; check on; hint; solve; restart; save " + handout)
	rounds := [][]string{crossMovesFor(t, "new 2 easy seed=cup-1"), crossMovesFor(t, "new 3 easy seed=cup-2")}

	names := map[int]string{0: "=1+1", 1: "李明", 2: "Zoë"}
	for i := range class {
		pupil := pupilsHome(t, filepath.Join(computers, fmt.Sprintf("pc%02d", i)), i+1)
		name := "player " + cmp.Or(names[i], fmt.Sprint("Pupil ", i)) + "; "
		work := []string{winClassic, "hint; undo; " + winClassic, "1 1 2; 1 2 4; 3 3 8"}[i%3]
		pupil.play(fmt.Sprintf("%sload %s; %s; save %s/desk%02d.yaml", name, handout, work, handIn, i))
		pupil.play(name + "new 2 easy seed=cup-1; " + strings.Join(rounds[0], "; ") + "; save spare")
		if i < 20 {
			pupil.play(name + "new 3 easy seed=cup-2; " + strings.Join(rounds[1], "; "))
		}
	}
	teacher.write(filepath.Join(handIn, "torn.yaml"), teacher.read(handout)[:300])
	before, games := contentsOf(teacher, school), contentsOf(teacher, filepath.Join(teacher.dir, "games"))

	marks := filepath.Join(t.TempDir(), "marks.csv")
	byFile := map[string]collectedAnswer{}
	for _, row := range teacher.collect(handIn + " csv=" + marks) {
		byFile[filepath.Base(row.File)] = row
	}
	want(t, "rows", len(byFile), class+1)
	wantIn(t, byFile["torn.yaml"].Error, "cut off")
	for file, expected := range map[string]string{
		"desk00.yaml": "=1+1 solved 9 0 0 2700", "desk01.yaml": "李明 solved 9 0 1 2400", "desk02.yaml": "Zoë playing 3 1 0 0",
		"desk23.yaml": "Pupil 23 playing 3 1 0 0", "desk24.yaml": "Pupil 24 solved 9 0 0 2700",
	} {
		row := byFile[file]
		want(t, file, fmt.Sprint(row.Player, " ", row.State, " ", row.Filled, row.Wrong, row.Hints, row.Score), expected)
	}
	sheet := teacher.readCSV(marks)
	want(t, "rows of the spreadsheet", len(sheet), 1+class+1)
	want(t, "a name like a formula", sheet[2][0], "'=1+1")
	const homeworkWins = 17
	want(t, "homework wins", len(teacher.play("scores all").Scores["cross"]), homeworkWins)

	// The data folders hold the homework again, and the contest.
	for range 2 {
		want(t, "games in the data folders", len(teacher.collect(computers)), 2*class+20)
		want(t, "wins", len(teacher.play("scores all").Scores["cross"]), homeworkWins+class+20)
	}
	want(t, "the pupils' files are as they were", contentsOf(teacher, school) == before, true)
	want(t, "the teacher's games are as they were", contentsOf(teacher, filepath.Join(teacher.dir, "games")) == games, true)

	cup := filepath.Join(t.TempDir(), "cup.csv")
	totals := field[[]struct{ Rounds, Score int }](teacher, "scores seed=cup csv="+cup, "totals")
	want(t, "pupils with a total", len(totals), class)
	scoreOf := func(seed string) int { return teacher.play("scores seed=" + seed).Scores["cross"][0].Score }
	want(t, "the best total", fmt.Sprint(totals[0]), fmt.Sprintf("{2 %d}", scoreOf("cup-1")+scoreOf("cup-2")))
	want(t, "the last total", fmt.Sprint(totals[class-1]), fmt.Sprintf("{1 %d}", scoreOf("cup-1")))
	want(t, "rows of the contest's spreadsheet", len(teacher.readCSV(cup)), 1+class+20+class)
}

func TestCollectBelievesOnlyTheMoves(t *testing.T) {
	pupil := newHome(t)
	pupil.play("player bo; import classic; hint; 3 3 1; save honest")
	honest := pupil.read(filepath.Join(pupil.dir, "games", "bo", "honest.yaml"))
	h := newHome(t)
	edited := h.collect(h.file("bo.yaml", strings.NewReplacer("2 of 9", "9 of 9", "hints: 1", "hints: 0").Replace(honest)))[0]
	want(t, "filled, wrong and hints", fmt.Sprint(edited.Filled, edited.Wrong, edited.Hints), "2 1 1")
	wantIn(t, h.collect(h.file("bo.yaml", strings.Replace(honest, "state: playing", "state: solved", 1)))[0].Error, "inconsistent")
	want(t, "wins", len(h.play("scores").Scores["cross"]), 0)
}

func TestAClassWithOneLoginGetsACleanHandoutAndKeepsEachHandIn(t *testing.T) {
	dir := t.TempDir()
	handout, handIn := filepath.Join(dir, "homework.yaml"), filepath.Join(dir, "sam.yaml")
	newHome(t).play("player student; import classic check; hint; solve; restart; save " + handout)
	first := pupilsHome(t, t.TempDir(), 1)
	won := first.play(fmt.Sprintf("player student; load %s; 1 1 2; save %s; %s; save %[2]s; show", handout, handIn, winClassic)).Cross
	want(t, "practice and score", fmt.Sprint(won.Practice, *won.Score), "false 2700")
	wantIn(t, pupilsHome(t, t.TempDir(), 2).refusal("player student; load "+handout+"; save "+handIn), "replace")
}

func TestAPupilWhoHandsInTwiceIsOnePupil(t *testing.T) {
	dir := t.TempDir()
	pupilsHome(t, t.TempDir(), 1).play(fmt.Sprintf("player Ann; import classic; 1 1 2; save %s/early.yaml; %s; save %[1]s/late.yaml; save %[1]s/later.yml", dir, winClassic))
	h := newHome(t)
	for _, row := range h.collect(dir + "/*.y*ml") {
		want(t, row.File, row.Player, "Ann")
	}
	want(t, "wins", len(h.play("scores").Scores["cross"]), 1)
	h.play("import classic; " + winClassic)
	h.collect(h.dir)
	want(t, "wins after collecting one's own folder", len(h.play("scores").Scores["cross"]), 2)
	wantIn(t, h.refusal("collect "+t.TempDir()), "no saves")
	wantIn(t, h.refusal("collect absent"), "cannot read absent")
}

func BenchmarkCollect1000(b *testing.B) {
	dir := b.TempDir()
	moves := strings.Join(crossMovesFor(b, "new 6 hard seed=cup"), "; ")
	var script strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&script, "player p%d; new 6 hard seed=cup; %s; save %s/p%[1]d.yaml\n", i, moves, dir)
	}
	newHome(b).play(script.String())
	for b.Loop() {
		want(b, "rows", len(newHome(b).collect(dir)), 1000)
	}
}
