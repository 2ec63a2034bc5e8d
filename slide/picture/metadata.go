package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"iter"
)

// Metadata is read here and not by a library, because the libraries trust the counts and offsets in it:
// one damaged byte can make them loop for ever or ask for gigabytes. Whatever is damaged is passed over,
// since that is no reason to refuse good pixels.

const (
	exifPrefix      = "Exif\x00\x00"
	maxProfileBytes = 16 << 20
)

// metadata holds the parts of a file that say how to show its pixels. Either may be empty.
type metadata struct {
	exif    []byte // in the layout of a TIFF file
	profile []byte // an ICC colour profile
}

func readMetadata(file []byte) metadata {
	var meta metadata
	for marker, content := range jpegSegments(file) {
		const app1, app2, partNumbers = 0xe1, 0xe2, 2
		if marker == app1 && meta.exif == nil && bytes.HasPrefix(content, []byte(exifPrefix)) {
			meta.exif = content
		}
		// A long profile is split over several segments.
		part, isProfile := bytes.CutPrefix(content, []byte("ICC_PROFILE\x00"))
		if marker == app2 && isProfile && len(part) > partNumbers {
			meta.profile = append(meta.profile, part[partNumbers:]...)
		}
	}
	for name, content := range pngChunks(file) {
		if name == "eXIf" {
			meta.exif = content
		} else if name == "iCCP" && meta.profile == nil {
			meta.profile = inflateProfile(content)
		}
	}
	for name, content := range webpChunks(file) {
		switch name {
		case "EXIF":
			meta.exif = content
		case "ICCP":
			meta.profile = content
		}
	}
	meta.exif = bytes.TrimPrefix(meta.exif, []byte(exifPrefix))
	return meta
}

// jpegSegments yields the marker and content of each segment before the pixels. It yields nothing if
// the file is not a JPEG.
func jpegSegments(file []byte) iter.Seq2[byte, []byte] {
	const startOfScan = 0xda
	return func(yield func(byte, []byte) bool) {
		rest, isJPEG := bytes.CutPrefix(file, []byte("\xff\xd8"))
		for isJPEG {
			// Any number of 0xff bytes may stand before a marker.
			for len(rest) > 0 && rest[0] == 0xff {
				rest = rest[1:]
			}
			if len(rest) < 3 || rest[0] == startOfScan {
				return
			}
			end := 1 + int(binary.BigEndian.Uint16(rest[1:]))
			if end < 3 || end > len(rest) || !yield(rest[0], rest[3:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// pngChunks yields the name and content of each whole chunk. It yields nothing if the file is not a PNG.
func pngChunks(file []byte) iter.Seq2[string, []byte] {
	const header, checksum = 8, 4
	return func(yield func(string, []byte) bool) {
		rest, isPNG := bytes.CutPrefix(file, []byte("\x89PNG\r\n\x1a\n"))
		for isPNG && len(rest) >= header {
			end := header + int64(binary.BigEndian.Uint32(rest))
			if end+checksum > int64(len(rest)) || !yield(string(rest[4:header]), rest[header:end]) {
				return
			}
			rest = rest[end+checksum:]
		}
	}
}

// inflateProfile unpacks a PNG's iCCP chunk: a name, two zero bytes and then the compressed profile.
func inflateProfile(chunk []byte) []byte {
	_, compressed, _ := bytes.Cut(chunk, []byte{0, 0})
	r, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil
	}
	profile, _ := io.ReadAll(io.LimitReader(r, maxProfileBytes)) // profileFits refuses one that is cut off
	return profile
}

// orientation returns the EXIF orientation, which is 1 to 8, or 0 if none is given. It is a tag of the
// first directory, so no link to another directory is followed.
func orientation(exif []byte) int {
	const entryBytes, orientationTag, longType = 12, 0x112, 4
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if string(exif[:2]) == "II" {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(exif[4:]))
	if start+2 > int64(len(exif)) {
		return 0
	}
	entries := exif[start+2:]
	for range min(int(order.Uint16(exif[start:])), len(entries)/entryBytes) {
		// An entry holds a tag, a type, a count and a value.
		if order.Uint16(entries) == orientationTag {
			if order.Uint16(entries[2:]) == longType {
				return int(order.Uint32(entries[8:]))
			}
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entryBytes:]
	}
	return 0
}

// profileFits reports whether the tags and curves that an ICC profile claims to hold lie inside it.
// The library that reads profiles allocates memory for them before it checks.
func profileFits(profile []byte) bool {
	const tagCountAt, tagTableAt, tagBytes = 128, 132, 12
	size := int64(len(profile))
	numberAt := func(offset int64) int64 { return int64(binary.BigEndian.Uint32(profile[offset:])) }
	if size < tagTableAt || tagTableAt+numberAt(tagCountAt)*tagBytes > size {
		return false
	}
	for tag := range numberAt(tagCountAt) {
		// A tag holds a name, an offset and a length.
		entry := tagTableAt + tag*tagBytes
		if numberAt(entry+4)+numberAt(entry+8) > size {
			return false
		}
	}
	// A curve starts with its name, four unused bytes and the number of its two-byte points.
	for start := int64(tagTableAt); start+12 <= size; start++ {
		if string(profile[start:start+4]) == "curv" && numberAt(start+4) == 0 && 2*numberAt(start+8) > size {
			return false
		}
	}
	return true
}
