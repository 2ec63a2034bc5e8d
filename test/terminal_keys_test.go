//go:build unix

package test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

const (
	down, right = "\x1b[B", "\x1b[C"
	escape      = "\x1b"
	legendEnd   = "Space pause  q back"
)

// keysAfter runs commands at the prompt of an 80x24 window, and then keys.
func (h *home) keysAfter(commands string) *screen {
	s := h.prompt()
	s.resize(80, 24)
	s.keys.WriteString(commands + "; keys\r")
	s.awaitText(legendEnd)
	return s
}

func (s *screen) resize(columns, rows uint16) {
	pty.Setsize(s.keys, &pty.Winsize{Cols: columns, Rows: rows})
}

func (s *screen) pressFor(keys, text string) {
	s.Helper()
	s.keys.WriteString(keys)
	s.awaitText(text)
}

func (s *screen) wantOrdinaryScreen() {
	s.Helper()
	s.await("the ordinary screen", func(string) bool {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return !s.emulator.IsAltScreen()
	})
	_, raw := s.text()
	want(s, "the cursor is shown", strings.LastIndex(raw, "\x1b[?25h") > strings.LastIndex(raw, "\x1b[?25l"), true)
	want(s, "pastes are unmarked", strings.LastIndex(raw, "\x1b[?2004l") > strings.LastIndex(raw, "\x1b[?2004h"), true)
}

func TestCrossNumbersIsWonByKeys(t *testing.T) {
	h := newHome(t)
	s := h.keysAfter("import classic")
	s.pressFor("p24p", "‹24›")
	s.pressFor("7x", "Moves 4")
	s.pressFor("uu", "Undone: set 1 1 7")
	s.pressFor("2"+right+"1l5"+down+"7"+left+"6h9\t", "3 │ « »")
	s.pressFor("?", "Hints 1")
	s.pressFor(" ", "Any key carries on.")
	s.pressFor("4", "x «4» + ")
	s.press("\t8\t3", "cross>")
	s.awaitText("3 │ [3] x (4) + [8] = 20")
	s.awaitText("Your score is")
	s.wantOrdinaryScreen()
	want(t, "hints in the result", h.play("scores").Scores["cross"][0].Hints, 1)
}

func TestTheSlidingPuzzleIsWonByKeys(t *testing.T) {
	solution := newHome(t).play("slide new 3 seed=keys; solve").Slide.Directions
	for _, keys := range [][]string{{up, down, left, right}, {"w", "s", "A", "D"}, {"k", "j", "h", "l"}} {
		h := newHome(t)
		s := h.keysAfter("slide new 3 seed=keys")
		s.press(strings.NewReplacer("U", keys[0], "D", keys[1], "L", keys[2], "R", keys[3]).Replace(solution), "slide>")
		s.awaitText("│  7 │  8 │    │")
		want(t, "moves in the result", h.play("scores").Scores["numeric"][0].Moves, len(solution))
	}
}

func TestHeldKeysAreNeitherDroppedNorReordered(t *testing.T) {
	const rounds = 301
	h := newHome(t)
	s := h.keysAfter(midSlide)
	// The tiles go round the gap, so another order of the keys would leave another board.
	s.press(strings.Repeat(left+up+right+down, rounds)+strings.Repeat("awds", rounds)+"q", "slide>")
	expected := newHome(t).play(midSlide + "; slide " + strings.Repeat("LURD", 2*rounds)).Slide
	got := h.play("load").Slide
	want(t, "moves", got.Moves, 8*rounds)
	want(t, "tiles", fmt.Sprint(got.Tiles), fmt.Sprint(expected.Tiles))
}

func TestKeysFitTheWindowAndFollowAResize(t *testing.T) {
	s := newHome(t).keysAfter("new 6 seed=a")
	wantRows := func(most int) {
		t.Helper()
		_, raw := s.text()
		rows := regexp.MustCompile(`\x1b\[(\d+);1H`).FindAllStringSubmatch(raw, -1)
		want(t, "the last row drawn", rows[len(rows)-1][1], fmt.Sprint(most))
	}
	s.awaitLine("Arrows choose a square and digits fill it. Tab goes to the next empty one.")
	shown, _ := s.text()
	wantIn(t, shown, "Cross Numbers 6x6", "1 │ « »", "6 │  7", "314")
	s.awaitText("Time 00:00:01")
	wantRows(24)
	s.resize(40, 14)
	s.awaitText("\nq back")
	s.pressFor(strings.Repeat(down, 5), "6 │ «7»")
	s.pressFor("?", "m shows more")
	s.await("the end of the message", func(shown string) bool {
		s.keys.WriteString("m")
		return strings.Contains(shown, "m shows the start again")
	})
}

func TestEveryWayOutOfKeysPutsTheTerminalBack(t *testing.T) {
	h := newHome(t)
	s := h.prompt()
	s.press("import classic\r", "Type keys to play with the arrow keys.\ncross>")
	for i, key := range []string{"q", escape, ctrlC, ctrlD} {
		s.pressFor("keys\r", legendEnd)
		s.pressFor(fmt.Sprint(ctrlZ, i+1), fmt.Sprintf("«%d»", i+1))
		s.press(key, "cross>")
		s.wantOrdinaryScreen()
		s.awaitText(fmt.Sprintf("1 │ [%d]", i+1))
		s.press("clear 1 1\r\x0c", "cross>")
	}
	s.pressFor("keys\r9", "«9»")
	s.program.Process.Signal(syscall.SIGTERM)
	s.wantEnd(143)
	s.wantOrdinaryScreen()
	want(t, "the last key was saved", *h.play("load").Cross.Cells[0][0], 9)
}

