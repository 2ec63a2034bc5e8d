package solve

import (
	"os"
	"path/filepath"

	"crosslide/slide/solve/internal/patterndb"
)

// cache is the folder that keeps pattern databases between runs, or "" for none.
type cache string

func (c cache) path(d *patterndb.Database) (path string, ok bool) {
	name, ok := d.FileName()
	return filepath.Join(string(c), name), ok && c != ""
}

// read fills a database from its file, and reports whether the file was there and sound.
func (c cache) read(d *patterndb.Database) bool {
	path, ok := c.path(d)
	if !ok {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return d.Read(file) == nil
}

// write keeps a database. Errors are ignored, since all they cost is another build in the next run.
//
// It needs no lock and no temporary file that a killed process could leave behind. Every writer writes
// the same bytes, and a file that is unfinished fails its checksum.
func (c cache) write(d *patterndb.Database) {
	path, ok := c.path(d)
	if ok && os.MkdirAll(string(c), 0o700) == nil {
		_ = os.WriteFile(path, d.Bytes(), 0o600)
	}
}
