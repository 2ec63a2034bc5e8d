package saves

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"
)

const (
	extension = ".yaml"
	headSize  = 4096 // holds any header
	lockWait  = 10 * time.Second
)

// Store is a data folder. Nothing is made in it until there is something to write.
type Store struct {
	Dir    string
	Scores Scores
}

// NewStore returns the store in a folder.
func NewStore(dir string) *Store {
	return &Store{Dir: dir, Scores: Scores{path: filepath.Join(dir, "scores"+extension)}}
}

// Locked runs change while no other shell writes to the folder.
func (s *Store) Locked(change func() error) error {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return Cause(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(filepath.Join(s.Dir, "lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another crosslide holds the folder's lock")
	} else if err != nil {
		return Cause(err)
	}
	defer lock.Unlock()
	return change()
}

// Shelf is one player's games.
type Shelf struct{ dir string }

// Shelf returns a player's games.
func (s *Store) Shelf(player string) Shelf {
	return Shelf{filepath.Join(s.Dir, "games", fileName(player))}
}

// Entry is a stored game. If it cannot be read, Err says why and only its Name is known.
type Entry struct {
	Header
	Err  error
	path string
}

func (s Shelf) path(name string) string { return filepath.Join(s.dir, fileName(name)+extension) }

// Peek returns the entry of the file in which Write would keep that name, if there is one.
func (s Shelf) Peek(name string) (entry Entry, found bool) {
	if _, err := os.Lstat(s.path(name)); err != nil {
		return Entry{}, false
	}
	return readEntry(s.path(name)), true
}

// Find returns the entry that List shows under that name, which may be a file that someone copied in.
func (s Shelf) Find(name string) (entry Entry, found bool) {
	if entry, found := s.Peek(name); found {
		return entry, true
	}
	for _, path := range s.paths() {
		if Fold(stem(path)) == Fold(name) {
			return readEntry(path), true
		}
	}
	return Entry{}, false
}

func (s Shelf) paths() []string {
	files, _ := os.ReadDir(s.dir) // a player with no folder has no games
	var paths []string
	for _, file := range files {
		if strings.HasSuffix(file.Name(), extension) {
			paths = append(paths, filepath.Join(s.dir, file.Name()))
		} else if abandoned(file) {
			os.Remove(filepath.Join(s.dir, file.Name()))
		}
	}
	return paths
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), extension) }

// List returns the games, newest first.
func (s Shelf) List() []Entry {
	paths := s.paths()
	entries := make([]Entry, len(paths))
	var readers errgroup.Group
	workers := min(runtime.GOMAXPROCS(0), len(paths))
	for first := range workers {
		readers.Go(func() error {
			for i := first; i < len(paths); i += workers {
				entries[i] = readEntry(paths[i])
			}
			return nil
		})
	}
	readers.Wait()
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	return entries
}

// readEntry reads only the start of a long save, so a fault further on shows when it is loaded.
func readEntry(path string) Entry {
	entry := Entry{path: path}
	entry.Header, entry.Err = readHeader(path)
	if entry.Err != nil {
		entry.Header = Header{}
	}
	if fileName(entry.Name) != stem(path) {
		// Someone copied it in. Play leaves it as it is, and carries on under a name of its own.
		entry.Name, entry.Snapshot = stem(path), entry.Err == nil
	}
	return entry
}

func readHeader(path string) (Header, error) {
	file, size, err := openRegular(path)
	if err != nil {
		return Header{}, err
	}
	defer file.Close()
	head, err := io.ReadAll(Text(io.LimitReader(file, headSize)))
	if err != nil {
		return Header{}, Cause(err)
	}
	header, err := decodeHeader(head)
	if size <= headSize {
		err = cmp.Or(err, checkEnding(head))
	}
	return header, err
}

// openRegular refuses a pipe or a device, on which a read could wait for ever.
func openRegular(path string) (file *os.File, size int64, err error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = errNotFile
	}
	if err != nil {
		return nil, 0, Cause(err)
	}
	file, err = os.Open(path)
	return file, info.Size(), Cause(err)
}

// Read reads the whole of a stored game.
func (e Entry) Read() (*File, error) {
	file, _, err := openRegular(e.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	save, err := ReadGame(file)
	if err != nil {
		return nil, err
	}
	save.Name, save.Snapshot = e.Name, save.Snapshot || e.Snapshot
	return save, nil
}

// Delete removes a stored game.
func (e Entry) Delete() error {
	if err := os.Remove(e.path); !errors.Is(err, fs.ErrNotExist) {
		return Cause(err)
	}
	return nil
}

// Write stores a game under its name, atomically.
func (s Shelf) Write(g Game) error {
	text, err := g.Encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return fmt.Errorf("its folder cannot be made: %w", Cause(err))
	}
	return replace(s.path(g.Name), text)
}

// Players lists those who have a game that can be read.
func (s *Store) Players() []string {
	folders, _ := os.ReadDir(filepath.Join(s.Dir, "games")) // no folder, no players
	var players []string
	for _, folder := range folders {
		for _, path := range (Shelf{filepath.Join(s.Dir, "games", folder.Name())}).paths() {
			if entry := readEntry(path); entry.Err == nil {
				players = append(players, entry.Player)
				break
			}
		}
	}
	return players
}
