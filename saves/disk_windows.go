package saves

import (
	"errors"
	"io/fs"
	"time"

	"golang.org/x/sys/windows"
)

// SetAccess does nothing on Windows, where a new file takes its folder's access list.
func (SystemDisk) SetAccess(string, fs.FileMode, fs.FileInfo) error { return nil }

// SyncFolder does nothing on Windows, which has no such call.
func (SystemDisk) SyncFolder(string) error { return nil }

// retryWhileInUse tries an operation again, for up to two seconds, while another program keeps the file
// to itself. Backup programs and virus scanners do that for a moment after each write.
func retryWhileInUse(operation func() error) error {
	deadline := time.Now().Add(2 * time.Second)
	for {
		err := operation()
		if !errors.Is(err, windows.ERROR_SHARING_VIOLATION) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

const errNoLocks = windows.ERROR_INVALID_FUNCTION
