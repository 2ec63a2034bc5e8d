package picture

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"
)

// The limits on the player's picture.
const (
	MaxPixels = 64_000_000
	MaxBytes  = 256 << 20
)

// The limits on the copy that a save keeps.
const (
	keptPixels     = 1200 * 900
	keptBytes      = 400 << 10
	losslessPixels = 300 * 300 // JPEG would smear an icon, and one this small fits keptBytes as a PNG
)

// Read takes the player's PNG, JPEG, GIF or WebP, or the first frame of an animated one. The picture is
// turned upright, given a background where it is transparent, and scaled down to the size that a save keeps.
// Read returns as soon as ctx ends.
func Read(ctx context.Context, name string, r io.Reader) (*Picture, error) {
	var kept []byte
	done := make(chan error, 1)
	// The decoders take no context and can go for seconds without reading. So they run on a goroutine
	// that can be left behind, and which stops at its next read.
	go func() {
		var err error
		kept, err = copyToKeep(ctx, r)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		return Kept(name, kept)
	}
}

// Kept returns the picture whose Data is given.
func Kept(name string, data []byte) (*Picture, error) {
	pixels, err := decode(context.Background(), data, keptPixels)
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(data)
	return &Picture{name: name, id: hex.EncodeToString(hash[:8]), data: slices.Clone(data), pixels: func() image.Image { return pixels }}, nil
}

// copyToKeep reads a picture's file and returns the small, encoded copy that a save keeps.
func copyToKeep(ctx context.Context, r io.Reader) ([]byte, error) {
	file, err := readAtMost(stoppableReader{ctx, r}, MaxBytes)
	if err != nil {
		return nil, err
	}
	img, err := decode(ctx, stillWebP(file), MaxPixels)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	meta := readMetadata(file)
	return encode(addBackground(turnUpright(toSRGB(shrink(img), meta.profile), meta.exif)))
}

// stoppableReader fails once its context has ended.
type stoppableReader struct {
	ctx context.Context
	r   io.Reader
}

func (s stoppableReader) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.r.Read(p)
}

// readAtMost reads a whole file of up to limit bytes. It stops after the first few if they are not a picture's.
func readAtMost(r io.Reader, limit int64) ([]byte, error) {
	const signatureBytes = 32
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, signatureBytes)); err != nil {
		return nil, err
	}
	_, format, _ := image.DecodeConfig(bytes.NewReader(data.Bytes()))
	if !accepted(format) {
		return data.Bytes(), nil // decode refuses these bytes, and says why
	}
	if _, err := data.ReadFrom(io.LimitReader(r, limit+1-signatureBytes)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > limit {
		return nil, fmt.Errorf("a picture's file holds at most %d MiB; save a smaller copy", limit>>20)
	}
	return data.Bytes(), nil
}

// encode compresses a picture to at most keptBytes.
func encode(img *image.RGBA) ([]byte, error) {
	if img.Rect.Dx()*img.Rect.Dy() <= losslessPixels {
		var out bytes.Buffer
		err := png.Encode(&out, img)
		return out.Bytes(), err
	}
	for quality := 88; ; quality -= 20 {
		data := encodeJPEG(img, quality)
		if len(data) <= keptBytes || quality < 20 {
			return data, nil
		}
	}
}
