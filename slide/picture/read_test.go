package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
	snow  = color.RGBA{255, 255, 255, 255}
	coal  = color.RGBA{0, 0, 0, 255}
)

func drawn(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, at(i%width, i/width))
	}
	return img
}

func stripes(width, height int, colours ...color.RGBA) *image.RGBA {
	return drawn(width, height, func(x, _ int) color.RGBA { return colours[x*len(colours)/width] })
}

func asPNG(img image.Image) []byte {
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, img); err != nil {
		panic(err)
	}
	return out.Bytes()
}

func withEXIF(jpeg []byte, tiff string) []byte {
	return slices.Concat(jpeg[:2], []byte{0xff, 0xe1, 0, byte(8 + len(tiff))}, []byte("Exif\x00\x00"+tiff), jpeg[2:])
}

func turned(jpeg []byte, orientation rune) []byte {
	return withEXIF(jpeg, "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"+string(orientation)+"\x00\x00\x00\x00\x00\x00")
}

func mustRead(t testing.TB, file []byte) *Picture {
	t.Helper()
	p, err := Read(t.Context(), "mine", bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// quarters names the colour of each quarter, in reading order.
func quarters(p *Picture) (names string) {
	size := p.pixels().Bounds().Size()
	for i := range 4 {
		c := p.pixels().At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)
		names += string("rgbwk"[color.Palette{red, green, blue, snow, coal}.Index(c)])
	}
	return names
}

func TestOrientations(t *testing.T) {
	photo := encodeJPEG(drawn(64, 32, func(x, y int) color.RGBA { return []color.RGBA{red, green, blue, snow}[x/32+y/16*2] }), 95)
	for i, want := range []string{"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"} {
		p := mustRead(t, turned(photo, rune(i+1)))
		if got := quarters(p); got != want || p.pixels().Bounds().Dx() != 64>>(i/4) || bytes.Contains(p.Data(), []byte("Exif")) {
			t.Errorf("orientation %d gave %s in %v, want %s and no EXIF", i+1, got, p.pixels().Bounds(), want)
		}
	}
	for _, file := range [][]byte{withEXIF(photo, "MM\x00*nonsense"), withEXIF(photo, ""), turned(photo, 9)} {
		if got := quarters(mustRead(t, file)); got != "rgbw" {
			t.Errorf("damaged EXIF data gave %s", got)
		}
	}
}

func TestFormatsWholeAndCutOff(t *testing.T) {
	img := stripes(32, 16, red, blue)
	var asGIF bytes.Buffer
	if err := gif.Encode(&asGIF, img, nil); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{"png": asPNG(img), "jpeg": encodeJPEG(img, 90), "gif": asGIF.Bytes()}
	for _, name := range []string{"lossless.webp", "lossy.webp", "animated.webp", "animated-alpha.webp"} {
		var err error
		if files[name], err = os.ReadFile("testdata/" + name); err != nil {
			t.Fatal(err)
		}
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			if got := quarters(mustRead(t, file)); got != "rbrb" {
				t.Errorf("got %s", got)
			}
			// A file may lose its trailer or later frames, but never pixels that are shown.
			for size := range file {
				if p, err := Read(t.Context(), name, bytes.NewReader(file[:size])); err == nil && p.ID() != mustRead(t, file).ID() {
					t.Errorf("the first %d bytes of %d were taken as another picture", size, len(file))
				}
			}
		})
	}
}

func TestTransparencyGetsAContrastingGround(t *testing.T) {
	for figure, want := range map[color.RGBA]string{coal: "kwkw", snow: "wkwk", {}: "wwww"} {
		p := mustRead(t, asPNG(stripes(40, 40, figure, color.RGBA{})))
		if got := quarters(p); got != want || !toRGBA(p.pixels()).Opaque() {
			t.Errorf("a figure in %v gave %s, want %s and opaque", figure, got, want)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestRefusals(t *testing.T) {
	for want, r := range map[string]io.Reader{
		"it is empty":        strings.NewReader(""),
		"it is not a PNG":    zeros{},
		"GIF or WebP":        strings.NewReader("P1 1 1 1\n"),
		"cut off or damaged": bytes.NewReader(asPNG(stripes(9, 9, red))[:50]),
		"at 8001x8000 it is past the limit of 64 megapixels": strings.NewReader("GIF89a\x41\x1f\x40\x1f\x00\x00\x00"),
	} {
		if _, err := Read(t.Context(), "bad", r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestByteLimit(t *testing.T) {
	const limit = 1 << 20
	endless := func() io.Reader { return io.MultiReader(strings.NewReader("GIF89a"), zeros{}) }
	if data, err := readAtMost(io.LimitReader(endless(), limit), limit); err != nil || len(data) != limit {
		t.Errorf("at the limit: %d bytes, %v", len(data), err)
	}
	if _, err := readAtMost(endless(), limit); err == nil || !strings.Contains(err.Error(), "at most 1 MiB") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestKeptSizes(t *testing.T) {
	for size, want := range map[image.Point]image.Point{
		{1, 1}: {1, 1}, {60000, 2}: {10, 2}, {1, 70000}: {1, 5}, {1200, 900}: {1200, 900}, {1600, 1200}: {1200, 900}, {8000, 8000}: {1039, 1039},
	} {
		if got := mustRead(t, asPNG(image.NewGray(image.Rectangle{Max: size}))).pixels().Bounds().Size(); got != want {
			t.Errorf("%v was kept as %v, want %v", size, got, want)
		}
	}
}

func TestKeptIsCompactAndComesBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, side := range []int{300, 1039} {
		p := mustRead(t, asPNG(drawn(side, side, func(_, _ int) color.RGBA {
			return color.RGBA{uint8(random.Int()), uint8(random.Int()), uint8(random.Int()), 255}
		})))
		back, err := Kept("mine", p.Data())
		if err != nil || len(p.Data()) > keptBytes {
			t.Fatalf("side %d: %d bytes, %v", side, len(p.Data()), err)
		}
		if back.ID() != p.ID() || !bytes.Equal(back.Data(), p.Data()) || !bytes.Equal(back.JPEG(3, 4), p.JPEG(3, 4)) {
			t.Errorf("side %d came back changed", side)
		}
		if _, err := Kept("mine", p.Data()[:len(p.Data())/2]); err == nil {
			t.Errorf("side %d: half of the data was taken", side)
		}
	}
}

func BenchmarkRead12Megapixels(b *testing.B) {
	photo := turned(encodeJPEG(builtins[0].Fit(4000, 3000), 95), 6)
	for b.Loop() {
		mustRead(b, photo)
	}
}
