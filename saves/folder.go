package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// headerSize is enough of a save's start to hold any header.
const headerSize = 4096

// Folder is where one player's games and settings are kept.
type Folder struct {
	store *Store
	dir   string
}

// Folder returns a player's folder.
func (s *Store) Folder(player string) Folder {
	return Folder{s, filepath.Join(s.Dir, gamesName, fileName(player))}
}

// Entry is a stored game. If it is damaged or cannot be read, Err says why and only its Name is known.
type Entry struct {
	Header
	Err error

	disk Disk
	path string
}

func (f Folder) path(name string) string { return filepath.Join(f.dir, fileName(name)+extension) }

// Peek returns the entry of the file in which Write would keep that name, or nil if there is none.
// An error means that it cannot tell.
func (f Folder) Peek(name string) (*Entry, error) {
	entry := f.readEntry(f.path(name))
	switch {
	case errors.Is(entry.Err, fs.ErrNotExist):
		return nil, nil
	case Unreadable(entry.Err):
		return nil, fmt.Errorf("%s cannot be read (%w)", name, errors.Unwrap(entry.Err))
	}
	return &entry, nil
}

// Find is Peek for any name that List shows, which may be that of a file that someone copied in.
func (f Folder) Find(name string) (*Entry, error) {
	if entry, err := f.Peek(name); entry != nil || err != nil {
		return entry, err
	}
	paths, err := f.paths()
	for _, path := range paths {
		if Fold(stem(path)) == Fold(name) {
			return new(f.readEntry(path)), nil
		}
	}
	return nil, err
}

func (f Folder) paths() ([]string, error) {
	files, err := f.store.disk.ReadDir(f.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the games in %s cannot be listed (%w)", f.dir, Cause(err))
	}
	sweep(f.store.disk, f.dir, files)
	var paths []string
	for _, file := range files {
		if strings.HasSuffix(file.Name(), extension) {
			paths = append(paths, filepath.Join(f.dir, file.Name()))
		}
	}
	return paths, nil
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), extension) }

// List returns the games, newest first.
func (f Folder) List() ([]Entry, error) {
	paths, err := f.paths()
	entries := make([]Entry, len(paths))
	var readers sync.WaitGroup
	workers := min(runtime.GOMAXPROCS(0), len(paths))
	for first := range workers {
		readers.Go(func() {
			for i := first; i < len(paths); i += workers {
				entries[i] = f.readEntry(paths[i])
			}
		})
	}
	readers.Wait()
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	return entries, err
}

// readEntry reads only the start of a long save, so a fault further on shows when it is loaded.
func (f Folder) readEntry(path string) Entry {
	entry := Entry{disk: f.store.disk, path: path}
	text, whole, err := readStart(entry.disk, path, headerSize)
	header, fault := decodeHeader(text)
	if whole {
		fault = cmp.Or(fault, checkEnding(text))
	}
	if entry.Err = cmp.Or(err, fault); entry.Err == nil {
		entry.Header = header
	}
	if fileName(entry.Name) != stem(path) {
		// Someone copied the file in. As a snapshot it is left alone, and play carries on under another name.
		entry.Name = stem(path)
		entry.Snapshot = entry.Err == nil
	}
	return entry
}

// Read reads the whole of a stored game.
func (e *Entry) Read() (*File, error) {
	all, err := ReadGamesAt(e.disk, e.path)
	if err != nil {
		return nil, err
	}
	save := all[0] // There are more only in a set that someone copied in, and the header is the first's.
	save.Name = e.Name
	save.Snapshot = save.Snapshot || e.Snapshot
	return save, nil
}

// Delete removes a stored game.
func (e *Entry) Delete() error {
	if err := e.disk.Remove(e.path); !errors.Is(err, fs.ErrNotExist) {
		return Cause(err)
	}
	return nil
}

// Remove deletes the player's games, history and settings. Any other file stays, and so does the folder
// then. Call it inside Store.Locked.
func (f Folder) Remove() error {
	paths, err := f.paths()
	for _, path := range append(paths, f.historyPath(), f.settingsPath()) {
		if err == nil {
			err = (&Entry{disk: f.store.disk, path: path}).Delete()
		}
	}
	f.store.disk.Remove(f.dir) // With nothing of a player's in it, it does no harm.
	return err
}

// Write stores a game under its name. Call it inside Store.Locked.
func (f Folder) Write(g Game) error {
	text, err := g.Encode()
	if err != nil {
		return err
	}
	return f.write(f.path(g.Name), text)
}

func (f Folder) write(path string, text []byte) error {
	if err := f.store.makeFolder(f.dir); err != nil {
		return fmt.Errorf("its folder cannot be made: %w", Cause(err))
	}
	return replace(f.store.disk, path, text, f.store.fileAccess())
}

// owner returns the name of the folder's player as it was typed, or "" if nothing in it tells.
func (f Folder) owner() string {
	if settings, err := f.ReadSettings(); err == nil && settings.Player != "" {
		return settings.Player
	}
	paths, _ := f.paths()
	for _, path := range paths {
		if entry := f.readEntry(path); entry.Err == nil && !entry.Snapshot {
			return entry.Player
		}
	}
	return ""
}
