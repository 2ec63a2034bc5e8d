//go:build unix

package test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/repl/interp"
)

// window starts the prompt in a window whose top lines scroll away, as they do on a real screen.
func (h *home) window(columns, rows int) *screen {
	s := h.prompt()
	s.resize(uint16(columns), uint16(rows))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.emulator.Resize(columns, rows)
	return s
}

// enter runs a line, and returns the screen once the prompt is back.
func (s *screen) enter(line string) string {
	s.Helper()
	_, before := s.text()
	s.keys.WriteString(line + "\r")
	back := regexp.MustCompile(`\ncross>( [^\n]*)?$`)
	var shown string
	s.await("the prompt after "+line, func(string) bool {
		var raw string
		shown, raw = s.text()
		_, reply, _ := strings.Cut(raw[len(before):], "\n")
		return strings.Contains(reply, "cross> ") && back.MatchString(shown)
	})
	return shown
}

var (
	besideBoard = regexp.MustCompile(`(?m) ┆ (.*)$`)
	// underBoard matches the status and the lines that come with it, and then the message.
	underBoard = regexp.MustCompile(`(?s)\nTime [^\n]*(?:\n(?:Numbers|Key:|This puzzle:|x erase|Enter or)[^\n]*)*(.*)`)
	notMessage = regexp.MustCompile(`(?m)^((Enter|m) shows |cross>|Type keys|Narration).*`)
)

