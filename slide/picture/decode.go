package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"regexp"
	"slices"

	flexiblejpeg "github.com/kovidgoyal/imaging/jpeg"
)

var (
	errNoPicture = errors.New("it is not a PNG, JPEG, GIF or WebP picture")
	errHEIC      = errors.New("it is a HEIC photo, which cannot be read here; to get a JPEG, open it in Preview on a Mac and choose File, Export, or in Photos on Windows and choose Save as. An iPhone takes JPEGs once you choose Settings, Camera, Formats, Most Compatible")
	errRareJPEG  = errors.New("it is a rare kind of JPEG that cannot be read here; open it in another program and save it as a PNG")
)

// heicSignature matches the start of an iPhone's photo, whatever its name ends in.
var heicSignature = regexp.MustCompile(`^\x00\x00(?s:..)ftyp(he[iv][cxms]|m[is]f1)`)

func accepted(format string) bool {
	return slices.Contains([]string{"png", "apng", "jpeg", "gif", "webp"}, format)
}

// decode returns the pixels of a file. It checks the size in the header before it spends memory on them.
func decode(ctx context.Context, file []byte, maxPixels int64) (img image.Image, err error) {
	// A decoder that panics on a damaged file must not take the open games with it.
	defer func() {
		if recover() != nil {
			err = errors.New("the picture is damaged")
		}
	}()
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	pixels := stoppableReader{ctx, bytes.NewReader(file)}
	_, rareJPEG := errors.AsType[jpeg.UnsupportedError](err)
	switch {
	case len(file) == 0:
		return nil, errors.New("it is empty")
	case heicSignature.Match(file):
		return nil, errHEIC
	case !accepted(format):
		return nil, errNoPicture
	case rareJPEG:
		return decodeRareJPEG(file, pixels, maxPixels)
	case err != nil:
		return nil, damaged(err)
	}
	if err := checkSize(header, maxPixels); err != nil {
		return nil, err
	}
	img, _, err = image.Decode(pixels)
	if err != nil {
		return nil, damaged(err)
	}
	if img.Bounds().Empty() {
		return nil, errors.New("the picture has no pixels")
	}
	if format == "webp" {
		expandVideoRange(img)
	}
	return img, nil
}

// decodeRareJPEG reads a valid JPEG that the standard library does not support. The decoder used here
// also takes colour channels that are sampled at different rates, but it misplaces them if they are RGB.
func decodeRareJPEG(file []byte, pixels io.Reader, maxPixels int64) (image.Image, error) {
	header, err := flexiblejpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil || header.ColorModel != color.YCbCrModel {
		return nil, errRareJPEG
	}
	if err := checkSize(header, maxPixels); err != nil {
		return nil, err
	}
	img, err := flexiblejpeg.Decode(pixels)
	if err != nil || img.Bounds().Empty() {
		return nil, errRareJPEG
	}
	return img, nil
}

func damaged(cause error) error { return fmt.Errorf("the picture is cut off or damaged (%w)", cause) }

func checkSize(header image.Config, maxPixels int64) error {
	if int64(header.Width)*int64(header.Height) > maxPixels {
		return fmt.Errorf("at %dx%d it is past the limit of %g megapixels; scale it down first", header.Width, header.Height, float64(maxPixels)/1e6)
	}
	return nil
}
