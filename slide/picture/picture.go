// Package picture holds the images of the sliding puzzle. It opens no files itself.
//
// The built-in pictures are embedded JPEG files, which were drawn for this program. A player's own goes
// through Read: it is decoded (decode.go), shrunk, and corrected as its metadata says (adjust.go).
// The result is compressed into the small copy that a save keeps, from which Kept makes the Picture.
package picture

import (
	"bytes"
	"embed"
	"image"
	"image/draw"
	"image/jpeg"
	"strings"
	"sync"

	"github.com/kovidgoyal/imaging"
)

// Picture is an image that can be cut into the pieces of a board. It never changes and is safe for concurrent use.
type Picture struct {
	name, id string
	data     []byte // the player's picture, encoded
	pixels   func() image.Image
}

//go:embed builtin/*.jpg
var builtinFiles embed.FS

var builtins = []*Picture{builtin("sunset"), builtin("balloons"), builtin("planets"), builtin("glass")}

// builtin returns an embedded picture, which is not decoded until it is drawn.
func builtin(name string) *Picture {
	return &Picture{name: name, id: name, pixels: sync.OnceValue(func() image.Image {
		// Neither can fail, since the tests draw every one of these files.
		file, _ := builtinFiles.ReadFile("builtin/" + name + ".jpg")
		img, _ := jpeg.Decode(bytes.NewReader(file))
		return img
	})}
}

// Names lists the built-in pictures, the default first.
func Names() []string {
	names := make([]string, len(builtins))
	for i, p := range builtins {
		names[i] = p.name
	}
	return names
}

// Builtin finds a built-in picture by its name, in any letter case.
func Builtin(name string) (*Picture, bool) {
	for _, p := range builtins {
		if strings.EqualFold(name, p.name) {
			return p, true
		}
	}
	return nil, false
}

// Name is what the player calls the picture.
func (p *Picture) Name() string { return p.name }

// Data returns the encoded image that a save keeps, or nil for a built-in picture. The caller must not change it.
func (p *Picture) Data() []byte { return p.data }

// ID is short, stable and safe in a URL: a built-in picture's name, else a hash of Data.
func (p *Picture) ID() string { return p.id }

// Fit returns the picture cropped about its centre to the shape given, and scaled to exactly that size.
func (p *Picture) Fit(width, height int) image.Image {
	if width <= 0 || height <= 0 {
		return &image.RGBA{}
	}
	size := p.pixels().Bounds().Size()
	across := min(size.X, max(1, (size.Y*width+height/2)/height))
	down := min(size.Y, max(1, (size.X*height+width/2)/width))
	return toRGBA(scale(imaging.CropCenter(p.pixels(), across, down), width, height))
}

// JPEG returns the picture in the shape of a board of square pieces, about 900 pixels on its long side.
func (p *Picture) JPEG(across, down int) []byte {
	const longSide, quality = 900, 90
	piece := longSide / max(across, down)
	return encodeJPEG(p.Fit(across*piece, down*piece), quality)
}

func encodeJPEG(img image.Image, quality int) []byte {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, img, &jpeg.Options{Quality: quality}) // fails only past 65,535 pixels a side
	return out.Bytes()
}

// scale resizes a picture. To half its size or less it averages, which is quicker than interpolating and looks the same.
func scale(img image.Image, width, height int) image.Image {
	filter := imaging.CatmullRom
	if img.Bounds().Dx() >= 2*width {
		filter = imaging.Box
	}
	return imaging.Resize(img, width, height, filter)
}

func toRGBA(img image.Image) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(out, out.Rect, img, img.Bounds().Min, draw.Src)
	return out
}
