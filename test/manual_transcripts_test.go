//go:build unix

package test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"crosslide/repl/program"
	"crosslide/repl/term"

	"github.com/creack/pty"
)

// A transcript is what a person sees at a terminal without colour. The test types what stands after each
// prompt, five seconds apart, and compares the whole. After quit, the program starts again in the same folder.

var (
	typedLine    = regexp.MustCompile(`(?m)^(?:crosslide|cross|slide|puzzle|numbers|yes or no|tiles)> ?(.*)$`)
	endsInPrompt = regexp.MustCompile(`(?:^|\n)(?:crosslide|cross|slide|lamps|puzzle|numbers|yes or no|tiles)> $`)
	docBlock     = regexp.MustCompile("(?s)```console\n(.*?)```")
)

// typist runs the program on a pseudo-terminal, in this process.
type typist struct {
	*home
	terminal *os.File
	ended    chan int
	prompt   string
}

func newTypist(t *testing.T) *typist {
	t.Setenv("TERM", "dumb")
	files, _ := filepath.Abs("testdata/files")
	ty := &typist{home: newHome(t)}
	t.Chdir(ty.dir)
	if err := os.CopyFS(".", os.DirFS(files)); err != nil {
		t.Fatal(err)
	}
	ty.dir = "data"
	t.Cleanup(func() {
		if ty.terminal != nil {
			ty.enter("quit")
		}
	})
	return ty
}

func (ty *typist) start() (banner string) {
	return ty.startProgram(func(terminal *os.File) int { return program.Run(ty.args(), ty.world(terminal, terminal, terminal)) })
}

func (ty *typist) startProgram(main func(terminal *os.File) (status int)) (banner string) {
	terminal, program, err := pty.Open()
	if err != nil {
		ty.Fatal(err)
	}
	pty.Setsize(terminal, &pty.Winsize{Cols: 80, Rows: 24})
	ty.terminal, ty.ended = terminal, make(chan int, 1)
	go func() {
		status := main(program)
		program.WriteString("\x00")
		ty.ended <- status
	}()
	return ty.untilPrompt()
}

// untilPrompt returns what comes before the next prompt, or before the program ends.
func (ty *typist) untilPrompt() string {
	var screen []byte
	for buffer := make([]byte, 4096); !endsInPrompt.Match(screen); {
		n, err := ty.terminal.Read(buffer)
		if err != nil {
			ty.Fatal(err)
		}
		screen = append(screen, bytes.ReplaceAll(buffer[:n], []byte("\r"), nil)...)
		if text, ended := bytes.CutSuffix(screen, []byte{0}); ended {
			want(ty, "exit status", <-ty.ended, 0)
			ty.terminal.Close()
			ty.terminal = nil
			return string(text)
		}
	}
	start := bytes.LastIndexByte(screen, '\n') + 1
	ty.prompt = string(screen[start:])
	return string(screen[:start])
}

func (ty *typist) enter(line string) string {
	ty.seconds.Add(5)
	prompt := ty.prompt
	ty.terminal.WriteString(line + "\n")
	return strings.Replace(prompt+ty.untilPrompt(), "> \n", ">\n", 1)
}

// replay types a transcript's lines and returns the transcript that they make now.
func (ty *typist) replay(transcript string) string {
	var screen strings.Builder
	for _, typed := range typedLine.FindAllStringSubmatch(transcript, -1) {
		if ty.terminal == nil {
			screen.WriteString(ty.start())
		}
		screen.WriteString(ty.enter(typed[1]))
	}
	return screen.String()
}

func TestTranscripts(t *testing.T) {
	forEachFile(t, []string{"testdata/transcripts/*.txt"}, func(t *testing.T, text string) string { return newTypist(t).replay(text) })
}

// The console blocks of a page are one session, without its banner.
func TestDocsTranscripts(t *testing.T) {
	forEachFile(t, []string{"../README.md", "../docs/*.md"}, func(t *testing.T, text string) string {
		ty := newTypist(t)
		ty.start()
		return docBlock.ReplaceAllStringFunc(text, func(block string) string { return "```console\n" + ty.replay(block) + "```" })
	})
}

func TestAThirdGameIsPlayedAtThePrompt(t *testing.T) {
	ty := newTypist(t)
	shell := shellWithLamps(t, ty.dir)
	wantIn(t, ty.startProgram(func(terminal *os.File) int {
		return term.New(shell, term.Options{In: terminal, Out: terminal, Err: terminal, Color: "never"}).Run(nil)
	}), "lamps      start the lamps")
	wantIn(t, ty.enter("lamps; flip 1"), "[*][ ][ ]")
	wantIn(t, ty.enter("flip 2; flip 3"), "lamps> flip 2", "All are lit!")
}
