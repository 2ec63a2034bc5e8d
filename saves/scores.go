package saves

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

const (
	scoresName = "scores" + extension
	// maxScoresMiB bounds the score file, at about a million results.
	maxScoresMiB = 128
)

// ScoreFile is the file of all players' results. It remembers what it last read, so as not to
// decode the same rows twice.
type ScoreFile struct {
	store *Store

	known    bool        // the fields below describe the file
	path     string      // where it was
	info     fs.FileInfo // nil if there was none
	checksum uint32
	damage   error
}

// In a folder with the sticky bit, as chmod 1777 makes, only a file's owner may replace it. There
// the scores move into the games folder, which has no such bit, and stay there.
func (f *ScoreFile) usualPath() string  { return filepath.Join(f.store.Dir, scoresName) }
func (f *ScoreFile) stickyPath() string { return filepath.Join(f.store.Dir, gamesName, scoresName) }

// locate returns the file's path, and no info if there is no such file.
func (f *ScoreFile) locate() (path string, info fs.FileInfo, err error) {
	for _, path = range []string{f.stickyPath(), f.usualPath()} {
		info, err = f.store.disk.Stat(path)
		if !errors.Is(err, fs.ErrNotExist) {
			return path, info, err
		}
	}
	return path, nil, nil
}

// Read returns the rows if they differ from those last read or written. A file's size and date can
// miss a change, so before a write pass thorough, which compares the contents.
func (f *ScoreFile) Read(thorough bool) (rows []*Result, changed bool, err error) {
	path, info, err := f.locate()
	if err != nil {
		return nil, false, leftAlone(f.usualPath(), &ReadError{Cause(err)})
	}
	unchanged := f.known && path == f.path && sameStamp(info, f.info)
	if unchanged && (!thorough || info == nil) {
		return nil, false, f.damage
	}
	var text []byte
	if info != nil {
		text, err = readWhole(f.store.disk, path, maxScoresMiB)
	}
	if Unreadable(err) {
		return nil, false, leftAlone(path, err)
	}
	checksum := crc32.ChecksumIEEE(text)
	if unchanged && checksum == f.checksum {
		return nil, false, f.damage
	}
	if err == nil && info != nil {
		rows, err = decodeResults(text)
	}
	*f = ScoreFile{store: f.store, known: true, path: path, info: info, checksum: checksum}
	if errors.Is(err, errNewer) {
		f.damage = leftAlone(path, err)
	} else if err != nil {
		f.damage = fmt.Errorf("%w; mend it or move it away", leftAlone(path, err))
	}
	return rows, err == nil, f.damage
}

func leftAlone(path string, cause error) error {
	return fmt.Errorf("the score file %s is left as it is, because %w", path, cause)
}

func sameStamp(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// Write replaces the rows. Call it inside Store.Locked, after a thorough Read that succeeded.
func (f *ScoreFile) Write(rows []*Result) error {
	if f.store.info.Mode()&fs.ModeSticky != 0 {
		f.path = f.stickyPath()
	}
	text := encodeResults(rows)
	f.known = false
	if err := replace(f.store.disk, f.path, text, f.store.fileAccess()); err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	// If this fails, the file is simply read again next time.
	info, err := f.store.disk.Stat(f.path)
	*f = ScoreFile{store: f.store, known: err == nil, path: f.path, info: info, checksum: crc32.ChecksumIEEE(text)}
	return nil
}

// The results are one block of CSV, which reads ten times faster than a YAML list of records.
func encodeResults(rows []*Result) []byte {
	var block bytes.Buffer
	table := csv.NewWriter(&block) // Writing to memory cannot fail.
	table.Write(columnNames[:])
	cells := make([]string, len(columnNames))
	for _, r := range rows {
		r.format(cells)
		table.Write(cells)
	}
	table.Flush()
	text := fmt.Appendf(make([]byte, 0, block.Len()*11/10), "format: %d\n", Format)
	return append(appendBlock(text, "results", block.Bytes()), ending...)
}

func decodeResults(text []byte) (rows []*Result, err error) {
	var record struct {
		Format       int
		Results, End string
	}
	// A newer format may differ in every way, so that complaint comes first.
	if err := decode(text, &record); err != nil && record.Format <= Format {
		return nil, err
	}
	if err := checkFormat(record.Format); err != nil {
		return nil, err
	}
	table := csv.NewReader(strings.NewReader(record.Results))
	table.ReuseRecord = true
	if heading, _ := table.Read(); !slices.Equal(heading, columnNames[:columnCounts[record.Format]]) {
		return nil, errors.New("it is damaged: its results lack their heading")
	}
	for {
		cells, err := table.Read()
		if err == io.EOF {
			return rows, nil
		}
		r := new(Result)
		if err == nil {
			err = r.parse(cells)
		}
		if err != nil {
			return nil, fmt.Errorf("it is damaged at result %d: %w", len(rows)+1, err)
		}
		if record.Format < 3 {
			r.markOldDaily()
		}
		rows = append(rows, r)
	}
}
