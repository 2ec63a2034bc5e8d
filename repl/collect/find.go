// Package collect marks the saves that pupils hand in.
//
// Find lists the saves under the paths that a teacher names. Mark replays each one, and believes
// only what its moves show. Enter puts every win in the scores once. Nothing here
// writes to a pupil's file.
package collect

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"crosslide/saves"
)

// MaxFiles is the most files that one collection looks at.
const MaxFiles = 100_000

// File is a save that may have been handed in.
type File struct {
	Name string // as the teacher would type it
	Read func() ([]*saves.File, error)

	// source is what one pupil handed in: the whole data folder that the file is in, or else the
	// file itself, without its ending.
	source       string
	inDataFolder bool
}

// NewFile returns a file that was handed in by itself.
func NewFile(name string, read func() ([]*saves.File, error)) File {
	return File{Name: name, Read: read, source: saveEnding.ReplaceAllString(name, "")}
}

// Finder gathers the saves under some paths, each once.
type Finder struct {
	Files      []File
	PassedOver []string // files in a folder of hand-ins whose names are not those of saves

	seen map[string]bool
}

// Add takes a file, or a folder with all the folders in it. name is how the teacher wrote the path.
// What cannot be read becomes a File whose Read says why.
func (f *Finder) Add(ctx context.Context, name, path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		f.addFile(name, path)
		return nil
	}
	return fs.WalkDir(os.DirFS(path), ".", func(inner string, entry fs.DirEntry, err error) error {
		shown := filepath.Join(name, inner)
		switch {
		case len(f.Files)+len(f.PassedOver) > MaxFiles:
			return fmt.Errorf("%s has more than the limit of %d files; name the folder that holds the pupils' work", name, MaxFiles)
		case err != nil:
			f.Files = append(f.Files, NewFile(shown, func() ([]*saves.File, error) { return nil, &saves.ReadError{Err: saves.Cause(err)} }))
		case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || saves.IsHousekeeping(entry.Name()):
		case saveEnding.MatchString(entry.Name()):
			f.addFile(shown, filepath.Join(path, inner))
		default:
			f.PassedOver = append(f.PassedOver, shown)
		}
		return ctx.Err()
	})
}

// saveEnding allows for the .txt that an editor or a mail program may add.
var saveEnding = regexp.MustCompile(`(?i)\.ya?ml(\.txt)?$`)

func (f *Finder) addFile(name, path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if f.seen[path] {
		return
	}
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	f.seen[path] = true
	file := NewFile(path, func() ([]*saves.File, error) { return saves.ReadGamesAt(saves.SystemDisk{}, path) })
	file.Name = name
	f.Files = append(f.Files, file)
}
