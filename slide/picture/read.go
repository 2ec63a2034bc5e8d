package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/rwcarlsen/goexif/exif"

	"crosslide/slide"
)

// The limits on the player's picture.
const (
	MaxPixels = 64_000_000
	MaxBytes  = 256 << 20
)

// The limits on what a save keeps of it.
const (
	keptPixels     = 1200 * 900
	keptBytes      = 400 << 10
	losslessPixels = 300 * 300 // JPEG would smear an icon, and one this small fits keptBytes as a PNG
)

var errNoPicture = errors.New("it is not a PNG, JPEG, GIF or WebP picture")

// Read takes the player's PNG, JPEG, GIF or WebP, or the first frame of an animated one. It is turned
// upright, laid on a ground where it is transparent, and scaled down to what is worth keeping.
func Read(name string, r io.Reader) (*Picture, error) {
	data, err := readAtMost(r, MaxBytes)
	if err != nil {
		return nil, err
	}
	img, err := decode(stillWebP(data), MaxPixels)
	if err != nil {
		return nil, err
	}
	kept, err := encode(flatten(asShown(shrink(img), data)))
	if err != nil {
		return nil, err
	}
	return Kept(name, kept)
}

// Kept returns the picture whose Data is given.
func Kept(name string, data []byte) (*Picture, error) {
	pixels, err := decode(data, keptPixels)
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(data)
	return &Picture{name: name, id: hex.EncodeToString(hash[:8]), data: slices.Clone(data), pixels: pixels}, nil
}

// readAtMost gives up after the first bytes if they are not a picture's.
func readAtMost(r io.Reader, limit int64) ([]byte, error) {
	const signatureBytes = 32
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, signatureBytes)); err != nil {
		return nil, err
	}
	if _, format, _ := image.DecodeConfig(bytes.NewReader(data.Bytes())); !accepted(format) {
		return data.Bytes(), nil // for decode to refuse
	}
	if _, err := data.ReadFrom(io.LimitReader(r, limit+1-signatureBytes)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > limit {
		return nil, fmt.Errorf("a picture's file holds at most %d MiB; save a smaller copy", limit>>20)
	}
	return data.Bytes(), nil
}

func accepted(format string) bool {
	return slices.Contains([]string{"png", "apng", "jpeg", "gif", "webp"}, format)
}

// decode checks the size in the header before it spends memory on the pixels.
func decode(data []byte, maxPixels int64) (img image.Image, err error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case len(data) == 0:
		return nil, errors.New("it is empty")
	case !accepted(format):
		return nil, errNoPicture
	case err != nil:
	case int64(header.Width)*int64(header.Height) > maxPixels:
		return nil, fmt.Errorf("at %dx%d it is past the limit of %g megapixels; scale it down first", header.Width, header.Height, float64(maxPixels)/1e6)
	default:
		img, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is cut off or damaged (%w)", err)
	}
	if img.Bounds().Empty() {
		return nil, errors.New("the picture has no pixels")
	}
	return img, nil
}

// stillWebP makes a file of an animated WebP's first frame, since the decoder reads no
// animations. Any other file is returned as it is.
func stillWebP(file []byte) []byte {
	const fileHeader, chunkHeader, frameHeader, hasAlpha = 12, 8, 16, 0x10
	if len(file) < fileHeader || string(file[8:fileHeader]) != "WEBP" {
		return file
	}
	for rest := file[fileHeader:]; len(rest) >= chunkHeader; {
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		end := chunkHeader + size + size%2
		if end > int64(len(rest)) {
			break
		}
		if frame := rest[chunkHeader:end]; string(rest[:4]) == "ANMF" && size > frameHeader {
			flags, dimensions, pixels := []byte{0, 0, 0, 0}, frame[6:12], frame[frameHeader:]
			if bytes.HasPrefix(pixels, []byte("ALPH")) {
				flags[0] = hasAlpha
			}
			still := slices.Concat(file[:fileHeader], []byte("VP8X\x0a\x00\x00\x00"), flags, dimensions, pixels)
			binary.LittleEndian.PutUint32(still[4:], uint32(len(still)-chunkHeader))
			return still
		}
		rest = rest[end:]
	}
	return file
}

// shrink cuts off the ends that even the longest board would not show, and scales the rest to keptPixels.
func shrink(img image.Image) image.Image {
	const longest = slide.MaxSide / slide.MinSide
	size := img.Bounds().Size()
	width, height := min(size.X, longest*size.Y), min(size.Y, longest*size.X)
	if width < size.X || height < size.Y {
		img = imaging.CropCenter(img, width, height)
	}
	if width*height <= keptPixels {
		return img
	}
	height = int(math.Sqrt(keptPixels * float64(height) / float64(width)))
	return scale(img, keptPixels/height, height)
}

// asShown applies the file's colour profile and EXIF turn. Damaged metadata is no reason to refuse sound pixels.
func asShown(img image.Image, file []byte) image.Image {
	metadata, _, err := autometa.Load(bytes.NewReader(file))
	if err != nil || metadata == nil {
		return img
	}
	if profile, err := metadata.ICCProfile(); err == nil && profile != nil {
		if converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, img); err == nil {
			img = converted
		}
	}
	tags, _ := metadata.Exif()
	if tags == nil {
		return img
	}
	tag, err := tags.Get(exif.Orientation)
	if err != nil || tag.Count == 0 {
		return img
	}
	turns := map[int]func(image.Image) image.Image{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if orientation, _ := tag.Int(0); turns[orientation] != nil {
		return turns[orientation](img)
	}
	return img
}

// flatten lays a picture on a ground that it stands out from. The ground's tint
// changes from corner to corner, so that wholly transparent pieces differ.
func flatten(img image.Image) *image.RGBA {
	front := toRGBA(img)
	if front.Opaque() {
		return front
	}
	var light, cover float64
	for pixel := range slices.Chunk(front.Pix, 4) {
		light += 0.3*float64(pixel[0]) + 0.59*float64(pixel[1]) + 0.11*float64(pixel[2])
		cover += float64(pixel[3])
	}
	tints := corners{0xfff6dc, 0xffc9d2, 0xc4f0d4, 0xbccdff}
	if light > 0.7*cover {
		tints = corners{0x14183c, 0x54204c, 0x0c4848, 0x3c4c80}
	}
	c := newCanvas(front.Rect.Dx(), front.Rect.Dy())
	c.wash(tints.at)
	ground := c.image(1)
	draw.Draw(ground, ground.Rect, front, image.Point{}, draw.Over)
	return ground
}

func encode(img *image.RGBA) ([]byte, error) {
	if img.Rect.Dx()*img.Rect.Dy() <= losslessPixels {
		var out bytes.Buffer
		err := png.Encode(&out, img)
		return out.Bytes(), err
	}
	for quality := 88; ; quality -= 20 {
		if data := encodeJPEG(img, quality); len(data) <= keptBytes || quality < 20 {
			return data, nil
		}
	}
}
