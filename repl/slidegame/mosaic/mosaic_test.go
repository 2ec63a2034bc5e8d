package mosaic

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"crosslide/repl/term/text"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// quartered is 8 pixels a side: red and white above blue and black.
func quartered(t *testing.T) *picture.Picture {
	img := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.RGBA{255, 0, 0, 255}, color.White, color.RGBA{0, 0, 255, 255}, color.Black})
	for i := range img.Pix {
		img.Pix[i] = uint8(i%8/4 + i/32*2)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	p, err := picture.Read(t.Context(), "quarters", &file)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestExactDrawings(t *testing.T) {
	p, b := quartered(t), slide.Board{Width: 2, Height: 2, Tiles: []int{0, 1, 3, 2}}
	flat := func(colour string) string { return strings.Repeat("<38;5;"+colour+";48;5;"+colour+"m▄", 4) }
	above, below := flat("196")+flat("231")+"<0m", flat("21")+flat("16")+"<0m"
	const red, edge, corner = "<38;2;255;0;0;48;2;255;0;0m▄", "<38;2;204;0;0;48;2;255;0;0m▄", "<38;2;204;0;0;48;2;204;0;0m▄"
	for _, c := range []struct{ got, want []string }{
		{Board(p, b, Window{}, true, nil), []string{"    1 ▒▒", "    ▒▒▒▒", "3 ░░2 ██", "░░░░████"}},
		{Board(p, b, Window{}, false, nil), []string{"    ▒▒▒▒", "    ▒▒▒▒", "░░░░████", "░░░░████"}},
		{Board(p, b.WithGoal([]int{0, 1, 2, 3}), Window{}, true, nil), []string{"    1 ██", "    ████", "3 ··2 ░░", "····░░░░"}},
		{Whole(p, 2, 2, Window{}), []string{"▒▒▒▒████", "▒▒▒▒████", "░░░░····", "░░░░····"}},
		{Whole(p, 2, 2, Window{Depth: text.Color256}), []string{above, above, below, below}},
		{Board(p, b, Window{Depth: text.TrueColor}, true, nil)[:2], []string{
			"<0m    <38;2;255;255;255;48;2;140;0;0m1" + red + red + corner + "<0m",
			"<0m    " + edge + edge + edge + corner + "<0m",
		}},
	} {
		if got, want := strings.ReplaceAll(strings.Join(c.got, "\n"), "\x1b[", "<"), strings.Join(c.want, "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestEverySizeFitsAndShowsItsNumbers(t *testing.T) {
	p := quartered(t)
	for size := range 81 {
		b := slide.Goal(2+size%9, 2+size/9)
		slices.Reverse(b.Tiles)
		for _, w := range []Window{{80, 18, text.Color256}, {80, 24, text.Plain}, {41, 100, text.TrueColor}, {300, 90, text.Plain}, {0, -5, text.TrueColor}} {
			lines, whole := Board(p, b, w, true, nil), Whole(p, b.Width, b.Height, w)
			side := 2 * len(lines) / b.Height
			fits := func(side int) bool { return side*b.Width <= w.Columns && side/2*b.Height <= w.Rows }
			couldGrow := fits(side+2) && side < largestPiece && (side+2)*max(b.Width, b.Height) <= largestBoard
			if !fits(side) && side != smallestPiece || couldGrow || len(whole) != len(lines) {
				t.Fatalf("%dx%d in %v: %d lines, and %d for the whole", b.Width, b.Height, w, len(lines), len(whole))
			}
			for _, line := range slices.Concat(lines, whole) {
				if ansi.StringWidth(line) != side*b.Width || strings.HasSuffix(line, "\x1b[0m") == (w.Depth == text.Plain) {
					t.Fatalf("%dx%d in %v has the line %q", b.Width, b.Height, w, line)
				}
			}
			for place, tile := range b.Tiles {
				corner := []rune(ansi.Strip(lines[place/b.Width*side/2]))[place%b.Width*side:][:side]
				if got, _ := strconv.Atoi(strings.TrimRight(string(corner), " ▄"+shadeRamp)); got != tile {
					t.Fatalf("%dx%d in %v shows %q for tile %d", b.Width, b.Height, w, string(corner), tile)
				}
			}
		}
	}
}

// luminance is WCAG's, with the 0.05 that its contrast ratio adds.
func luminance(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	linear := func(part uint32) float64 { return math.Pow((float64(part)/0xffff+0.055)/1.055, 2.4) }
	return 0.05 + 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestNumbersAreLegibleOnAnyGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ground := color.RGBA{rapid.Byte().Draw(t, "r"), rapid.Byte().Draw(t, "g"), rapid.Byte().Draw(t, "b"), 255}
		for depth, shown := range map[text.Depth]func(color.Color) color.Color{
			text.Color256:  func(c color.Color) color.Color { return ansi.Convert256(c) },
			text.TrueColor: func(c color.Color) color.Color { return c },
		} {
			front, back := labelColours(ground)
			if ratio := luminance(shown(front)) / luminance(shown(back)); max(ratio, 1/ratio) < 4.5 {
				t.Fatalf("depth %d has a contrast of %.1f", depth, max(ratio, 1/ratio))
			}
		}
	})
}

func BenchmarkBoard(b *testing.B) {
	p, _ := picture.Builtin("sunset")
	board := slide.Goal(4, 4)
	for name, depth := range map[string]text.Depth{"plain": text.Plain, "256": text.Color256, "true": text.TrueColor} {
		w := Window{120, 48, depth}
		b.Run("first/"+name, func(b *testing.B) {
			for b.Loop() {
				latest.Store(nil)
				Board(p, board, w, true, nil)
			}
		})
		b.Run("move/"+name, func(b *testing.B) {
			for b.Loop() {
				Board(p, board, w, true, nil)
			}
		})
	}
}

func TestAMarkKeepsItsPiecesWidthAndNumber(t *testing.T) {
	p, _ := picture.Builtin("sunset")
	b := slide.Goal(4, 4)
	for _, depth := range []text.Depth{text.Plain, text.Color256, text.TrueColor} {
		lines := Board(p, b, Window{Depth: depth}, true, map[int]Sides{12: {"[", "]"}, 15: {"(", ")"}})
		got := ansi.Strip(lines[6])
		if !strings.HasPrefix(got, "[13]14") || !strings.HasSuffix(got, "(  )") || ansi.StringWidth(got) != 16 {
			t.Errorf("at depth %d the bottom row starts as %q", depth, got)
		}
	}
}
