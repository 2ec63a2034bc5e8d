package picture

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"crosslide/slide"
)

// shrink cuts off the ends that even the longest board would not show, and scales the rest to keptPixels.
func shrink(img image.Image) image.Image {
	if inks, ok := img.(*image.CMYK); ok {
		return shrinkCMYK(inks)
	}
	const longest = slide.MaxSide / slide.MinSide
	size := img.Bounds().Size()
	width := min(size.X, longest*size.Y)
	height := min(size.Y, longest*size.X)
	if width < size.X || height < size.Y {
		img = imaging.CropCenter(img, width, height)
	}
	if width*height <= keptPixels {
		return img
	}
	height = int(math.Sqrt(keptPixels * float64(height) / float64(width)))
	return scale(img, keptPixels/height, height)
}

// shrinkCMYK shrinks each ink as a grey picture of its own. Scaling the whole would turn it into RGB,
// to which the file's colour profile no longer applies.
func shrinkCMYK(img *image.CMYK) *image.CMYK {
	var small *image.CMYK
	grey := image.NewGray(img.Rect)
	for ink := range 4 {
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				grey.Pix[y*grey.Stride+x] = img.Pix[y*img.Stride+4*x+ink]
			}
		}
		shrunk := toRGBA(shrink(grey))
		if small == nil {
			small = image.NewCMYK(shrunk.Rect)
		}
		for i := 0; i < len(shrunk.Pix); i += 4 {
			small.Pix[i+ink] = shrunk.Pix[i]
		}
	}
	return small
}

// toSRGB converts a picture from its ICC profile to the colours of a screen. If the profile is missing,
// damaged or meant for another kind of pixel, the picture is returned as it is.
func toSRGB(img image.Image, profileData []byte) (shown image.Image) {
	defer func() {
		if recover() != nil {
			shown = img
		}
	}()
	if !profileFits(profileData) {
		return img
	}
	profile, err := icc.NewProfileReader(bytes.NewReader(profileData)).ReadProfile()
	_, isCMYK := img.(*image.CMYK)
	if err != nil || isCMYK != (profile.Header.DataColorSpace == icc.ColorSpaceCMYK) {
		return img
	}
	converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, img)
	if err != nil {
		return img
	}
	return converted
}

// turns holds what sets a picture upright, for each EXIF orientation.
var turns = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

func turnUpright(img image.Image, exif []byte) image.Image {
	if turn, ok := turns[orientation(exif)]; ok {
		return turn(img)
	}
	return img
}

// The colours of a background's corners, as the RGBA pixels of a 2x2 image.
var (
	lightTints = []byte{255, 246, 220, 255, 255, 201, 210, 255, 196, 240, 212, 255, 188, 205, 255, 255}
	darkTints  = []byte{20, 24, 60, 255, 84, 32, 76, 255, 12, 72, 72, 255, 60, 76, 128, 255}
)

// addBackground puts a dark background behind a light, partly transparent picture, and a light one behind
// any other. Its tint changes from corner to corner, so that wholly transparent pieces differ.
func addBackground(img image.Image) *image.RGBA {
	front := toRGBA(img)
	if front.Opaque() {
		return front
	}
	var light, cover float64
	for pixel := range slices.Chunk(front.Pix, 4) {
		light += 0.3*float64(pixel[0]) + 0.59*float64(pixel[1]) + 0.11*float64(pixel[2])
		cover += float64(pixel[3])
	}
	tints := lightTints
	if light > 0.7*cover {
		tints = darkTints
	}
	corners := &image.RGBA{Pix: tints, Stride: 2 * 4, Rect: image.Rect(0, 0, 2, 2)}
	// Between the middles of the four pixels the blend never stands still, as it does in the margin around them.
	width, height := front.Rect.Dx(), front.Rect.Dy()
	background := toRGBA(imaging.CropCenter(imaging.Resize(corners, 2*width, 2*height, imaging.Linear), width, height))
	draw.Draw(background, background.Rect, front, image.Point{}, draw.Over)
	return background
}
