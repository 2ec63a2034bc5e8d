package saves

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// Disk is every operation that a Store performs on files, except on the history of typed lines. The
// program uses SystemDisk. Tests wrap that, so as to fail each operation in turn.
type Disk interface {
	Stat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Open(path string) (io.ReadCloser, error)
	// Create makes a file that must not exist yet.
	Create(path string, mode fs.FileMode) (NewFile, error)
	MkdirAll(path string, mode fs.FileMode) error
	// SetAccess gives a file or a folder exactly this mode, and the group of like.
	SetAccess(path string, mode fs.FileMode, like fs.FileInfo) error
	Rename(from, to string) error
	Remove(path string) error
	// SyncFolder makes a rename in the folder outlast a power cut.
	SyncFolder(path string) error
	// Lock waits until no other process has locked the file, which must exist, or until ctx ends.
	Lock(ctx context.Context, path string) (unlock func(), err error)
}

// NewFile is a file that is being written.
type NewFile interface {
	io.WriteCloser
	Sync() error
}

// SystemDisk is the Disk of the operating system.
type SystemDisk struct{}

func (SystemDisk) Stat(path string) (fs.FileInfo, error)        { return os.Stat(path) }
func (SystemDisk) ReadDir(path string) ([]fs.DirEntry, error)   { return os.ReadDir(path) }
func (SystemDisk) MkdirAll(path string, mode fs.FileMode) error { return os.MkdirAll(path, mode) }

func (SystemDisk) Open(path string) (file io.ReadCloser, err error) {
	err = retryWhileInUse(func() error {
		file, err = os.Open(path)
		return err
	})
	return file, err
}

func (SystemDisk) Remove(path string) error {
	return retryWhileInUse(func() error { return os.Remove(path) })
}

func (SystemDisk) Create(path string, mode fs.FileMode) (NewFile, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// Rename tries again for a moment on Windows, where it fails while any program, such as a virus
// scanner, has the file open.
func (SystemDisk) Rename(from, to string) error { return robustio.Rename(from, to) }

// Lock takes a free lock even if ctx has ended, so that a shell which is told to stop still saves.
func (SystemDisk) Lock(ctx context.Context, path string) (unlock func(), err error) {
	lock := flock.New(path, flock.SetFlag(os.O_RDWR))
	err = retryWhileInUse(func() error {
		locked, err := lock.TryLock()
		if err == nil && !locked {
			_, err = lock.TryLockContext(ctx, time.Millisecond)
		}
		return err
	})
	// Unlock closes the file, which frees the lock whatever else goes wrong.
	return func() { lock.Unlock() }, err
}

// declined reports whether an error is one of the ways in which a drive says that it has no such
// operation. A memory stick has no modes, and some network drives have no locks or cannot sync.
func declined(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errNoLocks)
}

func unlessDeclined(err error) error {
	if declined(err) {
		return nil
	}
	return err
}

// ReadError says that a file could not be read. Unlike damage it tells nothing about what the file
// holds, so nothing may be written in the file's place or advised about it.
type ReadError struct{ Err error }

func (e *ReadError) Error() string { return "it cannot be read (" + e.Err.Error() + ")" }
func (e *ReadError) Unwrap() error { return e.Err }

// Unreadable reports whether an error is a ReadError.
func Unreadable(err error) bool {
	_, is := errors.AsType[*ReadError](err)
	return is
}

var errNotFile = errors.New("it is not an ordinary file")

// Cause strips a file error of the system call and the path, which mean little to a player.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// readStart returns the Text of a file's first bytes, up to the limit, and whether those are all of it. It
// refuses a pipe or a device, on which a read could wait for ever.
func readStart(disk Disk, path string, limit int64) (text []byte, whole bool, err error) {
	info, err := disk.Stat(path)
	if err != nil {
		return nil, false, &ReadError{Cause(err)}
	}
	if !info.Mode().IsRegular() {
		return nil, false, errNotFile
	}
	file, err := disk.Open(path)
	if err != nil {
		return nil, false, &ReadError{Cause(err)}
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: limit + 1}
	text, err = io.ReadAll(Text(limited))
	if err != nil {
		return nil, false, &ReadError{Cause(err)}
	}
	return text, limited.N > 0, nil
}
