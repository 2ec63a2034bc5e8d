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
	return unlessForbidden(os.Chmod(path, mode))
}

func (SystemDisk) SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return unlessForbidden(err)
	}
	defer folder.Close()
	return unlessForbidden(folder.Sync())
}

// retryWhileInUse has nothing to retry on Unix, where no program can keep a file to itself.
func retryWhileInUse(operation func() error) error { return operation() }

// unlessForbidden also passes over a lack of permission: a folder may be another account's, and a
// hand-in folder may be writable without being readable.
func unlessForbidden(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return unlessDeclined(err)
}

const errNoLocks = syscall.ENOLCK
