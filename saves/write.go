package saves

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// partialEnding ends the name of a file that is still being written.
const partialEnding = ".partial"

// access is who may use a file. The zero value means its owner alone.
type access struct {
	mode fs.FileMode
	like fs.FileInfo // the file or folder whose group it takes
}

func (a access) apply(disk Disk, path string) error {
	if a.like == nil {
		return nil
	}
	return disk.SetAccess(path, a.mode, a.like)
}

// replace writes a file whole or not at all. When it returns nil, the file will outlast a power cut.
func replace(disk Disk, path string, data []byte, a access) error {
	folder := filepath.Dir(path)
	partial := filepath.Join(folder, "."+rand.Text()+partialEnding)
	file, err := disk.Create(partial, 0o600)
	if err != nil {
		return Cause(err)
	}
	err = cmp.Or(a.apply(disk, partial), fill(file, data))
	if err == nil {
		err = disk.Rename(partial, path)
	}
	if err != nil {
		disk.Remove(partial) // If this fails too, sweep removes it later.
		return Cause(err)
	}
	return Cause(disk.SyncFolder(folder))
}

// fill writes all that a file is to hold, and closes it.
func fill(file NewFile, data []byte) error {
	_, err := file.Write(data)
	return Cause(cmp.Or(err, unlessDeclined(file.Sync()), file.Close()))
}

// sweep removes what replace left in a folder when its shell was killed. A recent file may be
// another shell's write under way. A file that stays does no harm, so errors are passed over.
func sweep(disk Disk, folder string, files []fs.DirEntry) {
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), ".") || !strings.HasSuffix(file.Name(), partialEnding) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			disk.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

// CheckWritable gives the error that WriteFile would give for what stands at a path, or for a missing folder.
func CheckWritable(path string, overwrite bool) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
		return Cause(err)
	case err != nil:
		return Cause(err)
	case !info.Mode().IsRegular():
		return errNotFile
	case !overwrite && info.Size() > 0: // An empty file, as a failed save may leave, has nothing to lose.
		return fs.ErrExist
	}
	return nil
}

// WriteFile writes a file that a player named. Without overwrite, a path that exists gives fs.ErrExist.
// A hand-in folder may forbid renaming and removing, so a new file is written under its own name.
func WriteFile(path string, data []byte, overwrite bool) error {
	disk := SystemDisk{}
	file, err := disk.Create(path, 0o666)
	if errors.Is(err, fs.ErrExist) {
		if err := CheckWritable(path, overwrite); err != nil {
			return err
		}
		return writeOver(disk, path, data)
	}
	if err != nil {
		return Cause(err)
	}
	if err := fill(file, data); err != nil {
		os.Truncate(path, 0)
		disk.Remove(path)
		return err
	}
	return Cause(disk.SyncFolder(filepath.Dir(path)))
}

// writeOver keeps the file's permissions, and replaces it whole or not at all where the folder allows that.
func writeOver(disk Disk, path string, data []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return Cause(err)
	}
	old, err := disk.Stat(path)
	if err != nil {
		return Cause(err)
	}
	err = replace(disk, path, data, access{old.Mode().Perm(), old})
	if !errors.Is(err, fs.ErrPermission) {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return Cause(err)
	}
	return fill(file, data)
}

// ExpandHome replaces a ~ at the start of a path with the home folder, as a system's shell would have.
func ExpandHome(path string) (string, error) {
	rest, found := strings.CutPrefix(path, "~")
	if !found || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}
