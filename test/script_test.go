package test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"crosslide/repl/program"
)

func TestExitStatusAndLocatedErrors(t *testing.T) {
	h := newHome(t)
	file := h.file("moves.txt", "calc 1\n\nhnit\ncalc 2\n")
	const one, two = "In the order written.\n= 1\n", "In the order written.\n= 2\n"
	const fault = `"hnit" is not a command; did you mean hint?` + "\n"
	for _, c := range []struct {
		stdin string
		args  []string
		want  outcome
	}{
		{"", nil, outcome{}},
		{"calc 1 # one\n;;\ncalc 2", nil, outcome{out: one + two}},
		{"calc 1\nhnit\ncalc 2\n", nil, outcome{one + two, "stdin:2: " + fault, 1}},
		{"calc 1\nquit\nhnit\n", nil, outcome{out: one}},
		{"", []string{file}, outcome{one + two, file + ":3: " + fault, 1}},
		{"", []string{"--bail", file, file}, outcome{one, file + ":3: " + fault, 1}},
		{"", []string{"--bail", "-c", "source " + file + "; calc 2"}, outcome{one + "Stopped " + file + " at a failed command.\n", file + ":3: " + fault, 1}},
		{"", []string{"-c", "hnit; calc 2"}, outcome{two, "-c:1: " + fault, 1}},
		{"calc 1", []string{"-", "-c", "calc 2"}, outcome{out: one + two}},
		{"calc 1;calc 2", []string{"--echo"}, outcome{out: "crosslide> calc 1\n" + one + "crosslide> calc 2\n" + two}},
		{"", []string{"--version"}, outcome{out: "crosslide 1.0\n"}},
	} {
		want(t, fmt.Sprintf("%q with %q", c.stdin, c.args), h.run(c.stdin, c.args...), c.want)
	}
}

func TestWrongInvocationRunsNothing(t *testing.T) {
	h := newHome(t)
	good := h.file("good.txt", "calc 1")
	for _, args := range [][]string{{"--nope"}, {"--color", "pink"}, {good, "absent.txt"}, {h.dir}, {"--player", ""}, {"--player", "a\x1b"}, {"--demo", "absent"}, {"-c"}} {
		result := h.run("calc 1", args...)
		if result.status != 2 || result.out != "" || !strings.HasPrefix(result.err, "crosslide: ") {
			t.Errorf("%q gave %+v", args, result)
		}
	}
}

func TestScriptsAsEditorsSaveThem(t *testing.T) {
	const clean = "import classic\nset 1 1 2\n\nset 4 1 1\ncalc 7 ÷ 2\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	expected := newHome(t).run(clean)
	wantIn(t, expected.err, "stdin:4: ")
	for name, script := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"), "BOM": "\ufeff" + clean, "UTF-16": utf16,
		"capitals": strings.ToUpper(clean), "tabs": strings.ReplaceAll(clean, " ", "\t"), "no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"no last newline": strings.TrimSpace(clean), "commas": strings.ReplaceAll(clean, " 1 1", " 1, 1,"),
	} {
		want(t, name, newHome(t).run(script), expected)
	}
}

func TestColourOnlyOnRequestInScripts(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	for args, coloured := range map[string]bool{"--color=auto": false, "--color=never": false, "--color=always": true} {
		result := newHome(t).run("import classic; slide new picture; hnit", args)
		want(t, args+" on output", strings.Contains(result.out, "\x1b["), coloured)
		want(t, args+" on errors", strings.Contains(result.err, "\x1b["), coloured)
	}
}

func TestJSONIsExact(t *testing.T) {
	result := newHome(t).run("calc 0\ncalc 7 : 2; nope\nimport testdata/files/several.txt check\n1 1 9\nslide from 1 2/0 3\nsolve\nscores", "--json")
	forEachFile(t, []string{"testdata/replies.jsonl"}, func(*testing.T, string) string { return result.out })
	want(t, "errors", result.err, "stdin:2: \"nope\" is not a command; did you mean mode?\n")
}

func TestJSONGivesSourcedCommandsTheirOwnObjects(t *testing.T) {
	h := newHome(t)
	var got []string
	for _, a := range h.try("\nsource " + h.file("inner.txt", "calc 1\n\nnope") + "\ndemo order") {
		got = append(got, fmt.Sprint(a.Line, " ", strings.Fields(a.Command)[0], " ", a.OK))
	}
	want(t, "first objects", strings.Join(got[:3], ", "), "1 calc true, 3 nope false, 2 source true")
	want(t, "last object", got[len(got)-1], "3 demo true")
}

