package test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/program"
	"crosslide/repl/verbs"
	"crosslide/repl/view"
)

// handIn has a pupil win a puzzle on a computer of their own, and save it under dir.
func handIn(t *testing.T, computer int, player, start, dir, file string) string {
	path := filepath.Join(dir, file)
	os.MkdirAll(filepath.Dir(path), 0o700)
	moves := strings.Join(crossMovesFor(t, start), "; ")
	pupilsHome(t, t.TempDir(), computer).play(fmt.Sprintf("player %s; %s; %s; save %s", player, start, moves, path))
	return path
}

// winners lists the names in the scores, in the order of the alphabet.
func (h *home) winners() string {
	var names []string
	for _, win := range h.play("scores all").Scores["cross"] {
		names = append(names, win.Player)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestTwoPlaysUnderOneNameEnterNothingUntilTheTeacherNamesThem(t *testing.T) {
	for naming, files := range map[string][2]string{"files": {"ann.yaml", "ben.YAML.txt"}, "folders": {"ann/work.yaml", "ben/work.yaml"}} {
		h, dir := newHome(t), t.TempDir()
		first := handIn(t, 1, "student", "import classic", dir, files[0])
		second := handIn(t, 2, "Student", "import classic", dir, files[1])
		wantIn(t, h.run("collect "+dir).out, first, second, "name clash", "names=files or names=folders")
		want(t, "winners after a clash", h.winners(), "")

		h.collect(first)
		want(t, "the winner when one is collected alone", h.winners(), "student")
		wantIn(t, h.run("collect "+second).out, "name clash")
		for range 2 {
			h.collect(dir + " names=" + naming)
			want(t, "winners by "+naming, h.winners(), "ann ben")
		}
	}
	wantIn(t, newHome(t).refusal("collect . names=pupils"), "names=files|folders")
}

func TestANameIsNeverMadeFromAPathUnasked(t *testing.T) {
	h, dir := newHome(t), t.TempDir()
	handIn(t, 1, "student", "new 2 easy seed=cup-1", dir, "a/homework.yaml")
	handIn(t, 2, "student", "new 2 easy seed=cup-2", dir, "b/homework.yaml")
	handIn(t, 3, "Sam", "new 2 easy seed=cup-1", dir, "round1/pc1.yaml")
	handIn(t, 4, "Sam", "new 2 easy seed=cup-2", dir, "round2/pc7.yaml")
	h.collect(dir)
	want(t, "winners", h.winners(), "Sam Sam student student")
}

func TestLookingAtAHandInLeavesItsWin(t *testing.T) {
	for _, c := range []struct{ teacher, pupil, words, winner string }{
		{"ada", "Ann", "", "Ann"}, {"Ann", "Ann", "", "Ann"}, {"student", "student", "", "student"}, {"student", "student", "names=files", "ann"},
	} {
		h := newHome(t)
		file := handIn(t, 1, c.pupil, "import classic", t.TempDir(), "ann.yaml")
		h.play("player " + c.teacher + "; load " + file + "; load " + file)
		want(t, "winners after a look", h.winners(), "")
		want(t, "the one who looked has seen the answer", h.play("player "+c.teacher+"; import classic").Cross.Practice, true)
		h.collect(file + " " + c.words)
		want(t, "winners", h.winners(), c.winner)
	}
}

func TestAnAnswerSeenInThisFolderMakesAHandInPractice(t *testing.T) {
	h := newHome(t)
	h.play("player Ann; import classic; solve")
	wantIn(t, h.run("collect "+handIn(t, 1, "Ann", "import classic", t.TempDir(), "ann.yaml")).out, "solved, practice")
	want(t, "winners", h.winners(), "")
}

// answering is a person who answers every question alike.
type answering struct {
	byHand
	answer string
	asked  *int
}

func (a answering) Ask(_, _ string) (string, error) {
	*a.asked++
	return a.answer, nil
}

// atLogin runs commands by hand in a new shell whose player is the login, and returns the last reply and
// how many questions were asked.
func (h *home) atLogin(answer, commands string) (reply *view.Reply, asked int) {
	h.Helper()
	w := h.world(nil, nil, nil)
	shell := verbs.AddTo(repl.New(repl.Config{Dir: h.dir, Player: "student", Login: "student", Now: w.Now, Random: w.Random, Kinds: program.Kinds(w)}))
	defer shell.Close()
	for command := range strings.SplitSeq(commands, ";") {
		if reply = shell.Exec(h.Context(), answering{answer: answer, asked: &asked}, command); reply.Err != nil {
			h.Fatalf("%s: %v", command, reply.Err)
		}
		shell.Save()
	}
	return reply, asked
}

func TestAWinGoesWithTheNameThatIsGivenAtTheFirstSave(t *testing.T) {
	h, dir := newHome(t), t.TempDir()
	for _, name := range []string{"Ann", "Ben"} {
		_, asked := h.atLogin(name, "import classic; hint; undo;"+winClassic+"; save "+dir+"/"+name+".yaml; save "+dir+"/"+name+".yml")
		want(t, "questions for "+name, asked, 1)
	}
	want(t, "winners on that computer", h.winners(), "Ann Ben")
	want(t, "games left under the login", len(h.play("player student; games").Games), 0)
	want(t, "Ann's games", len(h.play("player Ann; games").Games), 1)
	teacher := newHome(t)
	for _, row := range teacher.collect(dir) {
		want(t, "the hints of "+row.Player, row.Hints, 1)
	}
	want(t, "winners for the teacher", teacher.winners(), "Ann Ben")
}

func TestOpeningAHandoutAsksForANameOnce(t *testing.T) {
	handout := filepath.Join(t.TempDir(), "homework.yaml")
	newHome(t).play("player student; import classic; save " + handout)
	h := newHome(t)
	reply, _ := h.atLogin("Ann", "import classic; hint; slide new; load "+handout)
	status := reply.Board.Summarize()
	want(t, "a new name refunds nothing", fmt.Sprint(status.Player, status.Hints), "Ann1")
	for _, questions := range []int{1, 0} {
		reply, asked := h.atLogin(" ", "load "+handout)
		want(t, "whoever keeps the login", fmt.Sprint(reply.Board.Summarize().Player, asked), fmt.Sprint("student", questions))
	}
}

func TestAHandoutHoldsOnlyItsPuzzleHoweverItsBoardGotThere(t *testing.T) {
	photo := plainPhoto(newHome(t), "holiday.png")
	for _, tried := range []string{
		"import classic check; hint; nudge; restart", "import classic; hint; undo", "import classic; 1 1 2; clear 1 1", "import classic; solve; restart",
		"slide new 3 picture " + interp.Quote(photo) + "; hint; restart",
	} {
		h := newHome(t)
		file := filepath.Join(t.TempDir(), "homework.yaml")
		wantIn(t, h.play(tried+"; save "+file).Message, "starts clean")
		text := h.read(file)
		for _, private := range []string{"moves:", "answer:", "why:", "nudged:", "plan:", "file:", "check: true", "hints: 1", "practice"} {
			want(t, tried+" leaves "+private, strings.Contains(text, private), false)
		}
		want(t, "it can be saved again", h.try("load; save " + file)[1].Error, "")
		wantIn(t, newHome(t).run("load "+file+"; hint", "--json").out, `"hints":1,`, `"practice":false`)
	}
	for _, begun := range []string{"1 1 2", "mark 1 1 2", "solve"} {
		wantIn(t, newHome(t).play("import classic; "+begun+"; save "+filepath.Join(t.TempDir(), "a.yaml")).Message, "no clean handout")
	}
}

func TestAHandoutThatIsSavedAgainOpensAndWritesOverNoWin(t *testing.T) {
	dir := t.TempDir()
	newHome(t).play("import classic; save " + dir + "/homework.yaml")
	h := newHome(t)
	h.play(fmt.Sprintf("player Ann; load %s/homework.yaml; save %[1]s/ann.yaml; load %[1]s/ann.yaml; %s; save %[1]s/ann.yaml", dir, winClassic))
	wantIn(t, h.refusal(fmt.Sprintf("player Ann; load %s/homework.yaml; restart; save %[1]s/ann.yaml", dir)), "replace")
}

func TestANewNameTakesNothingOfTheLastPupilAtThatLogin(t *testing.T) {
	handout := filepath.Join(t.TempDir(), "homework.yaml")
	h := newHome(t)
	h.atLogin("", "import classic; save "+handout+"; hint; undo;"+winClassic)
	reply, _ := h.atLogin("Ben", "load "+handout)
	status := reply.Board.Summarize()
	want(t, "the next pupil", fmt.Sprint(status.Player, status.Hints, status.Practice), "Ben0 false")
	h.atLogin("Cy", "import classic; 1 1 2; save "+handout+".yaml")
	want(t, "winners", h.winners(), "student")
}

func TestOnePlayScoresOnceUnderTheNameThatCollectShows(t *testing.T) {
	h, dir := newHome(t), t.TempDir()
	file := handIn(t, 1, "Ann", "import classic", dir, "homework.yaml")
	h.collect(dir)
	wantIn(t, h.play("collect "+dir+" names=files").Message, "1 win under other names")
	h.collect(dir)
	want(t, "winners", h.winners(), "Ann")
	h.write(filepath.Join(dir, "copy.yaml"), h.read(file))
	wantIn(t, h.play("collect "+dir+" names=files").Message, "name clash")
	want(t, "winners with a copy", h.winners(), "Ann")
}

func TestWorkThatGoesOnAtHomeIsOnePlay(t *testing.T) {
	school, home, file := newHome(t), pupilsHome(t, t.TempDir(), 1), filepath.Join(t.TempDir(), "ann.yaml")
	shell := school.bareShell(nil)
	shell.do("import classic; 1 1 2; save " + file)
	school.seconds.Add(5)
	shell.Close()
	home.play("load " + file + "; " + winClassic)
	h := newHome(t)
	h.collect(school.dir + " " + home.dir)
	want(t, "winners", h.winners(), "ada")
}
