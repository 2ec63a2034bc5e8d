package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

var errNotFile = errors.New("it is not an ordinary file")

// replace writes a file whole or not at all.
func replace(path string, data []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		// The library flattens its causes into text, which ends with the one that tells a player something.
		text := err.Error()
		return errors.New(strings.TrimSpace(text[strings.LastIndex(text, ":")+1:]))
	}
	return nil
}

// abandoned reports whether a file is what replace left behind in a shell that was killed: the
// save's name and a long random number, and too old to be a write under way.
func abandoned(file fs.DirEntry) bool {
	name := strings.TrimRight(file.Name(), "0123456789")
	info, err := file.Info()
	return strings.HasSuffix(name, extension) && len(file.Name())-len(name) > 8 && err == nil && time.Since(info.ModTime()) > time.Hour
}

// CheckWritable gives the error that WriteFile would give for what stands at a path, or for a missing folder.
func CheckWritable(path string, overwrite bool) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		_, err = os.Stat(filepath.Dir(path))
		return Cause(err)
	case !info.Mode().IsRegular():
		return errNotFile
	case !overwrite:
		return fs.ErrExist
	}
	return nil
}

// WriteFile writes a file that a player named, atomically. Without overwrite, a path that exists gives fs.ErrExist.
func WriteFile(path string, data []byte, overwrite bool) error {
	// Making the file first claims the name, and gives it the permissions that the player's other files get.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if err = errors.Join(file.Close(), replace(path, data)); err != nil {
			os.Remove(path)
		}
		return err
	}
	if !errors.Is(err, fs.ErrExist) {
		return Cause(err)
	}
	if err := CheckWritable(path, overwrite); err != nil {
		return err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return Cause(err)
	}
	return replace(path, data)
}

// HoldsGame reports whether the file at path is a sound save of that player's same game.
// All who load a handed-out file share its ID.
func HoldsGame(path string, game Header) bool {
	file, err := Entry{path: path}.Read()
	return err == nil && file.ID == game.ID && Fold(file.Player) == Fold(game.Player)
}
