package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"testing"

	"crosslide/slide"
)

func TestBuiltins(t *testing.T) {
	if names := Names(); !slices.Equal(names, []string{"sunset", "balloons", "planets", "glass"}) {
		t.Errorf("names are %v", names)
	}
	if p, found := Builtin("GLass"); !found || p.Name() != "glass" || p.ID() != "glass" || p.Data() != nil {
		t.Errorf("GLass gave %v, %v", p, found)
	}
	if _, found := Builtin(""); found {
		t.Error("the empty name is a picture")
	}
}

func TestEveryPieceIsUnlikeTheOthers(t *testing.T) {
	for i := range builtins {
		for across := slide.MinSide; across <= slide.MaxSide; across++ {
			for down := slide.MinSide; down <= slide.MaxSide; down++ {
				want := 8.0
				if max(across, down) <= 5 {
					want = 20
				}
				if got := builtins[i].leastDifference(across, down, -1); got < want {
					t.Errorf("%s %dx%d: two pieces differ by %.1f, under %v", builtins[i].name, across, down, got, want)
				}
			}
		}
	}
}

func TestAlikePieces(t *testing.T) {
	// The two bottom quarters are the same, and the usual goal leaves one of them out.
	p := mustRead(t, asPNG(drawn(40, 40, func(x, y int) color.RGBA { return []color.RGBA{red, green, snow, snow}[x/20+y/20*2] })))
	if p.HasAlikePieces(slide.Goal(2, 2)) || !p.HasAlikePieces(slide.NamedGoal(slide.GapFirst, 2, 2)) || !p.HasAlikePieces(slide.Goal(4, 4)) {
		t.Error("want alike pieces at 4x4 and with the gap first, but none on the usual 2x2")
	}
	if mustRead(t, builtins[0].JPEG(4, 4)).HasAlikePieces(slide.Goal(4, 4)) {
		t.Error("a detailed picture has alike pieces")
	}
}

func TestSizes(t *testing.T) {
	pictures := []*Picture{mustRead(t, asPNG(stripes(1, 1, red))), mustRead(t, asPNG(stripes(90, 40, red, blue)))}
	pictures = append(pictures, builtins...)
	for _, p := range pictures {
		for _, size := range []image.Point{{1, 1}, {1, 300}, {300, 1}, {47, 48}, {90, 40}, {0, 0}} {
			if got := p.Fit(size.X, size.Y).Bounds(); got != (image.Rectangle{Max: size}) {
				t.Errorf("%s fitted to %v is %v", p.ID(), size, got)
			}
		}
		encoded := p.JPEG(7, 2)
		if header, err := jpeg.DecodeConfig(bytes.NewReader(encoded)); err != nil || header.Width != 896 || header.Height != 256 {
			t.Errorf("%s as a JPEG: %v, %v", p.ID(), header, err)
		}
	}
}

func TestFitCropsAboutTheCentre(t *testing.T) {
	img := mustRead(t, asPNG(stripes(60, 20, red, green, blue))).Fit(4, 4)
	if !bytes.Equal(toRGBA(img).Pix, stripes(4, 4, green).Pix) {
		t.Errorf("got %v, want the green stripe alone", img)
	}
}

func BenchmarkDraw(b *testing.B) {
	for i := range builtins {
		for _, side := range []int{48, 900} {
			b.Run(fmt.Sprint(builtins[i].name, side), func(b *testing.B) {
				for b.Loop() {
					builtins[i].Fit(side, side)
				}
			})
		}
	}
}
