package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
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

// closestPieces finds the two most alike, and their root-mean-square difference in levels of 255.
func closestPieces(p *Picture, across, down int) (pair [2]int, least float64) {
	const side = 4 // the smallest that a terminal shows
	img, least := toRGBA(p.Fit(across*side, down*side)), math.Inf(1)
	var pieces [][]byte
	for place := range across * down {
		piece := toRGBA(img.SubImage(image.Rect(0, 0, side, side).Add(image.Pt(place%across, place/across).Mul(side)))).Pix
		for earlier, other := range pieces {
			sum := 0.0
			for i := range piece {
				difference := float64(piece[i]) - float64(other[i])
				sum += difference * difference
			}
			if distance := math.Sqrt(sum / (3 * side * side)); distance < least {
				pair, least = [2]int{earlier + 1, place + 1}, distance
			}
		}
		pieces = append(pieces, piece)
	}
	return pair, least
}

func TestEveryPieceIsUnlikeTheOthers(t *testing.T) {
	for i := range builtins {
		for across := slide.MinSide; across <= slide.MaxSide; across++ {
			for down := slide.MinSide; down <= slide.MaxSide; down++ {
				want := 8.0
				if max(across, down) <= 5 {
					want = 20
				}
				if pair, got := closestPieces(&builtins[i], across, down); got < want {
					t.Errorf("%s %dx%d: pieces %v differ by %.1f, under %v", builtins[i].name, across, down, pair, got, want)
				}
			}
		}
	}
}

func TestSizes(t *testing.T) {
	pictures := []*Picture{mustRead(t, asPNG(stripes(1, 1, red))), mustRead(t, asPNG(stripes(90, 40, red, blue)))}
	for i := range builtins {
		pictures = append(pictures, &builtins[i])
	}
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
		if &p.JPEG(7, 2)[0] != &encoded[0] {
			t.Errorf("%s was encoded twice", p.ID())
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
