//go:build unix

package test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"crosslide/test/published"
)

// These benchmarks time the built program, as its users meet it. docs/internals/speed.md has their figures.

type built struct {
	*home
	path, cache string
}

func build(b *testing.B) built {
	p := built{newHome(b), filepath.Join(b.TempDir(), "crosslide"), b.TempDir()}
	mustRun(b, exec.Command("go", "build", "-o", p.path, ".."))
	return p
}

func mustRun(b *testing.B, command *exec.Cmd) (took time.Duration) {
	var errors strings.Builder
	command.Stderr = &errors
	start := time.Now()
	if err := command.Run(); err != nil {
		b.Fatalf("%v: %v\n%.500s", command.Args, err, errors.String())
	}
	return time.Since(start)
}

func (p built) command(stdin string, args ...string) *exec.Cmd {
	command := exec.Command(p.path, p.args(args...)...)
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+p.cache, "TERM=xterm", "COLORTERM=truecolor")
	if stdin != "" {
		command.Stdin = strings.NewReader(stdin)
	}
	return command
}

func (p built) fresh(b *testing.B) built {
	p.home = newHome(b)
	return p
}

func BenchmarkStart(b *testing.B) {
	p := build(b)
	empty := filepath.Join(b.TempDir(), "empty")
	mustRun(b, exec.Command("go", "build", "-o", empty, p.file("empty.go", "package main\n\nfunc main() {}\n")))
	var ours, theirs time.Duration
	for b.Loop() {
		ours += mustRun(b, p.command("", "-c", "about"))
		theirs += mustRun(b, exec.Command(empty))
	}
	b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
	b.ReportMetric(float64(ours)/float64(theirs), "x-empty")
}

// converse starts the program behind an interface. send returns once a line is answered and saved.
func (p built) converse(b *testing.B, through string) (send func(line string)) {
	program := p.command("")
	var in io.WriteCloser
	var out io.Reader
	// Each line ends with a command whose answer is easy to know.
	marker, answered := "; player\n", []byte("is playing.")
	if through == "prompt" {
		terminal, err := pty.StartWithSize(program, &pty.Winsize{Cols: 100, Rows: 400})
		if err != nil {
			b.Fatal(err)
		}
		in, out = terminal, terminal
	} else {
		if through == "json" {
			program.Args = append(program.Args, "--json")
		}
		in, _ = program.StdinPipe()
		out, _ = program.StdoutPipe()
		if err := program.Start(); err != nil {
			b.Fatal(err)
		}
	}
	b.Cleanup(func() {
		go io.Copy(io.Discard, out)
		io.WriteString(in, "quit\n")
		program.Wait()
		in.Close()
	})
	replies := bufio.NewReaderSize(out, 1<<20)
	return func(line string) {
		go io.WriteString(in, line+marker)
		for left := 1 + strings.Count(line, "player "); left > 0; {
			reply, err := replies.ReadBytes('\n')
			if err != nil || bytes.Contains(reply, []byte("Error: ")) || bytes.Contains(reply, []byte(`"ok":false`)) {
				b.Fatalf("%s: %v %s", line, err, reply)
			}
			if bytes.Contains(reply, answered) {
				left--
			}
		}
	}
}

// firstBlank gives the set commands for a square that a new line leaves empty.
func firstBlank(b *testing.B, newLine string) (one, other string) {
	board := newHome(b).play(newLine).Cross
	for row, given := range board.Given {
		if column := slices.Index(given, false); column >= 0 {
			return fmt.Sprintf("set %d %d 1", row+1, column+1), fmt.Sprintf("set %d %d 2", row+1, column+1)
		}
	}
	panic("a puzzle without a blank")
}

// midSlide is a 4x4 whose tiles can go left and right for ever.
const midSlide = "slide from 13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2"