func TestANewPuzzleByKeyAsksInAGameThatIsBegun(t *testing.T) {
	h := newHome(t)
	s := h.keysAfter("new 4 easy")
	s.pressFor("1n", "Press n again")
	s.pressFor("n", "Moves 0")
	s.press("q", "cross>")
	s.awaitText("Cross Numbers 4x4, easy")
	want(t, "games", len(h.play("games").Games), 2)
}

func TestANumberInKeysIsTheOneThatWasTyped(t *testing.T) {
	h := newHome(t)
	s := h.keysAfter("new crossword seed=k check") // Its bank has 1 and 4, and no 45.
	s.pressFor("45", "Enter puts it in")
	s.pressFor("?", "45 is not in the bank")
	s.awaitText("Moves 0   Hints 0")
	s.pressFor("1\r", "» 1«")
	s.press("4"+ctrlD, "cross>")
	want(t, "the number that awaited Enter", *h.play("load").Cross.Cells[0][1], 4)
}

func TestKeysNeedsAGameAndAPerson(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.refusal("import classic; keys"), "it does not work in a script")
	s := h.prompt()
	s.pressFor("keys\r", "Error: no game is open")
	s.pressFor("source "+h.file("s.txt", "new; keys")+"\r", "s.txt:1: keys needs a person")
}

func TestADemoGoesBack(t *testing.T) {
	h := newHome(t)
	s := h.prompt()
	s.press("demo "+h.file("d.txt", "new 2 seed=a\nimport classic\n# First\n1 1 2\n# Second\n1 2 1\ncalc 1\ncalc 2")+"\r", "crosslide> new 2 seed=a")
	s.press("back\r", "This is the first command.\ncrosslide> new 2 seed=a")
	s.press("\r\r\r\r\r", "= 1\ncross> calc 2")
	s.press("back\rback\r", "Second\ncross> 1 2 1")
	s.pressFor("\x0cshow\r", "[2] + [ ]")
	s.press("BACK\r", "First\ncross> 1 1 2")
	s.press("back\r", "That is how it looked. The game itself cannot go back this far.\ncross> import classic")
	s.press("\r", "First\ncross> 1 1 2")
	s.press("\r\r\r\r", "cross>")
	want(t, "moves", h.play("load").Cross.Moves, 2)

	s.press("demo\r\r\r\r", "cross> set 2 1 8")
	s.press("back\r", "cross> set 1 1 2")
	s.press("\x0c\r", "cross> set 2 1 8")
	s.awaitText("Moves 1 ")
}

func TestKeysStayInStepWithThePage(t *testing.T) {
	h := newHome(t)
	program := h.process()
	program.Env = append(program.Env, "PATH="+t.TempDir()) // No browser can be found to open.
	s := h.screen(80, program)
	s.press("gui; import classic\r", "cross>")
	shown, _ := s.text()
	address := regexp.MustCompile(`(http://[^/\s]+)/\w+/`).FindStringSubmatch(shown)
	click := func(command string) {
		request, _ := http.NewRequest(http.MethodPost, address[0]+"command?line="+url.QueryEscape(command), nil)
		request.Header.Set("Origin", address[1])
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
	}
	s.pressFor("keys\r", legendEnd)
	click("set 2 3 7")
	s.awaitText("«7» = 21")
	click("slide from 1 2 3/4 0 6/7 5 8")
	s.awaitText("Arrows slide")
	s.pressFor(up, "Total Moves 1")
	s.press("q"+longLine+"\r", "cross>")
	s.awaitText("Enter shows more")
	click("calc 6 x 7")
	s.awaitLine("= 42\ncross>")
	s.pressFor("keys\r", legendEnd)
	click("player ben")
	s.awaitLine("crosslide>")
	s.wantOrdinaryScreen()
}

func TestReplayGoesAtThePlayersPace(t *testing.T) {
	s := newHome(t).prompt()
	s.pressFor("slide from 1 2 3/0 5 6/4 7 8; solve; replay\r", "The answer takes 3 steps")
	s.pressFor("\r"+right, "Step 2 of 3")
	s.pressFor(left, "Step 1 of 3")
	s.pressFor("\x1b[F", "Step 3 of 3")
	s.pressFor("\x1b[Hu?"+right+right, "Step 2 of 3")
	s.press("q", "slide>")
	s.wantOrdinaryScreen()
	s.awaitText("│  7 │    │  8 │")
	s.press("replay back\r", "slide>")
	s.awaitText("Step 1 of 3")
}

func TestNoKeyInAPupilsAttemptDealsAPuzzle(t *testing.T) {
	h := newHome(t)
	t.Chdir(t.TempDir())
	h.play("import classic; 1 1 2; save ./ann.yaml; new 2 easy seed=a")
	s := h.prompt()
	s.pressFor("load; replay ./ann.yaml\r", "End finish  q leave")
	s.pressFor("n"+right, "Step 1 of 1")
}

func TestInHomeworkTheKeyNGoesToTheNextPuzzle(t *testing.T) {
	file, _ := handOut(t, "count=2 3 easy seed=w3")
	h := newHome(t)
	h.play("load " + file + "; hint")
	s := h.keysAfter("load")
	s.pressFor("n", "(week3, 2 of 2)")
	s.pressFor("n", "(week3, 1 of 2)")
}
