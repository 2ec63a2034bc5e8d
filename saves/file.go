package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// Format is the version of the records that this program writes.
const Format = 3

// ending is every record's last line. It has no newline, so that every cut-off copy lacks some of it.
const ending = "end: crosslide"

var (
	errCutOff = errors.New("it is cut off, or is not a file that crosslide wrote")
	errNewer  = errors.New("a newer crosslide")
)

// Text turns the bytes of a file, as any editor saves it, into UTF-8.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// ReadText reads a whole text of at most mebibytes MiB.
func ReadText(r io.Reader, mebibytes int) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: int64(mebibytes)<<20 + 1}
	text, err := io.ReadAll(Text(limited))
	if limited.N == 0 {
		return nil, errTooLarge(mebibytes)
	}
	return text, Cause(err)
}

func errTooLarge(mebibytes int) error {
	return fmt.Errorf("it is larger than the limit of %d MiB", mebibytes)
}

// readWhole reads a text file of at most mebibytes MiB.
func readWhole(disk Disk, path string, mebibytes int) ([]byte, error) {
	text, whole, err := readStart(disk, path, int64(mebibytes)<<20)
	if err == nil && !whole {
		return nil, errTooLarge(mebibytes)
	}
	return text, err
}

func checkEnding(text []byte) error {
	if !bytes.HasSuffix(bytes.TrimSpace(text), []byte(ending)) {
		return errCutOff
	}
	return nil
}

func checkFormat(format int) error {
	switch {
	case format > Format:
		return fmt.Errorf("it has format %d, from %w; this one reads format %d", format, errNewer, Format)
	case format < 1:
		return errors.New("it is damaged: it has no format version")
	}
	return nil
}

// decode reads a whole record strictly.
func decode(text []byte, record any) error {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(record)
	return cmp.Or(checkEnding(text), damage(err))
}

// damage words an error of the YAML library for a player.
func damage(err error) error {
	if err == nil {
		return nil
	}
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		cause, _, _ = strings.Cut(typeErr.Errors[0], " in type ")
	}
	return errors.New("it is damaged: " + cause)
}

// appendBlock adds a literal block, whose lines must be printable and not start with a space.
// Long texts go this way because the YAML encoder is some twenty times slower.
func appendBlock(record []byte, key string, lines []byte) []byte {
	if len(lines) == 0 {
		return record
	}
	record = append(record, key+": |\n"...)
	for line := range bytes.SplitSeq(bytes.TrimSuffix(lines, []byte("\n")), []byte("\n")) {
		record = append(append(append(record, "  "...), line...), '\n')
	}
	return record
}
