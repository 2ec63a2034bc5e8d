package web

import (
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/slidegame/slideboard"
)

// eachGame runs a benchmark on games of the usual and the largest size. A move there is one of two
// that take each other back, as a command and as the element to click.
func eachGame(b *testing.B, run func(b *testing.B, r *rig, move func(i int) (command, selector string))) {
	for _, game := range [][2]string{
		{"cross-3", "new 3"}, {"cross-6", "new 6"}, {"cross-12", "new 12"}, {"cross-12-flagging", "new 12 check"},
		{"slide-4", "slide new 4"}, {"slide-10", "slide new 10"}, {"picture-4", "slide new 4 picture"}, {"picture-10", "slide new 10 picture"},
	} {
		b.Run(game[0], func(b *testing.B) {
			r := newRig(b, time.Now).serve(game[1])
			board := r.board()
			run(b, r, func(i int) (string, string) {
				if sliding, ok := board.Board.(*slideboard.Board); ok {
					tile := sliding.Movable()[0]
					return fmt.Sprint("slide ", tile), fmt.Sprint("#tile-", tile)
				}
				size := board.Board.(*crossboard.Board).Width
				first := slices.IndexFunc(board.Board.(*crossboard.Board).Squares, func(s crossboard.Square) bool { return s.Fill == crossboard.Blank })
				return fmt.Sprintf("set %d %d %d", first/size+1, first%size+1, i%2+1), fmt.Sprintf(`[data-number="%d"]`, i%2+1)
			})
		})
	}
}

func reportTimes(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(milliseconds[len(milliseconds)*95/100], "p95-ms")
}

// BenchmarkRoundTrip times a click's request: the command, the save and the HTML.
func BenchmarkRoundTrip(b *testing.B) {
	eachGame(b, func(b *testing.B, r *rig, move func(int) (string, string)) {
		var times []float64
		for b.Loop() {
			command, _ := move(len(times))
			start := time.Now()
			want(b, "error", r.send(command).Error, "")
			times = append(times, time.Since(start).Seconds()*1000)
		}
		reportTimes(b, times)
	})
}

// BenchmarkClick times from the mouse going down to the end of the frame that shows the move.
func BenchmarkClick(b *testing.B) {
	eachGame(b, func(b *testing.B, r *rig, move func(int) (string, string)) {
		page := r.browse()
		var times []float64
		for b.Loop() {
			_, selector := move(len(times))
			x, y := page.locate(selector, "")
			// The pause is a quick player's, and lets the last move's glide end.
			evaluate[bool](page, `window.drawn = new Promise((done) => addEventListener("pointerdown", ({timeStamp}) => {
				new MutationObserver((_, observer) => {
					observer.disconnect();
					requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
				}).observe(document.querySelector(".stage"), {subtree: true, attributeFilter: ["aria-label"]});
			}, {once: true})); new Promise((done) => setTimeout(done, 150, true))`)
			page.do(chromedp.MouseClickXY(x, y))
			times = append(times, evaluate[float64](page, "drawn"))
		}
		reportTimes(b, times)
	})
}

// BenchmarkVerbs times the requests of the other buttons, at the usual size and at the largest.
func BenchmarkVerbs(b *testing.B) {
	for _, size := range [][2]string{{"new 6", "slide new 4"}, {"new 12 1..90", "slide new 10"}} {
		for name, commands := range map[string][]string{
			"cross": {size[0], "nudge", "hint", "undo", "redo", "check on", "base hex", "pause", "resume", "restart", "save a", "load a", "games", "scores", "help", "solve", "level 8"},
			"slide": {size[1], "hint", "undo", "redo", "pause", "resume", "restart", "mode picture", "end"},
		} {
			b.Run(name+"/"+commands[0], func(b *testing.B) {
				r := newRig(b, time.Now).serve("about")
				spent := map[string]time.Duration{}
				for b.Loop() {
					for _, command := range commands {
						start := time.Now()
						want(b, "error", r.send(command).Error, "")
						spent[strings.Fields(command)[0]] += time.Since(start)
					}
				}
				for verb, took := range spent {
					b.ReportMetric(took.Seconds()*1000/float64(b.N), verb+"-ms")
				}
			})
		}
	}
}

// BenchmarkHomework times the requests that set homework, open it, hand it in and mark it, for a usual set and the largest.
func BenchmarkHomework(b *testing.B) {
	for _, count := range []string{"8", "60"} {
		b.Run(count, func(b *testing.B) {
			r := served(b, "player Ann")
			spent := map[string]time.Duration{}
			submit := func(step string, form url.Values, upload io.Reader) update {
				start := time.Now()
				answer := r.post(form, upload)
				spent[step] += time.Since(start)
				want(b, "error", answer.Error, "")
				return answer
			}
			for b.Loop() {
				_, set := r.downloaded(submit("set", url.Values{"form": {"cross/homework"}, "size": {"6"}, "count": {count}}, nil))
				submit("open", url.Values{"form": {"load-file"}, "file": {"set.yaml"}}, strings.NewReader(set))
				r.enter("hint")
				_, handIn := r.downloaded(submit("hand-in", url.Values{"form": {"save-file"}, "player": {"Ann"}}, nil))
				wantIn(b, submit("collect", url.Values{"form": {"collect"}, "dialog": {"collected"}, "file": {"Ann.yaml"}}, strings.NewReader(handIn)).Dialog, "Ann")
			}
			for step, took := range spent {
				b.ReportMetric(took.Seconds()*1000/float64(b.N), step+"-ms")
			}
		})
	}
}
