//go:build unix

package test

import (
	"bytes"
	"encoding/json"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"crosslide/test/published"
)

// BenchmarkFiveByFive solves each of Korf and Felner's positions in a process of its own. The first
// has to build the tables, and counts towards the mean like the others.
func BenchmarkFiveByFive(b *testing.B) {
	p := build(b)
	timeBaseline := p.baseline(b)
	var solved, moves, shortest, memory float64
	var theirs, ours, first, cpu time.Duration
	for b.Loop() {
		theirs += timeBaseline()
		p.cache = b.TempDir()
		for i, row := range p.table(published.Path(b, "slide/korf-felner25.tsv")) {
			command := p.fresh(b).command("slide from "+row[1]+" goal=gap-first\nsolve\n", "--json")
			var out bytes.Buffer
			command.Stdout = &out
			took := mustRun(b, command)
			if i == 0 {
				first += took
			}
			var last struct{ Slide struct{ Solution []int } }
			for line := range bytes.Lines(out.Bytes()) {
				if err := json.Unmarshal(line, &last); err != nil {
					b.Fatal(err)
				}
			}
			least, err := strconv.Atoi(row[2])
			if err != nil || len(last.Slide.Solution) < least {
				b.Fatalf("position %s: %d moves, but the shortest has %s", row[0], len(last.Slide.Solution), row[2])
			}
			solved++
			moves += float64(len(last.Slide.Solution))
			shortest += float64(least)
			ours += took
			cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			memory = max(memory, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss))
		}
	}
	if runtime.GOOS == "darwin" { // it counts bytes, and the others KiB
		memory /= 1024
	}
	baseline := theirs.Seconds() / float64(b.N)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(moves/solved, "moves")
	b.ReportMetric(100*(moves/shortest-1), "%-over-shortest")
	b.ReportMetric(baseline, "baseline-s")
	b.ReportMetric(ours.Seconds()/solved/baseline, "mean-share")
	b.ReportMetric(cpu.Seconds()/solved/baseline, "mean-cpu-share")
	b.ReportMetric(first.Seconds()/float64(b.N)/baseline, "first-share")
	b.ReportMetric(memory/1024, "peak-MiB")
}
