package slidegame

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
	"crosslide/slide/picture"
)

const (
	// The names of the player's settings.
	numbersSetting = "numbers"
	pictureSetting = "picture" // the ID of their latest

	maxListedPhotos = 8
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

// keptPictures yields the photos in the player's games, starting with the latest. One may come more than once.
func keptPictures(c *repl.Call) iter.Seq[*artwork] {
	return func(yield func(*artwork) bool) {
		// The open game may not have been saved yet.
		if g, open := repl.Peek[*game](c); open && g.picture != nil && g.picture.Data() != nil && !yield(g.picture) {
			return
		}
		seen := map[[2]string]bool{}
		entries, _ := c.Workspace.List(c.Context) // A game that cannot be read offers no photo.
		for _, entry := range entries {
			if entry.Kind != kindName || c.Context.Err() != nil {
				continue
			}
			file, err := entry.Read()
			if err != nil {
				continue
			}
			key := [2]string{entry.Title, file.PictureText()} // The title has the photo's name.
			if key[1] == "" || seen[key] {
				continue
			}
			record, b, err := saves.Decode[body](file)
			if err != nil || len(record.Picture) == 0 {
				continue
			}
			seen[key] = true
			if art, err := b.artwork(record.Picture); err == nil && !yield(art) {
				return
			}
		}
	}
}

// rememberPicture notes the picture that mode picture returns to.
func rememberPicture(c *repl.Call, art *artwork) {
	if art != nil && c.Effect.Origin != workspace.ByDemo && c.Workspace.Setting(pictureSetting) != art.ID() {
		c.Workspace.SetSetting(pictureSetting, art.ID())
	}
}

// picturesVerb lists the built-in pictures and the player's latest photos.
func picturesVerb(c *repl.Call) error {
	photos := []slideboard.Photo{}
	var words []string
	for art := range keptPictures(c) {
		if !slices.ContainsFunc(photos, func(p slideboard.Photo) bool { return p.ID() == art.ID() }) {
			photos = append(photos, slideboard.Photo{Picture: art.Picture})
			words = append(words, interp.Quote(art.word))
		}
		if len(photos) == maxListedPhotos {
			break
		}
	}
	c.Pictures = photos
	c.Say("The built-in pictures are %s.", view.List(picture.Names(), "and"))
	if len(words) > 0 {
		c.Say("Your games keep %s.", view.List(words, "and"))
	}
	c.Tip("mode picture NAME plays one, and mode picture FILE plays a photo of your own.")
	return nil
}

// numbersVerb shows or hides the numbers on a picture's pieces, in all of the player's games.
func numbersVerb(c *repl.Call) error {
	choice := strings.ToLower(c.Args[0])
	if choice != "on" && choice != "off" {
		return interp.ErrUsage
	}
	c.Workspace.SetSetting(numbersSetting, choice)
	c.ShowFrontAsItIs()
	g, open := repl.Peek[*game](c)
	switch {
	case choice == "on":
		c.Say("The pieces of a picture show their numbers.")
	case open && g.alikePieces:
		c.Say("Numbers are off, but they stay on this picture because some of its pieces look the same.")
	default:
		c.Say("The pieces of a picture hide their numbers.")
		c.Tip("Move them by direction, as in left or RD2L, or by the arrows after keys.")
	}
	return nil
}
