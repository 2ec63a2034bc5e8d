package slidegame

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"crosslide/repl"
	"crosslide/saves"
	"crosslide/slide"
)

// maxPositionMiB limits the text of a position. The largest board takes 300 bytes, so this is room for comments.
const maxPositionMiB = 1

// startFrom opens a position of the player's own, which is in the words, in a file that they name, or typed next.
func (f factory) startFrom(c *repl.Call, words []string) error {
	var source positionSource
	for _, word := range words {
		goal, isGoal := goalIn(word)
		if !isGoal {
			source.words = append(source.words, word)
			continue
		}
		if err := checkQuoted(goal); err != nil {
			return err
		}
		source.goal = goal
	}
	board, moves, err := source.position(c)
	if err != nil {
		return err
	}
	c.Start(f.newGame(board, "", "", nil))
	c.Say("A position of your own is unscored.")
	if moves != "" {
		tellOfMoves(c, board, moves)
	}
	return nil
}

// positionSource holds the words of slide from.
type positionSource struct {
	words []string // the tiles or a file's name, and perhaps a size
	goal  string
}

// parse reads a position, and any list of moves under it. A goal in the command overrides one in the text.
func (s positionSource) parse(text string) (b slide.Board, moves string, err error) {
	text, moves = slide.CutMoves(ansi.Strip(text)) // a program's output may be coloured
	if s.goal != "" {
		text += "\ngoal=" + s.goal
	}
	b, err = slide.ParsePosition(text)
	return b, moves, err
}

// position reads the words as tiles. Only if they make no position are they taken for a file's name.
func (s positionSource) position(c *repl.Call) (b slide.Board, moves string, err error) {
	b, moves, err = s.parse(strings.Join(s.words, " "))
	size, others := cutSize(s.words)
	switch {
	case err == nil:
		return b, moves, nil
	case len(others) == 0:
		return s.ask(c, size)
	case len(others) > 1 && looksLikeFileName(filepath.Ext(others[len(others)-1])):
		return b, "", errors.New("slide from takes one file; a name with a space needs quotes")
	case len(others) > 1:
		return b, "", err
	}
	name := others[0]
	text, fileErr := repl.ReadFile(c, name, func(r io.Reader) ([]byte, error) { return saves.ReadText(r, maxPositionMiB) })
	switch {
	case fileErr != nil && looksLikeFileName(name) && !errors.Is(err, slide.ErrLetters):
		return b, "", fileErr
	case fileErr != nil:
		return b, "", err
	}
	b, moves, err = s.parse(size + string(text))
	if err != nil {
		return b, "", fmt.Errorf("%s: %w", name, err)
	}
	return b, moves, nil
}

// cutSize takes out a word such as 4x3, and returns it as a line to stand above the tiles.
func cutSize(words []string) (sizeLine string, others []string) {
	for _, word := range words {
		_, _, isSize, err := slide.ParseSize(word)
		if isSize && err == nil && len(word) >= len("4x3") {
			sizeLine = word + "\n"
		} else {
			others = append(others, word)
		}
	}
	return sizeLine, others
}

// looksLikeFileName decides which error suits a word that is neither a position nor a file that can be read.
// Tiles hold no letters but hex digits and x, unless they come as a list or as lines.
func looksLikeFileName(word string) bool {
	isOtherLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("abcdefx", unicode.ToLower(r)) }
	return strings.ContainsFunc(word, isOtherLetter) && !strings.ContainsAny(word, ",\n")
}

// ask reads rows up to an empty line. If they make no position yet, only a second empty line ends them.
func (s positionSource) ask(c *repl.Call, text string) (b slide.Board, moves string, err error) {
	note := "Type or paste the rows, with 0 for the gap, then an empty line. Ctrl-C cancels."
	for len(text) <= maxPositionMiB<<20 {
		line, askErr := c.Ask(note, "tiles> ")
		note = ""
		switch {
		case errors.Is(askErr, repl.ErrCannotAsk):
			return b, "", errors.New("slide from needs the tiles or a file, as in slide from 1 2 3/4 5 6/7 0 8")
		case askErr == io.EOF:
			return s.parse(text)
		case askErr != nil:
			return b, "", askErr
		}
		if strings.TrimSpace(line) == "" {
			line = ""
			b, moves, err = s.parse(text)
			if err == nil || strings.HasSuffix(text, "\n\n") {
				return b, moves, err
			}
			note = fmt.Sprintf("So far, %v. Type more, or another empty line to stop.", err)
		}
		text += line + "\n"
	}
	return b, "", fmt.Errorf("the typed position is larger than the limit of %d MiB", maxPositionMiB)
}

// tellOfMoves gives the command for a list of moves that came with a position. They are not made,
// since the player may want to try first.
func tellOfMoves(c *repl.Call, b slide.Board, letters string) {
	steps, _ := slide.ParseSteps(letters) // a list that cannot be read solves nothing
	for _, command := range []string{"slide gap", "slide"} {
		moves, err := b.Plan(steps, command == "slide gap")
		if err == nil && b.SolvedBy(moves) {
			c.Say("The moves under it were not made. They solve it: %s %s", command, letters).OnPage("The moves under it were not made. They solve it.")
			return
		}
	}
	c.Say("The moves under it were not made. They do not solve it, as the tiles' directions or as the gap's.")
}
