package test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosslide/repl/interp"
)

type setAnswer struct {
	Set, State, Player string
	Number, Moves      int
}

type printedPuzzle struct {
	Rebuild       string
	Cells, Answer [][]*int
	Lines         []struct {
		Squares [][2]int
		Signs   []string
	}
}

// moves returns the commands that win the puzzle.
func (p printedPuzzle) moves() (moves string) {
	for row, cells := range p.Answer {
		for column, n := range cells {
			if n != nil && p.Cells[row][column] == nil {
				moves += fmt.Sprintf("set %d %d %d; ", row+1, column+1, *n)
			}
		}
	}
	return moves
}

func handOut(t testing.TB, words string) (file string, puzzles []printedPuzzle) {
	file = filepath.Join(t.TempDir(), "week3.yaml")
	newHome(t).play("player Teacher; homework " + file + " " + words)
	return file, field[[]printedPuzzle](newHome(t), "worksheet "+filepath.Join(t.TempDir(), "w.pdf")+" "+words, "puzzles")
}

func TestHomeworkHasThePuzzlesOfItsWorksheetAndNothingElse(t *testing.T) {
	file, puzzles := handOut(t, "count=8 level=4 plain seed=w3")
	h := newHome(t)
	for _, private := range []string{"answer:", "Teacher", "moves:"} {
		want(t, "it holds "+private, strings.Contains(h.read(file), private), false)
	}
	for i, reply := range h.try("load " + file + strings.Repeat("; next", 7)) {
		want(t, "the message", strings.Split(reply.Message, "\n")[0], fmt.Sprintf("week3, %d of 8.", i+1))
		want(t, "the puzzle", reflect.DeepEqual(reply.Cross.Cells, puzzles[i].Cells), true)
	}
	wantIn(t, h.refusal("homework "+file), "replace")
	wantIn(t, h.refusal("load; save "+file), "replace")
	wantIn(t, h.refusal("homework week3.pdf"), ".yaml")
	wantIn(t, h.collect(file)[0].Error, "as it was handed out")
	text := h.read(file)
	wantIn(t, h.refusal("load "+h.file("cut.yaml", text[:strings.LastIndex(text, "\n---")])), "cut off")
	want(t, "as mail leaves it", newHome(t).play("load "+h.file("mail.yaml", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))).OK, true)
}

func TestAPupilGoesThroughASetAtSchoolAndAtHome(t *testing.T) {
	file, puzzles := handOut(t, `count=3 2 easy seed=w3 title="Week 3"`)
	handIn := filepath.Join(t.TempDir(), "ann.yaml")
	school, house := pupilsHome(t, t.TempDir(), 1), pupilsHome(t, t.TempDir(), 2)
	at := func(h *home, script string) string { return fmt.Sprint(field[setAnswer](h, script, "cross")) }
	wantIn(t, school.refusal("next"), "no homework")
	wantIn(t, school.play("load "+file+"; "+puzzles[0].moves()).Message, "next opens Week 3, 2 of 3.")
	want(t, "load alone", at(school, "load; hint"), "{Week 3 playing ada 2 1}")
	want(t, "the file again", at(school, "load "+file), "{Week 3 playing ada 2 1}")
	want(t, "next, from another game", at(school, "new; hint; next"), "{Week 3 playing ada 2 1}")
	want(t, "next goes round, past a win", at(school, "next; next; next"), "{Week 3 playing ada 2 1}")
	wantIn(t, school.play("load "+file+"; save "+handIn).Message, "1 of 3 finished")

	house.play("load " + handIn + "; next; " + puzzles[2].moves() + "save " + handIn)
	wantIn(t, school.refusal("load "+file+"; save "+handIn), "that you lack here")
	wantIn(t, school.run("load "+handIn+"; "+puzzles[1].moves()).out, "You have finished Week 3.")
	wantIn(t, school.play("load "+file+"; restart; save "+handIn).Message, "3 of 3 finished")
	want(t, "games, with the one for practice and the other puzzle", len(school.play("games").Games), 5)
	wantIn(t, school.refusal("next"), "finished")
	teacher := newHome(t)
	wantIn(t, teacher.run("collect "+handIn).out, "ada   won help won")
	want(t, "wins", teacher.winners(), "ada ada ada")
}

