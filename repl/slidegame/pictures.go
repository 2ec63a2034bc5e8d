package slidegame

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/slide/picture"
)

// artwork is a game's picture, with the word that names it in the command that deals the game again.
type artwork struct {
	*picture.Picture
	word string // a built-in picture's name, or the file as the player typed it
}

// findPicture returns the built-in picture or the file that a word names. If no such file can be opened,
// the word may name a photo that one of the player's games keeps.
func findPicture(c *repl.Call, word string) (*artwork, error) {
	if builtin, found := picture.Builtin(word); found {
		return &artwork{builtin, builtin.Name()}, nil
	}
	opened := false
	own, err := repl.ReadFile(c, word, func(r io.Reader) (*picture.Picture, error) {
		opened = true
		return picture.Read(c.Context, filepath.Base(word), r)
	})
	if err == nil {
		return &artwork{own, word}, nil
	}
	if opened {
		return nil, err
	}
	for kept := range keptPictures(c) {
		if slices.Contains([]string{view.Clean(kept.word), view.Clean(kept.Name()), kept.ID()}, word) {
			return kept, nil
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; the built-in pictures are %s", err, view.List(picture.Names(), "and"))
	}
	return nil, err
}

// keptPictures yields the photos in the player's games, each once, starting with the latest.
func keptPictures(c *repl.Call) iter.Seq[*artwork] {
	return func(yield func(*artwork) bool) {
		if g, open := repl.Peek[*game](c); open && g.picture != nil && g.picture.Data() != nil {
			yield(g.picture)
		}
	}
}