func TestJSONNeverHoldsTheSolution(t *testing.T) {
	var object struct{ Cross map[string]any }
	if err := json.Unmarshal([]byte(newHome(t).run("import classic", "--json").out), &object); err != nil {
		t.Fatal(err)
	}
	want(t, "fields", strings.Join(slices.Sorted(maps.Keys(object.Cross)), " "),
		"absent base cells check columns distinct flagged given grade height high hints java lines low mod moves name player practice rows seconds size state unique width")
	want(t, "cells", fmt.Sprint(object.Cross["cells"]), "[[<nil> <nil> <nil>] [<nil> <nil> <nil>] [<nil> <nil> <nil>]]")
}

// live is a shell on a pipe that stays open, as a program would drive it.
type live struct {
	*home
	in      io.WriteCloser
	replies *bufio.Reader
	errors  strings.Builder
	ended   chan int
}

func (h *home) live() *live {
	stdin, in := io.Pipe()
	out, stdout := io.Pipe()
	l := &live{home: h, in: in, replies: bufio.NewReader(out), ended: make(chan int, 1)}
	go func() { l.ended <- program.Run(h.args("--json"), h.world(stdin, stdout, &l.errors)) }()
	return l
}

func (l *live) send(command string) answer {
	l.Helper()
	io.WriteString(l.in, command+"\n")
	line, _ := l.replies.ReadString('\n')
	return decodeAnswers(l, line)[0]
}

// end returns what the shell wrote to standard error.
func (l *live) end() string {
	l.in.Close()
	<-l.ended
	return l.errors.String()
}

func TestLivePipeIsAnsweredAndSavedBeforeItWaits(t *testing.T) {
	h := newHome(t)
	shell := h.live()
	name := shell.send("import classic").Cross.Name
	shell.send("set 1 1 2")
	wantIn(t, h.read(h.savePath(name)), "s1,1,2")
	want(t, "errors", shell.end(), "")
}

func TestClockRunsOnlyInFrontAndUnpaused(t *testing.T) {
	h := newHome(t)
	shell := h.live()
	after := func(seconds int64, command string) answer {
		h.seconds.Add(seconds)
		return shell.send(command)
	}
	shell.send("import classic")
	want(t, "in front", after(10, "pause").Cross.Seconds, 10)
	want(t, "a failed command does not resume", after(100, "set 9 9 9").OK, false)
	want(t, "paused", after(100, "set 1 1 2").Cross.Seconds, 10)
	after(5, "slide from 1 2 3/4 5 6/0 7 8")
	want(t, "before the first move", after(100, "slide 7").Slide.Seconds, 0)
	want(t, "behind", after(20, "cross").Cross.Seconds, 15)
	want(t, "at the win", after(30, "slide 8").Slide.Seconds, 20)
	want(t, "after the win", after(100, "show").Slide.Seconds, 20)
	shell.end()
	h.seconds.Add(1000)
	want(t, "closed", h.play("load").Cross.Seconds, 45)
}

func TestBoardsFitEightyColumns(t *testing.T) {
	h := newHome(t)
	for seed := range 10 {
		wantNarrow(t, h.run(fmt.Sprintf("new 12 1..9 seed=%d; mark 1 1 1; solve; new 12 programmer easy seed=%[1]d; slide new 10; mode picture", seed)).out)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const evil = "\x1b[2J\x07\u009b\u202e\x00\xff"
	h := newHome(t)
	evilName := "\x1b[2J"
	if runtime.GOOS == "windows" {
		evilName = "\u009b[2J" // Windows allows no Escape in the name of a file.
	}
	puzzle := h.file("p"+evilName+".txt", "numbers 1..9\n_ + _ = 5\n+ +\n_ "+evil+" _ = 9\n7 7")
	h.play("import classic; save odd")
	h.write(h.savePath("odd"), strings.Replace(h.read(h.savePath("odd")), "title: Cross Numbers 3x3, hard", `title: "\e[2J\a"`, 1))
	h.write(h.savePath("bad"+evilName), evil)
	script := "games; load; import " + puzzle
	for _, command := range []string{"%s", "help %s", "player %s", "save %s", "load %s", "new %s", "new seed=%s", "calc %s", "set 1 1 %s", "slide %s",
		"slide from %s", "mode picture %s", "scores player=%s", "source %s", "export absent/%s", "base %s", "worksheet a.pdf count=%s", "# %s"} {
		script += "\n" + fmt.Sprintf(command, evil)
	}
	for _, args := range [][]string{{"--echo"}, {"--json"}, {"--demo", h.file("demo.txt", script)}} {
		result := h.run(script, args...)
		wantIn(t, result.out+result.err, "[2J")
		if at := strings.IndexAny(result.out+result.err, "\x1b\x07\u009b\u202e\x00"); at >= 0 {
			t.Errorf("%v: a control character got through: %q", args, (result.out + result.err)[max(0, at-60):at+1])
		}
	}
}