func TestASetGoesWithTheNameThatIsGivenWhenItIsHandedIn(t *testing.T) {
	file, puzzles := handOut(t, "count=3 2 easy seed=w3")
	h, handIn := newHome(t), filepath.Join(t.TempDir(), "ann.yaml")
	h.play("player student; load " + file + "; " + puzzles[0].moves() + "next; hint")
	h.atLogin("Ann", "load; save "+handIn)
	want(t, "winners", h.winners(), "Ann")
	want(t, "games left under the login", len(h.play("player student; games").Games), 0)
	wantIn(t, newHome(t).run("collect "+handIn).out, "Ann   won begun -")
}

// Every third pupil multiplies first once, every fifth guesses with flags on, and all but the first
// ten leave puzzle 7 unfinished. Three share a login, and Zoe is away.
func TestAWeekOfOneSet(t *testing.T) {
	file, puzzles := handOut(t, `count=8 3 easy seed=w9 title="Week 3"`)
	slip := multiplyingFirst(t, puzzles)
	dir := t.TempDir()
	class := []string{"Name"}
	for i := range 25 {
		name := fmt.Sprintf("Pupil %02d", i)
		class = append(class, name)
		script := "load " + file + "; "
		for number, p := range puzzles[:7] {
			switch {
			case number == slip.number && i%3 == 0:
				script += slip.move + "; undo; "
			case number == 5 && i%5 == 0:
				script += "check on; " + strings.Repeat(wrongEntry(p)+"; undo; ", 6)
			case number == 6 && i >= 10:
				script += wrongEntry(p) + "; "
				continue
			}
			script += p.moves() + "next; "
		}
		script += "save " + interp.Quote(filepath.Join(dir, name+".yaml"))
		if pupil := pupilsHome(t, t.TempDir(), i+1); i < 22 {
			pupil.play("player " + name + "; " + script)
		} else {
			pupil.atLogin(name, script)
		}
	}
	h := newHome(t)
	collect := "collect " + dir + " class=" + h.file("class.csv", strings.Join(class, ",\r\n")+",\r\nZoe,\r\n")
	out := h.run(collect).out
	forEachFile(t, []string{"testdata/mark-book.txt"}, func(*testing.T, string) string { return out })
	wantNarrow(t, out)
	wantIn(t, out, "Multiplied first: fits 9 of 54 wrong tries, by 9 pupils.", "puzzle 7 of Week 3: 15 pupils", "Not handed in: Zoe.")
	want(t, "missing", fmt.Sprint(field[[]string](h, collect, "missing")), "[Zoe]")
	rows := field[[]struct {
		Player, Set string
		Number      int
		WrongTries  int `json:"wrong_tries"`
		Flagging    bool
		Slips       []string
	}](h, collect, "collected")
	want(t, "rows", len(rows), 25*8)
	want(t, "a guesser", fmt.Sprint(rows[5]), "{Pupil 00 Week 3 6 6 true []}")
	want(t, "a slip that was mended", fmt.Sprint(rows[24*8+slip.number]), fmt.Sprintf("{Pupil 24 Week 3 %d 1 false [multiplied first]}", slip.number+1))

	before := contentsOf(h, h.dir)
	steps := h.try(fmt.Sprintf("replay %s %d; replay 1; replay next", interp.Quote(filepath.Join(dir, "Pupil 03.yaml")), slip.number+1))
	wantIn(t, steps[0].Message, "Step 1 of", slip.move, "you multiplied first", "undo "+slip.move)
	want(t, "the wrong turn is on the board, and then gone", fmt.Sprint(steps[1].Cross.Moves, steps[2].Cross.Moves), "1 0")
	want(t, "a replay changes nothing", contentsOf(h, h.dir), before)
	wantIn(t, h.refusal("replay "+interp.Quote(filepath.Join(dir, "Pupil 03.yaml"))+" 9"), "8 puzzles")
}

// wrongEntry returns a move that puts a wrong number in the puzzle's first blank.
func wrongEntry(p printedPuzzle) string {
	var row, column, n int
	fmt.Sscanf(p.moves(), "set %d %d %d", &row, &column, &n)
	return fmt.Sprintf("set %d %d %d", row, column, (n+3)%9+1)
}

type plantedSlip struct {
	number int // of the puzzle, from 0
	move   string
}

