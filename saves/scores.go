package saves

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// maxScoresMiB bounds the score file, at about a million results.
const maxScoresMiB = 128

// Scores is the score file, with the results that this shell has yet to write to it.
type Scores struct {
	path     string
	results  []*Result
	wins     []*Result
	byPuzzle map[string][]*Result
	pending  []Result

	read     fs.FileInfo // the file when it was last read or written; nil if there was none
	checksum uint32
	damage   error
}

// Wins returns the won results. Later calls give the same ones first, unless the file has been read anew.
// The caller must not change them.
func (s *Scores) Wins() ([]*Result, error) {
	s.refresh(false)
	return s.wins, s.damage
}

// Of returns a player's results for a puzzle. With a damaged file it knows only this shell's.
func (s *Scores) Of(player, puzzle string) []*Result {
	s.refresh(false)
	return s.byPuzzle[puzzleKey(player, puzzle)]
}

func puzzleKey(player, puzzle string) string { return puzzle + " " + Fold(player) }

// Add records a result, to be written by Flush.
func (s *Scores) Add(r Result) {
	s.refresh(false)
	r.Tally = r.bounded()
	// A run of hints leaves one row to write, not one each.
	if last := len(s.pending) - 1; last >= 0 && s.pending[last].Outcome == Open && s.pending[last].Game == r.Game && s.pending[last].Player == r.Player {
		s.pending = s.pending[:last]
	}
	s.pending = append(s.pending, r)
	s.merge(&r)
}

// Pending reports whether Flush has work to do.
func (s *Scores) Pending() bool { return len(s.pending) > 0 }

// merge keeps a player to one finished result a puzzle, the first.
func (s *Scores) merge(r *Result) {
	key := puzzleKey(r.Player, r.Puzzle)
	for _, known := range s.byPuzzle[key] {
		if known.Closes(r.Table) {
			return
		}
	}
	for _, known := range s.byPuzzle[key] {
		if known.Game == r.Game {
			tally := r.AtLeast(known.Tally)
			*known = *r
			known.Tally = tally
			s.noteWin(known)
			return
		}
	}
	s.insert(r)
}

func (s *Scores) insert(r *Result) {
	key := puzzleKey(r.Player, r.Puzzle)
	s.results, s.byPuzzle[key] = append(s.results, r), append(s.byPuzzle[key], r)
	s.noteWin(r)
}

func (s *Scores) noteWin(r *Result) {
	if r.Outcome == Won {
		s.wins = append(s.wins, r)
	}
}

// Flush writes the pending results, beside any that other shells wrote. Call it inside Store.Locked.
// A file that cannot be read is left as it is.
func (s *Scores) Flush() error {
	if !s.Pending() {
		return nil
	}
	if s.refresh(true); s.damage != nil {
		return s.damage
	}
	text := s.encode()
	if err := replace(s.path, text); err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	s.pending, s.checksum = nil, crc32.ChecksumIEEE(text)
	s.read, _ = os.Stat(s.path)
	return nil
}

// refresh takes in what other shells wrote. The file's stamp can miss a change, so a write must be sure.
func (s *Scores) refresh(sure bool) {
	info, _ := os.Stat(s.path)
	sameStamp := info == nil && s.read == nil ||
		info != nil && s.read != nil && info.Size() == s.read.Size() && info.ModTime().Equal(s.read.ModTime())
	known := s.byPuzzle != nil
	if known && sameStamp && !sure {
		return
	}
	s.read = info
	text, err := s.readFile()
	checksum := crc32.ChecksumIEEE(text)
	if known && sameStamp && err == nil && s.damage == nil && checksum == s.checksum {
		return
	}
	s.results, s.wins, s.byPuzzle, s.checksum, s.damage = nil, nil, map[string][]*Result{}, checksum, nil
	if err == nil && info != nil {
		err = s.decode(text)
	}
	if err != nil {
		s.damage = fmt.Errorf("the score file %s is left as it is, because %w; mend it or move it away", s.path, err)
	}
	for _, r := range s.pending {
		s.merge(&r)
	}
}

func (s *Scores) readFile() ([]byte, error) {
	if s.read == nil {
		return nil, nil
	}
	file, _, err := openRegular(s.path)
	if err != nil {
		return nil, fmt.Errorf("it cannot be read (%w)", err)
	}
	defer file.Close()
	return ReadText(file, maxScoresMiB)
}

// The results are one block of CSV, which reads ten times faster than a YAML list of records.
func (s *Scores) encode() []byte {
	var rows bytes.Buffer
	table := csv.NewWriter(&rows)
	table.Write(columnNames[:])
	cells := make([]string, len(columnNames))
	for _, r := range s.results {
		r.format(cells)
		table.Write(cells)
	}
	table.Flush()
	text := fmt.Appendf(make([]byte, 0, rows.Len()*11/10), "format: %d\n", Format)
	return append(appendBlock(text, "results", rows.Bytes()), ending...)
}

func (s *Scores) decode(text []byte) error {
	var record struct {
		Format       int
		Results, End string
	}
	// A newer format may differ in every way, so that complaint comes first.
	if err := decode(text, &record); err != nil && record.Format <= Format {
		return err
	}
	if err := checkFormat(record.Format); err != nil {
		return err
	}
	table := csv.NewReader(strings.NewReader(record.Results))
	table.ReuseRecord = true
	if heading, _ := table.Read(); !slices.Equal(heading, columnNames[:]) {
		return errors.New("it is damaged: its results lack their heading")
	}
	for row := 1; ; row++ {
		cells, err := table.Read()
		if err == io.EOF {
			return nil
		}
		r := new(Result)
		if err == nil {
			err = r.parse(cells)
		}
		if err != nil {
			return fmt.Errorf("it is damaged at result %d: %w", row, err)
		}
		s.insert(r)
	}
}
