//go:build unix

package saves

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

func (SystemDisk) SetAccess(path string, mode fs.FileMode, like fs.FileInfo) error {
	// Only a member may give a file to a group. Anyone else has come by the access that is open
	// to all, which the mode passes on.
	os.Chown(path, -1, int(like.Sys().(*syscall.Stat_t).Gid))
	return unlessUnsupported(os.Chmod(path, mode))
}

func (SystemDisk) SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return unlessUnsupported(err)
	}
	defer folder.Close()
	return unlessUnsupported(folder.Sync())
}

// unlessUnsupported passes over the ways in which a file system declines an operation altogether.
// A memory stick has no modes, some network drives cannot sync a folder, and a hand-in folder may
// be writable without being readable.
func unlessUnsupported(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}

// retryWhileInUse has nothing to retry on Unix, where no program can keep a file to itself.
func retryWhileInUse(operation func() error) error { return operation() }
