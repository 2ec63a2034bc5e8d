package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestDamagedEXIFStillTurnsAPhotoUpright(t *testing.T) {
	for _, name := range []string{"exif-loop.jpg", "exif-huge-count.jpg", "exif-bad-next.jpg"} {
		if got := mustRead(t, testFile(t, name)).pixels().Bounds().Size(); got != image.Pt(64, 96) {
			t.Errorf("%s is %v, want 64 wide and 96 high", name, got)
		}
	}
}

func TestLossyWebPKeepsBlackAndWhite(t *testing.T) {
	var levels []byte
	for pixel := range slices.Chunk(toRGBA(mustRead(t, testFile(t, "black-white.webp")).pixels()).Pix, 4) {
		levels = append(levels, pixel[:3]...)
	}
	if slices.Min(levels) != 0 || slices.Max(levels) != 255 {
		t.Errorf("the levels run from %d to %d", slices.Min(levels), slices.Max(levels))
	}
}

func TestUnusualSampling(t *testing.T) {
	for _, name := range []string{"sampled-unevenly.jpg", "sampled-unevenly-progressive.jpg"} {
		if got := quarters(mustRead(t, testFile(t, name))); got != "rgbw" {
			t.Errorf("%s gave %s", name, got)
		}
	}
	for _, name := range []string{"sampled-by-three.jpg", "sampled-unevenly-rgb.jpg"} {
		if _, err := Read(t.Context(), name, bytes.NewReader(testFile(t, name))); !errors.Is(err, errRareJPEG) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

// inkProfile makes a CMYK profile in which every mix of inks is grey, and only the black ink darkens it.
func inkProfile() []byte {
	var straight []byte
	for level := range 256 {
		straight = append(straight, byte(level))
	}
	table := slices.Concat([]byte("mft1\x00\x00\x00\x00\x04\x03\x02\x00"), make([]byte, 36), bytes.Repeat(straight, 4))
	for diagonal := range 3 {
		table[13+16*diagonal] = 1
	}
	table = slices.Concat(table, bytes.Repeat([]byte{255, 128, 128, 0, 128, 128}, 8), bytes.Repeat(straight, 3))
	profile := make([]byte, 128)
	copy(profile[8:], "\x02\x00\x00\x00prtrCMYKLab ")
	copy(profile[36:], "acsp")
	copy(profile[68:], "\x00\x00\xf6\xd6\x00\x01\x00\x00\x00\x00\xd3\x2d")
	profile = append(profile, "\x00\x00\x00\x01A2B0\x00\x00\x00\x90"...)
	return append(binary.BigEndian.AppendUint32(profile, uint32(len(table))), table...)
}

func TestCMYKHasTheSameColourAtAnySize(t *testing.T) {
	shown := func(width, height int) color.RGBA {
		img := image.NewCMYK(image.Rect(0, 0, width, height))
		img.Pix = bytes.Repeat([]byte{200, 10, 90, 128}, width*height)
		return toRGBA(toSRGB(shrink(img), inkProfile())).RGBAAt(1, 1)
	}
	small := shown(4, 4)
	if max(small.R, small.G, small.B)-min(small.R, small.G, small.B) > 2 || small.R < 100 || small.R > 140 {
		t.Errorf("the profile gave %v, want a middle grey", small)
	}
	if large, long := shown(1300, 900), shown(100, 4); large != small || long != small {
		t.Errorf("small is %v, but shrunk it is %v and cropped %v", small, large, long)
	}
}

func withProfile(jpeg, profile []byte) []byte {
	content := append([]byte("ICC_PROFILE\x00\x01\x01"), profile...)
	return slices.Concat(jpeg[:2], binary.BigEndian.AppendUint16([]byte{0xff, 0xe2}, uint16(2+len(content))), content, jpeg[2:])
}

func TestProfilesThatCannotApplyArePassedOver(t *testing.T) {
	photo := encodeJPEG(stripes(32, 16, red, blue), 95)
	if got := readMetadata(withProfile(photo, inkProfile())).profile; !bytes.Equal(got, inkProfile()) {
		t.Fatal("the profile was not found")
	}
	if got := quarters(mustRead(t, withProfile(photo, inkProfile()))); got != "rbrb" {
		t.Errorf("a CMYK profile on RGB pixels gave %s", got)
	}
	for offset, damage := range map[int]string{128: "\xff\xff\xff\xff", 140: "\xf0\x00\x00\x00", 144: "curv\x00\x00\x00\x00\xff\xff\xff\xff"} {
		profile := inkProfile()
		copy(profile[offset:], damage)
		if profileFits(profile) || quarters(mustRead(t, withProfile(photo, profile))) != "rbrb" {
			t.Errorf("damage at byte %d was not passed over", offset)
		}
	}
}

func TestNothingAfterThePixelsIsKept(t *testing.T) {
	first := mustRead(t, turned(builtins[0].JPEG(4, 3), 6))
	if signed := mustRead(t, append(slices.Clone(first.Data()), "by Ann"...)); bytes.Contains(signed.Data(), []byte("by Ann")) {
		t.Error("words after the pixels were kept")
	}
}

// stuckReader ends the context at the first read, and then blocks, as a slow disk or decoder would.
type stuckReader struct {
	cancel  func()
	release <-chan struct{}
}

func (r stuckReader) Read([]byte) (int, error) {
	r.cancel()
	<-r.release
	return 0, io.EOF
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Read(ctx, "slow", stuckReader{cancel, t.Context().Done()}); !errors.Is(err, context.Canceled) {
		t.Errorf("Read gave %v", err)
	}
	if _, err := decode(ctx, asPNG(stripes(9, 9, red)), MaxPixels); err == nil {
		t.Error("the decoder went on to the end")
	}
}

func FuzzRead(f *testing.F) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		if !file.IsDir() {
			f.Add(testFile(f, file.Name()))
		}
	}
	f.Add(asPNG(stripes(4, 4, red, color.RGBA{})))
	f.Add(withProfile(encodeJPEG(stripes(8, 8, red), 50), inkProfile()))
	f.Fuzz(func(t *testing.T, file []byte) {
		meta := readMetadata(file)
		turnUpright(toSRGB(image.NewCMYK(image.Rect(0, 0, 2, 2)), meta.profile), meta.exif)
		// A changed header often claims many megapixels, which would only slow the search.
		if _, err := decode(t.Context(), stillWebP(file), 1<<16); err != nil {
			return
		}
		p, err := Read(t.Context(), "fuzzed", bytes.NewReader(file))
		if err == nil && (len(p.Data()) > keptBytes || !toRGBA(p.pixels()).Opaque()) {
			t.Fatalf("the kept copy has %d bytes, or is not opaque", len(p.Data()))
		}
	})
}