// messageOn returns the words of the message that goes with the last board on a screen.
func messageOn(shown string) string {
	tops := regexp.MustCompile(`(?m)^ *1 +2 +3 `).FindAllStringIndex(shown, -1)
	if tops == nil {
		return ""
	}
	shown = shown[tops[len(tops)-1][0]:]
	var message string
	for _, match := range append(besideBoard.FindAllStringSubmatch(shown, -1), underBoard.FindAllStringSubmatch(shown, 1)...) {
		message += " " + notMessage.ReplaceAllString(match[1], "")
	}
	return oneLine(message)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// wantWholeBoard checks for the column numbers, and every row under them.
func (s *screen) wantWholeBoard(shown string, size int) {
	s.Helper()
	columns, rows := "", ""
	for i := 1; i <= size; i++ {
		columns += fmt.Sprintf(" *%d", i)
		rows += fmt.Sprintf(`\n%d │.*(\n  │.*)?`, i)
	}
	if !regexp.MustCompile(`(?m)^` + columns + `( +┆.*)?(\n  ┌.*)?` + rows).MatchString(shown) {
		s.Fatalf("some of the board is off the screen:\n%s", shown)
	}
}

// readPages checks that each page has the whole board, and that together they show the message from its first line.
func (s *screen) readPages(shown string, size int, message string, turn func() string) (pages int) {
	s.Helper()
	read := ""
	for pages = 1; ; pages++ {
		s.wantWholeBoard(shown, size)
		if messageOn(shown) == "" {
			s.Fatalf("none of the message is on the screen:\n%s", shown)
		}
		read += " " + messageOn(shown)
		if !regexp.MustCompile(`shows more.*(\ncross>.*)?$`).MatchString(shown) {
			want(s, "the message", oneLine(read), oneLine(message))
			return pages
		}
		shown = turn()
	}
}

// pressForMessage presses a key in keys, and returns the screen once its message has changed.
func (s *screen) pressForMessage(key string) (shown string) {
	s.Helper()
	before, _ := s.text()
	s.keys.WriteString(key)
	s.await("another message", func(string) bool {
		var raw string
		shown, raw = s.text()
		return messageOn(shown) != messageOn(before) && strings.HasSuffix(raw, "\x1b[24;1H")
	})
	return shown
}

// hardSquare returns the row and column that has the longest hint of the first few blanks, and a wrong number for it.
func hardSquare(t *testing.T, deal string) (square, wrong string) {
	solved := newHome(t).play(deal + "; solve").Cross
	script := deal
	var squares []string
	var numbers []int
	for row := range solved.Cells {
		for column, n := range solved.Cells[row] {
			if n != nil && !solved.Given[row][column] && len(squares) < 6 {
				squares, numbers = append(squares, fmt.Sprint(row+1, column+1)), append(numbers, *n)
				script += fmt.Sprintf("; hint %d %d; undo", row+1, column+1)
			}
		}
	}
	answers, hardest := newHome(t).try(script)[1:], 0
	for i := range squares {
		if len(answers[2*i].Message) > len(answers[2*hardest].Message) {
			hardest = i
		}
	}
	// Another blank's number is sure to be in a bank.
	other := slices.IndexFunc(numbers, func(n int) bool { return n != numbers[hardest] })
	return squares[hardest], cross.FormatNumber(numbers[other], solved.Base)
}

func TestAt80By24TheBoardStaysWithEveryPageOfItsMessage(t *testing.T) {
	paged := 0
	for deal, size := range map[string]int{
		"new crossword easy seed=p1": 7, "new crossword medium seed=p1": 7, "new crossword hard seed=p2": 7,
		"new 6 seed=q8": 6, "new 6 hard seed=q8": 6, "new 6 1..20 hard seed=a": 6, "new 6 1..99 seed=a": 6, "new 6 0..15 programmer bin seed=a": 6,
	} {
		square, wrong := hardSquare(t, deal)
		s := newHome(t).window(80, 24)
		s.wantWholeBoard(s.enter(deal+" check"), size)
		for _, command := range []string{"hint", "hint " + square, "set " + square + " " + wrong} {
			message := newHome(t).play(deal + " check; " + command).Message
			paged += s.readPages(s.enter(command), size, message, func() string { return s.enter("") }) - 1

			why := newHome(t).play(deal + " check; " + command + "; why").Message
			s.pressFor("keys\r", "Arrows choose")
			paged += s.readPages(s.pressForMessage("y"), size, why, func() string { return s.pressForMessage("m") }) - 1
			s.press("q", "cross>")
			s.enter("undo")
		}
	}
	want(t, "some messages took several pages", paged > 0, true)
}

// longLine makes a message that no window holds, however short the workings are.
const longLine = "new 6 seed=q8; solve; replay all"

func TestPagingTakesNoCommandAndLosesNoError(t *testing.T) {
	s := newHome(t).window(80, 24)
	shown := s.enter(longLine + "; hnit")
	s.wantWholeBoard(shown, 6)
	wantIn(t, shown, "lines left)\nError: \"hnit\" is not a command")
	s.press("calc 1\r", "= 1\ncross>")
	s.press("\r", "= 1\ncross>\ncross>")

	// A line that is followed by another is not paged, so the scrollback has all of its message.
	_, before := s.text()
	s.press("replay all\rcalc 2\r", "= 2\ncross>")
	_, raw := s.text()
	want(t, "it was paged", strings.Contains(raw[len(before):], "shows more"), false)
	wantIn(t, raw[len(before):], "Step 18 of 18")
}

func TestAPausedBoardDoesNotComeBackWithTheNextPage(t *testing.T) {
	s := newHome(t).window(80, 24)
	wantIn(t, s.enter("new 6 seed=q8"+strings.Repeat("; hint", 12)), "shows more")
	s.enter("pause")
	want(t, "the board is shown", strings.Contains(s.enter(""), "│"), false)
}

func TestADemoWaitsWhileALongMessageIsRead(t *testing.T) {
	h := newHome(t)
	message := h.play(longLine).Message
	s := h.window(80, 24)
	s.press("demo "+h.file("d.txt", longLine+"\n# Narration\ncalc 1")+"\r\r\r", "cross> replay all")
	s.readPages(s.enter(""), 6, message, func() string { return s.enter("") })
	if shown, _ := s.text(); strings.HasSuffix(shown, "# Enter goes on") {
		s.enter("")
	}
	s.awaitLine("Narration\ncross> calc 1")
}

func TestAReplayShowsAllOfAStepBeforeTheNext(t *testing.T) {
	const deal = "new crossword hard seed=p2; end; "
	s := newHome(t).window(80, 24)
	s.pressFor(deal+"replay\r", "The answer takes")
	for step := 1; step <= 4; step++ {
		message := newHome(t).play(fmt.Sprint(deal, "replay ", step)).Message
		enter := func() string { return s.pressForMessage("\r") }
		s.readPages(enter(), 7, message, enter)
	}
}

func TestABoardCopiedWithItsWorkingBesideItImports(t *testing.T) {
	for _, deal := range []string{"new crossword easy seed=p1", "new 3 0..15 easy programmer mod=16 hex seed=manual", "new 5 easy java seed=a"} {
		h := newHome(t)
		puzzle := withoutSigns(h.play(deal + "; export").Message)
		s := h.window(120, 60)
		shown := s.enter(deal + "; hint")
		wantIn(t, shown, " ┆ Row ")
		_, board, _ := strings.Cut(shown, "; hint\n")
		copied := interp.Quote(h.file("copy.txt", board))
		want(t, shown, withoutSigns(h.play("import "+copied+"; export").Message), puzzle)
	}
}

func TestAPasteInKeysDoesNothing(t *testing.T) {
	s := newHome(t).keysAfter("import classic")
	_, raw := s.text()
	wantIn(t, raw, "\x1b[?2004h")
	s.pressFor("\x1b[200~No, none of 9 is wrong? Quite.\r\x1b[201~2", "«2» + [ ] x [ ] = 15")
	s.awaitText("Moves 1   Hints 0")
}

func TestADraggedPathOpensAtThePromptAlone(t *testing.T) {
	h := newHome(t)
	path := h.file("Ann's puzzle (1).txt", h.play("import classic; export").Message)
	dragged := "import " + regexp.MustCompile(`[ '()]`).ReplaceAllString(path, `\$0`) + " "
	wantIn(t, h.window(80, 24).enter(dragged), "It has one solution")
	wantIn(t, h.refusal(dragged), `Ann\'s\`)
}

func TestAPastedBoardWithoutItsRulesIsAskedAbout(t *testing.T) {
	for deal, answer := range map[string]string{"new crossword 5 easy seed=a": "", "new 3 bank easy java seed=a": "java", "new 3 easy java seed=a": "1..9 java"} {
		h := newHome(t)
		puzzle := withoutSigns(h.play(deal + "; export").Message)
		s := h.window(80, 60)
		s.enter(deal)
		_, board, _ := strings.Cut(s.enter("hint"), "cross> hint\n")
		s.press("import\r"+strings.ReplaceAll(strings.TrimSuffix(board, "cross>"), "\n", "\r")+"\r", "numbers>")
		wantIn(t, s.enter(answer), "It has one solution")
		wantIn(t, withoutSigns(s.enter("export")), puzzle)
	}
}

func TestTheMarkBookCutsANameOnlyWhereTheWindowIsTooNarrow(t *testing.T) {
	const name = "Maximilian Featherstonehaugh"
	file, _ := handOut(t, "count=8 2 easy seed=w3")
	t.Chdir(t.TempDir())
	h := newHome(t)
	h.play("player '" + name + "'; load " + file + strings.Repeat("; hint; next", 8) + "; save ./max.yaml")
	h.play("new seed=a; hint")
	wantIn(t, h.window(100, 40).enter("load; collect ./max.yaml"), name+" ")
	wantIn(t, h.window(72, 40).enter("load; collect ./max.yaml"), "Maximilian…")
}