// multiplyingFirst finds a lone blank in a line a + b x c, and the wrong number that makes it true as a + (b x c).
func multiplyingFirst(t *testing.T, puzzles []printedPuzzle) plantedSlip {
	for number, p := range puzzles[:5] {
		for _, line := range p.Lines {
			var right [3]int
			var blanks []int
			for i, square := range line.Squares {
				right[i] = *p.Answer[square[0]-1][square[1]-1]
				if p.Cells[square[0]-1][square[1]-1] == nil {
					blanks = append(blanks, i)
				}
			}
			for n := 1; n <= 9 && len(blanks) == 1 && slices.Equal(line.Signs, []string{"+", "x"}); n++ {
				tried := right
				tried[blanks[0]] = n
				if tried != right && tried[0]+tried[1]*tried[2] == (right[0]+right[1])*right[2] {
					return plantedSlip{number, fmt.Sprintf("set %d %d %d", line.Squares[blanks[0]][0], line.Squares[blanks[0]][1], n)}
				}
			}
		}
	}
	t.Fatal("the set has no line for the slip")
	return plantedSlip{}
}

func TestTheMarkBookNamesFactsAndASolvedSlideShowsItsMoves(t *testing.T) {
	h, dir := newHome(t), t.TempDir()
	facts := h.file("facts.txt", "numbers 1..99 crossword\n7 x 8 = _\n")
	for i, wrong := range []string{"49", "63", "54"} {
		pupilsHome(t, t.TempDir(), i).play(fmt.Sprintf("player p%d; import %s; 1 3 %s; 1 3 56; save %s/%[1]d.yaml", i, facts, wrong, dir))
	}
	newHome(t).play("slide new 2 seed=a; " + slideAnswerFor(t, "slide new 2 seed=a") + "; save " + dir + "/tiles.yaml")
	out := h.run("collect " + dir).out
	wantIn(t, out, "One row out in a times table: fits 2 of 3 wrong tries, by 2 pupils.", "7 x 8 = 56 (3 pupils)", " 1 move ")
}

func TestAClassListIsReadAsPeopleSaveIt(t *testing.T) {
	h := newHome(t)
	handIn := handIn(t, 1, "Ann Lee", "import classic", t.TempDir(), "ann.yaml")
	missing := func(name, list string) string {
		return fmt.Sprintf("%q", field[[]string](h, "collect "+handIn+" class="+h.file(name, list), "missing"))
	}
	for name, list := range map[string]string{
		"plain.txt": "ann  lee\n\nO'Neil, Bo\n", "excel.csv": "\ufeffName\r\nAnn Lee\r\n\"O'Neil, Bo\"\r\n", "mac.txt": "ANN LEE\rO'Neil, Bo",
		"german.csv": "Klasse 4;\nNr;Name\n1;Ann Lee\n2;O'Neil, Bo\n;\n", "copied.txt": "\tAnn Lee\n\tO'Neil, Bo\n",
		"notes.csv": "Name,Notes\nAnn Lee,quiet; reads well\n\"O'Neil, Bo\",\n", "surnames.csv": "Ann Lee;\nO'Neil, Bo;\n",
		"roles.csv": "Name;Role\nAnn Lee;monitor,player\nO'Neil, Bo;\n",
	} {
		want(t, name, missing(name, list), `["O'Neil, Bo"]`)
	}
	want(t, "nobody", missing("all.txt", "Ann Lee"), "[]")
	wantIn(t, h.refusal("collect "+handIn+" class="+h.file("two.csv", "Ann,Lee\nBo,O'Neil\n")), "several columns")
	wantIn(t, h.refusal("collect "+handIn+" class="+h.file("both.csv", "Name, Vorname;Klasse\nLee, Ann;4\n")), "several columns")
	wantIn(t, h.refusal("collect "+handIn+" class="+h.file("old.csv", "Zo\xeb\n")), "UTF-8")
}

func BenchmarkCollect1000Sets(b *testing.B) {
	file, puzzles := handOut(b, "count=8 crossword medium seed=w3")
	pupil, dir := newHome(b), b.TempDir()
	script := "player p0000; load " + file
	for _, p := range puzzles {
		script += "; " + p.moves() + "next"
	}
	pupil.run(script + "; save " + dir + "/0.yaml")
	text := pupil.read(dir + "/0.yaml")
	for i := range 1000 {
		name := fmt.Sprintf("p%04d", i)
		visits := regexp.MustCompile(`(visit: |\{|, )([2-9b-z]{8})\b`).ReplaceAllString(text, "${1}${2}"+name)
		pupil.write(fmt.Sprintf("%s/%d.yaml", dir, i), strings.ReplaceAll(visits, "player: p0000", "player: "+name))
	}
	for b.Loop() {
		wantIn(b, newHome(b).play("collect "+dir).Message, "8000 new wins")
	}
}

