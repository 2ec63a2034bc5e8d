// Package saves keeps games, results and settings on disk. It is the only importer of yaml.
//
// A Store is a data folder. In it each player has a Folder of games, and all share one ScoreFile.
// Every write, except to the history of typed lines, happens inside Store.Locked and replaces a file
// whole, so that neither a kill nor a second shell can leave half a file.
//
// Three outcomes of reading are kept strictly apart. A file may be absent; it may be damaged, which
// is a fact about its contents; or it may be unreadable just now, which is a ReadError. Taking the
// third for the first would write over data that is only out of reach.
package saves

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

const (
	extension    = ".yaml"
	gamesName    = "games"
	lockName     = "lock"
	markerName   = ".locked"
	settingsName = "settings"
	historyName  = "history"
)

// ErrLocked says that the wait for a data folder's lock ended without it.
var ErrLocked = errors.New("another crosslide holds the folder's lock")

// Store is a data folder. Nothing is made in it until there is something to write.
type Store struct {
	Dir    string
	Scores *ScoreFile

	disk     Disk
	info     fs.FileInfo // of Dir, when it was last locked
	prepared fs.FileMode // the mode of Dir for which prepare last succeeded

	marker     fs.FileInfo // another shell's, in lockByMarker
	markerSeen time.Time
}

// NewStore returns the store in a folder.
func NewStore(disk Disk, dir string) *Store {
	s := &Store{Dir: dir, disk: disk}
	s.Scores = &ScoreFile{store: s}
	return s
}

// Locked runs change while no other shell writes to the folder. It waits for the lock until ctx
// ends or patience runs out.
func (s *Store) Locked(ctx context.Context, patience time.Duration, change func() error) error {
	if err := s.prepare(); err != nil {
		return Cause(err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	path := filepath.Join(s.Dir, lockName)
	unlock, err := s.disk.Lock(ctx, path)
	if errors.Is(err, fs.ErrNotExist) {
		s.prepared = 0 // Someone has emptied the folder.
		if err := s.prepare(); err != nil {
			return Cause(err)
		}
		unlock, err = s.disk.Lock(ctx, path)
	}
	if declined(err) {
		unlock, err = s.lockByMarker(ctx, filepath.Join(s.Dir, markerName))
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return ErrLocked
	case err != nil:
		return Cause(err)
	}
	defer unlock()
	return change()
}

// lockByMarker is the lock on a drive that has none: whoever makes the marker file may write. No write
// takes long, so a marker that stays the same for seconds was left by a shell that was killed. That is
// judged by this computer's clock, since the drive's may be wrong.
func (s *Store) lockByMarker(ctx context.Context, path string) (unlock func(), err error) {
	const abandonedAfter = 5 * time.Second
	for {
		file, err := s.disk.Create(path, 0o600)
		if err == nil {
			file.Close() // It is empty, so nothing can be lost.
			return func() { s.disk.Remove(path) }, nil
		}
		if !errors.Is(err, fs.ErrExist) || ctx.Err() != nil {
			return nil, err
		}
		if marker, _ := s.disk.Stat(path); marker == nil || !sameStamp(marker, s.marker) {
			s.marker, s.markerSeen = marker, time.Now()
		} else if time.Since(s.markerSeen) > abandonedAfter {
			s.disk.Remove(path)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// prepare makes the folder and its lock. If its owner has opened the folder to others since those
// were made, it opens them too.
func (s *Store) prepare() error {
	info, err := s.disk.Stat(s.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		if err := s.disk.MkdirAll(s.Dir, 0o700); err != nil {
			return err
		}
		info, err = s.disk.Stat(s.Dir)
	}
	if err != nil {
		return err
	}
	s.info = info
	if info.Mode() == s.prepared {
		return nil
	}
	lock := filepath.Join(s.Dir, lockName)
	file, err := s.disk.Create(lock, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, path := range []string{lock, filepath.Join(s.Dir, scoresName)} {
		if err := s.fileAccess().apply(s.disk, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := s.makeFolder(filepath.Join(s.Dir, gamesName)); err != nil {
		return err
	}
	if files, err := s.disk.ReadDir(s.Dir); err == nil {
		sweep(s.disk, s.Dir, files)
	}
	s.prepared = info.Mode()
	return nil
}

func (s *Store) makeFolder(path string) error {
	if err := s.disk.MkdirAll(path, 0o700); err != nil {
		return err
	}
	return s.folderAccess().apply(s.disk, path)
}

// folderAccess follows the data folder if its owner lets a group, or everyone, write in it. A
// folder that others can only read was not opened on purpose: most systems make folders that way.
func (s *Store) folderAccess() access {
	mode := s.info.Mode()
	switch {
	case runtime.GOOS == "windows":
	case mode&0o002 != 0:
		return access{0o777 | mode&fs.ModeSetgid, s.info}
	case mode&0o020 != 0:
		return access{0o770 | mode&fs.ModeSetgid, s.info}
	}
	return access{}
}

func (s *Store) fileAccess() access {
	a := s.folderAccess()
	a.mode &= 0o666
	return a
}

// Players lists those who have settings or a game that can be read. The list only feeds
// suggestions, so a folder that cannot be read is passed over.
func (s *Store) Players() (players []string) {
	root := filepath.Join(s.Dir, gamesName)
	folders, _ := s.disk.ReadDir(root)
	for _, entry := range folders {
		if name := (Folder{s, filepath.Join(root, entry.Name())}).owner(); name != "" {
			players = append(players, name)
		}
	}
	return players
}

// DataFolderOf returns the data folder in which the save at a path is one of its player's games, if it is.
func DataFolderOf(path, player string) (dir string, found bool) {
	dir = filepath.Dir(filepath.Dir(filepath.Dir(path)))
	return dir, filepath.Dir(path) == NewStore(nil, dir).Folder(player).dir
}

// IsHousekeeping reports whether a name is that of one of a data folder's files that is no save.
func IsHousekeeping(name string) bool {
	return slices.Contains([]string{scoresName, lockName, settingsName, historyName}, name)
}
