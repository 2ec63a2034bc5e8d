package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
	"math"
	"slices"
)

const (
	webpFileHeader  = 12 // "RIFF", the size and "WEBP"
	webpChunkHeader = 8  // the name and the size
)

// webpChunks yields the name and content of each whole chunk. It yields nothing if the file is not a WebP.
func webpChunks(file []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		if len(file) < webpFileHeader || string(file[8:webpFileHeader]) != "WEBP" {
			return
		}
		for rest := file[webpFileHeader:]; len(rest) >= webpChunkHeader; {
			size := int64(binary.LittleEndian.Uint32(rest[4:]))
			end := webpChunkHeader + size + size%2 // a chunk is padded to an even length
			if end > int64(len(rest)) || !yield(string(rest[:4]), rest[webpChunkHeader:webpChunkHeader+size]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// stillWebP makes a file of an animated WebP's first frame, since the decoder reads no animations.
// Any other file is returned as it is.
func stillWebP(file []byte) []byte {
	const frameHeader, hasAlpha = 16, 0x10
	for name, frame := range webpChunks(file) {
		if name != "ANMF" || len(frame) <= frameHeader {
			continue
		}
		dimensions := frame[6:12]
		pixels := frame[frameHeader:]
		flags := []byte{0, 0, 0, 0}
		if bytes.HasPrefix(pixels, []byte("ALPH")) {
			flags[0] = hasAlpha
		}
		still := slices.Concat(file[:webpFileHeader], []byte("VP8X\x0a\x00\x00\x00"), flags, dimensions, pixels)
		binary.LittleEndian.PutUint32(still[4:], uint32(len(still)-webpChunkHeader))
		return still
	}
	return file
}

// expandVideoRange corrects a lossy WebP in place. The format stores brightness as 16 to 235 and colour
// as 16 to 240, as video does, but the decoder returns those numbers in an image that expects 0 to 255.
func expandVideoRange(img image.Image) {
	if transparent, ok := img.(*image.NYCbCrA); ok {
		img = &transparent.YCbCr
	}
	if lossy, ok := img.(*image.YCbCr); ok {
		stretchLevels(lossy.Y, 16, 0, 255.0/219)
		stretchLevels(lossy.Cb, 128, 128, 255.0/224)
		stretchLevels(lossy.Cr, 128, 128, 255.0/224)
	}
}

// stretchLevels moves the level from to the level to, and multiplies every other level's distance from it.
func stretchLevels(levels []byte, from, to, factor float64) {
	var stretched [256]byte
	for level := range stretched {
		stretched[level] = byte(min(255, max(0, math.Round(to+(float64(level)-from)*factor))))
	}
	for i, level := range levels {
		levels[i] = stretched[level]
	}
}