// BenchmarkVerbs reports the median and the 95th percentile from a line sent to its answer, save included.
func BenchmarkVerbs(b *testing.B) {
	p := build(b)
	const usual, large = "new 6 seed=b check", "new 12 1..90 seed=b check"
	one, other := firstBlank(b, usual)
	expertBlank, _ := firstBlank(b, "new 6 expert seed=b")
	largeOne, largeOther := firstBlank(b, large)
	files := b.TempDir()
	handedIn := func(count int) string {
		return fmt.Sprintf("player Ann; homework %s/set.yaml count=%d 6 seed=b replace; load %[1]s/set.yaml; hint; save %[1]s/in%[2]d.yaml replace", files, count)
	}
	for _, c := range []struct {
		name, setUp string
		lines       []string // timed in turn, but for those that start with a space
	}{
		{"new-easy", "about", []string{"new 6 1..9 easy"}},
		{"new-medium", "about", []string{"new 6 1..9"}},
		{"new-hard", "about", []string{"new 6 1..9 hard"}},
		{"new-expert", "about", []string{"new 6 1..9 expert"}},
		{"new-12", "about", []string{"new 12 1..90"}},
		{"new-crossword", "about", []string{"new crossword easy", "new crossword", "new crossword hard"}},
		{"new-crossword-expert", "about", []string{"new crossword expert"}},
		{"new-crossword-12", "about", []string{"new crossword 12"}},
		{"new-bank-within", "about", []string{"new 4 bank", "new 4x3 within=0..100"}},
		{"new-seeded", "about", []string{"new 6 1..9 hard seed=b"}},
		{"level-low", "about", []string{"level 1", "level 5", "level 8"}},
		{"level-high", "about", []string{"level 11", "level 12"}},
		{"homework-8", "about", []string{"homework " + files + "/h.yaml count=8 level=4 replace"}},
		{"homework-large", "about", []string{"homework " + files + "/h.yaml count=60 6 hard replace"}},
		{"next-hand-in", handedIn(8), []string{"next", "save " + files + "/in8.yaml"}},
		{"next-hand-in-large", handedIn(60), []string{"next", "save " + files + "/in60.yaml"}},
		{"collect", handedIn(8), []string{"collect " + files + "/in8.yaml xlsx=" + files + "/m.xlsx replace"}},
		{"collect-large", handedIn(60), []string{"collect " + files + "/in60.yaml xlsx=" + files + "/m.xlsx replace"}},
		{"attempt", handedIn(8), []string{"replay " + files + "/in8.yaml 1"}},
		{"attempt-large", handedIn(60), []string{"replay " + files + "/in60.yaml 1"}},
		{"forget", "about", []string{" player Anm; player Ann", "forget Anm"}},
		{"again-daily", "new 6", []string{"again", "daily 2026-01-09", "daily slide 2026-01-09"}},
		{"row", "import classic", []string{"row 1 1 2 3", "column 1 4 5 6", "mark 2 2 1..4", "undo 3", "redo 3"}},
		{"set", usual, []string{one, other}},
		{"set-12", large, []string{largeOne, largeOther}},
		{"set-after-10000", usual + strings.Repeat("\n"+strings.Repeat(one+";"+other+";", 100), 50), []string{one, other}},
		{"undo-after-10000", usual + strings.Repeat("\n"+strings.Repeat(one+";"+other+";", 100), 50), []string{"undo", "redo"}},
		{"hint", "about", []string{" new 6 hard", "hint"}},
		{"hint-12", "about", []string{" new 12 1..90", "hint"}},
		{"hint-expert", "about", []string{" new 6 expert", "hint"}},
		{"hint-chosen", "about", []string{" new 6 expert seed=b", "hint " + strings.TrimSuffix(strings.TrimPrefix(expertBlank, "set "), " 1")}},
		{"nudge", "about", []string{" new 6 hard", "nudge", " hint", "why"}},
		{"replay-first", "about", []string{" new 6 hard; solve", "replay 1"}},
		{"replay-first-12", "about", []string{" new 12 1..90; solve", "replay 1"}},
		{"replay-step", "new 6 hard; solve; replay 9", []string{"replay next", "replay back"}},
		{"stats-clock", "import classic; " + winClassic, []string{"stats", "scores 3 hard", "clock off", "clock on"}},
		{"restart-check-pause", usual, []string{" " + one, "check", "restart", "pause", "resume", "show", "base hex", "base dec"}},
		{"calc-help-about", "about", []string{"calc java mod=16 7 | 2 + 9 x !3", "calc 1 + 4 x 5 x _ - _ x 2 = 396", "help", "help new", "about"}},
		{"import-export", "about", []string{"import classic", "export " + files + "/p.txt replace"}},
		{"save-load", usual, []string{"save a", "load a", "games", "scores", "delete a"}},
		{"slide", midSlide, []string{"left", "right"}},
		{"slide-after-10000", midSlide + strings.Repeat("\n"+strings.Repeat("left;right;", 100), 50), []string{"left", "right"}},
		{"slide-picture", "slide new picture seed=b; hint", []string{"undo", "redo"}},
		{"slide-picture-10", "slide new 10 picture seed=b; hint", []string{"undo", "redo"}},
		{"slide-new", "about", []string{"slide new"}},
		{"slide-new-10", "about", []string{"slide new 10"}},
		{"slide-hint", "slide new; hint shortest", []string{" slide new", "hint shortest"}},
		{"slide-hint-spiral", "slide new goal=spiral; hint shortest", []string{" slide new goal=spiral", "hint shortest"}},
		{"slide-hint-10", "about", []string{" slide new 10", "hint shortest"}},
		{"slide-coach-6", "about", []string{" slide new 6", "hint"}},
		{"slide-coach-10", "about", []string{" slide new 10", "hint"}},
	} {
		for _, through := range []string{"prompt", "pipe", "json"} {
			b.Run(c.name+"/"+through, func(b *testing.B) {
				if through == "prompt" && strings.HasPrefix(c.name, "attempt") {
					b.Skip("at the prompt an attempt waits for single keys")
				}
				send := p.fresh(b).converse(b, through)
				send(c.setUp)
				var times []time.Duration
				for b.Loop() {
					for _, line := range c.lines {
						start := time.Now()
						send(line)
						if line[0] != ' ' {
							times = append(times, time.Since(start))
						}
					}
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
			})
		}
	}
}

func BenchmarkScript(b *testing.B) {
	p := build(b)
	one, other := firstBlank(b, "new 6 seed=b")
	largeOne, largeOther := firstBlank(b, "new 12 seed=b")
	for _, c := range []struct{ name, start, pair string }{
		{"cross", "new 6 seed=b", one + "\n" + other}, {"cross-12", "new 12 seed=b", largeOne + "\n" + largeOther},
		{"cross-flagged", "new 6 seed=b check", one + "\n" + other}, {"slide", midSlide, "left\nright"},
	} {
		for _, moves := range []int{10_000, 100_000} {
			for name, args := range map[string][]string{"text": nil, "json": {"--json"}} {
				b.Run(fmt.Sprintf("%s/%d/%s", c.name, moves, name), func(b *testing.B) {
					script := c.start + strings.Repeat("\n"+c.pair, moves/2)
					for b.Loop() {
						program := p.fresh(b).command(script, args...)
						program.Stdout = io.Discard // through a pipe
						mustRun(b, program)
					}
				})
			}
		}
	}
}

// BenchmarkCrowded times whole processes in a folder of 2,000 games and 10,000 results.
func BenchmarkCrowded(b *testing.B) {
	p := build(b)
	var script strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&script, "player p%d; import classic; %s\n", i, winClassic)
	}
	mustRun(b, p.command(script.String()+"player ada\n"+strings.Repeat("new 6; hint\n", 2000)))
	wins := 0
	for _, command := range []string{"games", "load", "scores", "stats", "daily", "win"} {
		b.Run(command, func(b *testing.B) {
			for b.Loop() {
				line := command
				wins++
				if command == "win" {
					line = fmt.Sprintf("player w%d; import classic; %s", wins, winClassic)
				}
				mustRun(b, p.command("", "-c", line))
			}
		})
	}
	b.Run("prompt", func(b *testing.B) {
		var waited time.Duration
		for b.Loop() {
			start := time.Now()
			p.converse(b, "prompt")("about")
			waited += time.Since(start)
		}
		b.ReportMetric(float64(waited)/float64(b.N), "ns/op")
	})
}