func TestHandingInAgainAfterWorkAtHomeNeedsNoReplace(t *testing.T) {
	file, _ := handOut(t, `count=3 3 easy seed=w3 title="Wek 3"`)
	mended, _ := handOut(t, `count=3 3 easy seed=w3 title="Week 3"`)
	handIn := filepath.Join(t.TempDir(), "hal.yaml")
	school, house := pupilsHome(t, t.TempDir(), 1), pupilsHome(t, t.TempDir(), 2)
	school.play("load " + file + "; hint; save " + handIn)
	for _, h := range []*home{house, school, house} {
		h.play("load " + handIn + "; hint; save " + handIn)
		want(t, "games", len(h.play("games").Games), 3)
	}
	want(t, "moves under the mended title", house.play("load "+mended).Cross.Moves, 4)
	wantIn(t, newHome(t).play("player Jo; load "+handIn).Message, "homework of ada", "player ada")
}

func TestHomeworkOfALevelSaysSoAndEarnsNoStars(t *testing.T) {
	file, puzzles := handOut(t, "count=2 level=1 seed=w3")
	h := newHome(t)
	out := h.run("load " + file + "; " + puzzles[0].moves()).out
	wantIn(t, out, "crossword, level 1 (week3, 1 of 2)", "next opens week3, 2 of 2.")
	want(t, "it offers again", strings.Contains(out, "again deals"), false)
	h.wantStanding(1, "☆☆☆☆")
	want(t, "the level of a puzzle like it", h.play("load; again").Cross.Level, 0)
}

func TestATeacherWhoOpensAHandInIsToldHowToMarkIt(t *testing.T) {
	file, _ := handOut(t, "count=2 2 easy seed=w3")
	t.Chdir(t.TempDir())
	newHome(t).play("player Ann; load " + file + "; hint; save ./ann.yaml")
	want(t, "the message", newHome(t).play("load ./ann.yaml").Message, `Loaded ./ann.yaml.
Ann made its moves, so for ada it is practice.
This is one puzzle of the homework of Ann. If that is you, type player Ann and load it again.
collect ./ann.yaml marks it all, and replay ./ann.yaml N shows their attempt at puzzle N.`)
}

func TestLookingAtAClassmatesFileLeavesYourOwnGame(t *testing.T) {
	file, _ := handOut(t, "count=2 3 easy seed=w3")
	bens, anns := filepath.Join(t.TempDir(), "ben.yaml"), filepath.Join(t.TempDir(), "ann.yaml")
	pupilsHome(t, t.TempDir(), 1).play("player Ben; load " + file + "; hint; hint; save " + bens)
	for number, begun := range []string{"", "hint; "} {
		ann := pupilsHome(t, t.TempDir(), 2+number)
		ann.play("player Ann; load " + file + "; " + begun + "load " + bens)
		own := ann.play("player Ann; load " + file).Cross
		want(t, "her game", fmt.Sprint(own.Moves, own.Hints, own.Practice), fmt.Sprint(number, number, false))
		ann.play("player Ann; load " + file + "; save " + anns + " replace")
	}
}

func TestAWinAtHomeCountsAtSchoolThoughTheClockRanOnThere(t *testing.T) {
	carried := filepath.Join(t.TempDir(), "carried.yaml")
	school, house := pupilsHome(t, t.TempDir(), 1), pupilsHome(t, t.TempDir(), 2)
	shell := school.bareShell(nil)
	shell.do("import classic; hint; save " + carried)
	school.seconds.Add(5)
	shell.do("nudge")
	shell.Close()
	house.play("load " + carried + strings.Repeat("; hint", 8) + "; save " + carried)
	school.play("load " + carried)
	want(t, "winners at school", school.winners(), "ada")
	want(t, "games at school", len(school.play("games").Games), 1)
}

func TestACopyThatWasOnlyOpenedElsewhereDoesNotSetAPuzzleBack(t *testing.T) {
	file, _ := handOut(t, "count=2 3 easy seed=w3")
	carried := filepath.Join(t.TempDir(), "carried.yaml")
	school, house := pupilsHome(t, t.TempDir(), 1), pupilsHome(t, t.TempDir(), 2)
	school.play("load " + file + "; hint; save " + carried + "; hint")
	house.play("load " + carried + "; next; hint; save " + carried)
	school.play("load " + carried + "; save " + carried)
	want(t, "games", len(school.play("games").Games), 2)
	want(t, "moves in the first", field[setAnswer](school, "replay "+carried+" 1; replay all", "cross").Moves, 2)
}
