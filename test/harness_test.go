// Package test holds the tests of the whole program. A file's name starts with its subject: class, cross,
// manual, scores, script, slide, storage or terminal. The harness files are what those share.
package test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"crosslide/repl/program"
)

var update = flag.Bool("update", false, "rewrite transcripts and the command reference")

// beProgram in the environment makes the test binary run main, for tests that need a real process.
const beProgram = "CROSSLIDE_TEST_AS_PROGRAM"

// tableCache is shared by all tests, so that the sliding solver builds its tables once.
var tableCache string

func TestMain(m *testing.M) {
	if os.Getenv(beProgram) != "" {
		os.Exit(program.Run(os.Args[1:], program.System("dev")))
	}
	var err error
	if tableCache, err = os.MkdirTemp("", "crosslide-tables-"); err != nil {
		panic(err)
	}
	status := m.Run()
	os.RemoveAll(tableCache)
	os.Exit(status)
}

// home is a data folder, with a clock and a randomness that the test controls.
type home struct {
	testing.TB
	dir     string
	seconds atomic.Int64
	random  *rand.Rand
}

func newHome(t testing.TB) *home {
	return &home{TB: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(1, 2))}
}

func (h *home) world(in io.Reader, out, err io.Writer) program.World {
	now := func() time.Time { return time.Date(2027, 1, 4, 9, 0, int(h.seconds.Load()), 0, time.UTC) }
	return program.World{In: in, Out: out, Err: err, Now: now, Random: h.random.Uint64, CacheDir: tableCache, Version: "1.0"}
}

func (h *home) args(more ...string) []string {
	return append([]string{"--dir", h.dir, "--player", "ada"}, more...)
}

type outcome struct {
	out, err string
	status   int
}

// run runs the program in this process. A second passes between runs.
func (h *home) run(stdin string, args ...string) outcome {
	h.seconds.Add(1)
	var out, err bytes.Buffer
	status := program.Run(h.args(args...), h.world(strings.NewReader(stdin), &out, &err))
	return outcome{out.String(), err.String(), status}
}

// process returns the command that runs the program as a process of its own.
func (h *home) process(args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		h.Fatal(err)
	}
	command := exec.Command(self, h.args(args...)...)
	command.Env = append(os.Environ(), beProgram+"=1", "XDG_CACHE_HOME="+tableCache, "TERM=xterm", "NO_COLOR=", "GORACE=atexit_sleep_ms=0")
	return command
}

// answer is a JSON reply as design and manual spell it, apart from the program's own types.
type answer struct {
	Line                    int
	Command, Message, Error string
	OK                      bool
	Value                   any
	Cross                   *crossAnswer
	Slide                   *slideAnswer
	Scores                  map[string][]scoreAnswer
	Games                   []struct{ Name, Error, State string }
}

type crossAnswer struct {
	Name, Grade, State, Rebuild           string
	Size, Low, High, Base, Hints, Seconds int
	Moves, Level                          int
	Unique, Practice                      bool
	Rows, Columns                         []struct {
		Signs  []string
		Target int64
	}
	Cells                  [][]*int
	Given, Flagged, Absent [][]bool
	Score                  *int
}

type slideAnswer struct {
	Name, Mode, State, Picture string
	Moves, Hints, Seconds      int
	Rebuild, Directions, Gap   string
	Tiles, Goal, Solution      []int
	Shortest                   bool
}

type scoreAnswer struct {
	Player                       string
	Score, Seconds, Moves, Hints int
	Scripted                     bool
}

func decodeAnswers(t testing.TB, text string) (answers []answer) {
	t.Helper()
	for line := range strings.Lines(text) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatalf("not one JSON object a line: %v\n%s", err, line)
		}
		answers = append(answers, a)
	}
	return answers
}

// try runs a script, in which commands may fail, and returns its replies.
func (h *home) try(script string) []answer {
	h.Helper()
	return decodeAnswers(h, h.run(script, "--json").out)
}

// play runs a script that must succeed, and returns its last reply.
func (h *home) play(script string) answer {
	h.Helper()
	result := h.run(script, "--json")
	if result.status != 0 || result.err != "" {
		h.Fatalf("status %d for %.200q:\n%s", result.status, script, result.err)
	}
	answers := decodeAnswers(h, result.out)
	return answers[len(answers)-1]
}

// refusal runs a script whose last command must fail, and returns its error.
func (h *home) refusal(script string) string {
	h.Helper()
	answers := h.try(script)
	last := answers[len(answers)-1]
	if last.OK {
		h.Fatalf("%.200q was not refused: %s", script, last.Message)
	}
	return last.Error
}

// file writes a file outside the data folder and returns its path.
func (h *home) file(name, content string) string {
	path := filepath.Join(h.TempDir(), name)
	h.write(path, content)
	return path
}

func (h *home) write(path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		h.Fatal(err)
	}
}

func (h *home) read(path string) string {
	h.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		h.Fatal(err)
	}
	return string(content)
}

func (h *home) savePath(name string) string {
	return filepath.Join(h.dir, "games", "ada", name+".yaml")
}

func (h *home) scoresPath() string { return filepath.Join(h.dir, "scores.yaml") }

// table returns the rows of a file of tab-separated values.
func (h *home) table(path string) (rows [][]string) {
	for line := range strings.Lines(h.read(path)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\n"), "\t"))
	}
	return rows
}

func want[T comparable](t testing.TB, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s:\n got %v\nwant %v", what, got, expected)
	}
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, text)
		}
	}
}

// winClassic fills in the classic puzzle.
const winClassic = "1 1 2; 1 2 1; 1 3 5; 2 1 9; 2 2 6; 2 3 7; 3 1 3; 3 2 4; 3 3 8"