func BenchmarkWorksheet(b *testing.B) {
	p := build(b)
	for b.Loop() {
		mustRun(b, p.command("worksheet "+p.dir+"/a.pdf replace count=30 6 hard"))
	}
}

// BenchmarkKorf reports the wall time of one whole process as a share of the C baseline's, in the same run.
func BenchmarkKorf(b *testing.B) {
	p := build(b)
	script, _ := korfScript(p.home)
	timeBaseline := p.baseline(b)
	var theirs, cold, warm time.Duration
	for b.Loop() {
		theirs += timeBaseline()
		p.cache = b.TempDir()
		cold += mustRun(b, p.fresh(b).command(script))
		warm += mustRun(b, p.fresh(b).command(script))
	}
	b.ReportMetric(0, "ns/op")
	for name, took := range map[string]time.Duration{"baseline": theirs, "cold": cold, "warm": warm} {
		b.ReportMetric(took.Seconds()/float64(b.N), name+"-s")
	}
	b.ReportMetric(float64(cold)/float64(theirs), "cold-share")
	b.ReportMetric(float64(warm)/float64(theirs), "warm-share")
}

// BenchmarkWorstCase solves the two slowest known positions, each in a new process with an empty cache.
func BenchmarkWorstCase(b *testing.B) {
	p := build(b)
	timeBaseline := p.baseline(b)
	for _, row := range p.table(published.Path(b, "slide/hardest.tsv")) {
		if !strings.HasPrefix(row[0], "w") {
			continue
		}
		b.Run(row[0], func(b *testing.B) {
			var ours, theirs time.Duration
			for b.Loop() {
				theirs += timeBaseline()
				p.cache = b.TempDir()
				ours += mustRun(b, p.fresh(b).command("slide from "+row[1]+"\nsolve\n"))
			}
			b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
			b.ReportMetric(float64(ours)/float64(theirs), "x-baseline")
		})
	}
}

// baseline compiles the reference solver, and returns a function that times it on Korf's 100 positions.
func (p built) baseline(b *testing.B) func() time.Duration {
	path := filepath.Join(b.TempDir(), "baseline")
	if err := exec.Command("gcc", "-O3", "-march=native", published.Path(b, "slide/baseline.c"), "-o", path).Run(); err != nil {
		b.Skip("the baseline cannot be built:", err)
	}
	positions := p.read(published.Path(b, "slide/korf100.tsv"))
	return func() time.Duration {
		command := exec.Command(path)
		command.Stdin = strings.NewReader(positions)
		return mustRun(b, command)
	}
}
