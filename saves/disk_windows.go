package saves

import "io/fs"

// SetAccess does nothing on Windows, where a new file takes its folder's access list.
func (SystemDisk) SetAccess(string, fs.FileMode, fs.FileInfo) error { return nil }

// SyncFolder does nothing on Windows, which has no such call.
func (SystemDisk) SyncFolder(string) error { return nil }
