package slidegame

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
)

const defaultSide = 4

func (d dealer) slide(c *repl.Call) error {
	if len(c.Args) > 0 && strings.EqualFold(c.Args[0], "new") {
		return d.start(c, defaultSide, defaultSide, c.Args[1:])
	}
	if len(c.Args) > 0 && strings.EqualFold(c.Args[0], "from") {
		return d.startFrom(c, c.Args[1:])
	}
	steps, err := readSteps(c.Args)
	if err != nil && c.IsVerb(c.Args[0]) {
		return fmt.Errorf("%s is a command of its own; type it without slide", strings.ToLower(c.Args[0]))
	} else if err != nil {
		return err
	}
	g, open := repl.Front[*game](c)
	switch {
	case !open && len(steps) > 0:
		c.Say("No sliding puzzle was open, so here is a new one; nothing has moved yet.")
		fallthrough
	case !open:
		return d.start(c, defaultSide, defaultSide, nil)
	case len(steps) == 0:
		return nil
	}
	return g.slide(c, steps)
}

func readSteps(words []string) (steps []slide.Step, err error) {
	for _, word := range interp.SplitCommas(words) {
		more, err := slide.ParseSteps(word)
		if err != nil {
			nearest := interp.Suggest(word, []string{"new", "from", "left", "right", "up", "down"})
			return nil, fmt.Errorf("%w%s", err, cmp.Or(nearest, "; slide new starts a game, and help slide shows the moves"))
		}
		steps = append(steps, more...)
	}
	return steps, nil
}

// start deals a scramble, of this size unless the words give another.
func (d dealer) start(c *repl.Call, width, height int, words []string) (err error) {
	mode, pictureName, seed, sized := numeric, "", "", false
	for _, word := range words {
		if w, h, isSize, sizeErr := slide.ParseSize(strings.Trim(word, ",")); isSize {
			if err = sizeErr; sized && (w != width || h != height) {
				err = fmt.Errorf("the size is given twice; write width and height as one word, such as %dx%d", width, h)
			}
			width, height, sized = w, h, true
		} else if value, found := interp.Option(word, "seed"); found {
			seed, err = saves.ParseSeed(value)
		} else if lower := strings.ToLower(strings.Trim(word, ",")); lower == numeric || lower == pieces {
			mode = lower
		} else if _, builtin := picture.Builtin(word); pictureName == "" && (mode == pieces || builtin || filepath.Ext(word) != "") {
			mode, pictureName = pieces, word
		} else {
			err = fmt.Errorf("%q is not a size, numeric, picture or seed=S%s", word, interp.Suggest(word, []string{numeric, pieces, "seed="}))
		}
		if err != nil {
			return err
		}
	}
	var image *picture.Picture
	if mode == pieces {
		if image, err = findPicture(c, cmp.Or(pictureName, picture.Names()[0])); err != nil {
			return err
		}
	}
	if seed == "" {
		seed = c.FreshSeed()
	}
	g := d.newGame(slide.Scramble(width, height, seed), seed, image)
	c.Start(g)
	c.Tip("Put the tiles in order. Name one in line with the gap, as in slide %d.", g.Board.Movable()[0])
	return nil
}

func findPicture(c *repl.Call, name string) (*picture.Picture, error) {
	if builtin, found := picture.Builtin(name); found {
		return builtin, nil
	}
	own, err := repl.ReadFile(c, name, func(r io.Reader) (*picture.Picture, error) { return picture.Read(c.Context, filepath.Base(name), r) })
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; the built-in pictures are %s", err, view.List(picture.Names(), "and"))
	}
	return own, err
}

func (d dealer) startFrom(c *repl.Call, words []string) error {
	if len(words) == 0 {
		return errors.New("slide from needs the tiles, as in slide from 1 2 3/4 5 6/7 0 8")
	}
	board, err := slide.ParsePosition(strings.Join(words, " "))
	if err != nil {
		return err
	}
	c.Start(d.newGame(board, "", nil))
	c.Say("A position of your own is unscored.")
	return nil
}

func (d dealer) mode(c *repl.Call) error {
	mode := strings.ToLower(c.Args[0])
	if mode != pieces && (mode != numeric || len(c.Args) > 1) {
		return interp.ErrUsage
	}
	g, open := repl.Front[*game](c)
	if !open {
		return d.start(c, defaultSide, defaultSide, c.Args)
	}
	if g.mode() == mode && len(c.Args) == 1 && c.InPlay() == nil {
		c.Say("This is the %s version already.", mode)
		c.Tip("slide new %s starts another game.", mode)
		return nil
	}
	return d.start(c, g.Board.Width, g.Board.Height, c.Args)
}
