package crossgame

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/typed"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

const maxPuzzleMiB = 1

// importer keeps the puzzle last typed at the prompt, so that a wrong rule does not cost the typing.
type importer struct{ typed string }

const typedName = "the typed puzzle"

func (im *importer) run(c *repl.Call) error {
	name, text, words, err := im.puzzleText(c)
	if err != nil {
		return err
	}
	text, err = importText(c, name, text, words, map[string]bool{})
	if name != typedName {
		return err
	}
	im.typed = text
	if err != nil && c.Context.Err() == nil {
		err = fmt.Errorf("%w. What you typed is kept: import again takes new option words, and Up brings back each line", err)
	}
	return err
}

// importText starts a game. It returns the text, with the range if it had to ask for one.
func importText(c *repl.Call, name, text string, words []string, declined map[string]bool) (string, error) {
	if err := options.Import.Check(words); err != nil {
		return text, err
	}
	reading, err := typed.Import(text, words)
	if question := questionFor(err); question != "" {
		answer, askErr := c.Ask(question, "numbers> ")
		if askErr == nil {
			reading, err = typed.Import(text+numbersLine(answer), words)
		}
		if err == nil {
			text += numbersLine(answer)
		}
	}
	fault, inText := errors.AsType[*typed.Error](err)
	switch {
	case inText && fault.Line > 0:
		return text, fmt.Errorf("%s, %w", name, fault)
	case inText || questionFor(err) != "":
		return text, fmt.Errorf("%s: %w", name, err)
	case err != nil:
		return text, adviseOn(err, "import")
	}
	word, err := askAboutDoubts(c, reading, declined)
	if err != nil {
		return text, fmt.Errorf("%s, %w", name, err)
	}
	if word != "" {
		return importText(c, name, text, append(words, word), declined)
	}
	dealt, err := examine(c, reading)
	for _, sentence := range reading.Rules {
		source := fmt.Sprintf("%s sets %s", sentence, strings.Join(sentence.Words, " "))
		if err != nil {
			err = view.WithTip(err, "%s", source)
		} else {
			c.Say("%s.", view.Capital(source)).OnPage("%s is taken as a rule.", view.Capital(sentence.String()))
		}
	}
	if err != nil {
		return text, fmt.Errorf("%s: %w", name, err)
	}
	if reading.EntriesLeftOut {
		c.Say("The entries and hints on that board were left out, so the puzzle starts afresh.")
	}
	asked, _ := options.Parse(words) // Flags cost points, so the text cannot switch them on.
	start(c, &game{Game: play.New(dealt), flagging: asked.Check})
	return text, nil
}

// questionFor returns what to ask about a text that only lacks its numbers line, and otherwise "".
func questionFor(err error) string {
	switch {
	case errors.Is(err, typed.ErrNoRange):
		return "Which numbers does it use? For example: 1 to 9, 1 to 9 once each, or 2 5 5 12"
	case errors.Is(err, typed.ErrNoRules):
		return "That board does not state its rules. Which numbers and rules has it? For example: 1 to 9 once each, use BODMAS. For a bank and the usual rules, leave it empty."
	}
	return ""
}

// numbersLine lets the answer be a whole sentence, as it is when a paste ends with "Use the numbers 1 to 9".
func numbersLine(answer string) string {
	if lower := strings.ToLower(answer); strings.Contains(lower, "numbers") || strings.Contains(lower, "digits") {
		return "\n\n" + answer
	}
	return "\nnumbers " + answer
}

// puzzleText returns the text to import, what to call it, and the option words.
func (im *importer) puzzleText(c *repl.Call) (name, text string, words []string, err error) {
	// A first word that is an option names no file.
	words = interp.SplitCommas(c.Args)
	_, err = options.Parse(words)
	namesFile := len(c.Args) > 0 && slices.Contains(c.Paths(c.Args[0]), c.Args[0])
	if err == nil && !namesFile {
		text, err = readPasted(c, words)
		return typedName, text, words, err
	}
	name = c.Args[0]
	words = interp.SplitCommas(c.Args[1:])
	switch {
	case strings.EqualFold(name, "classic"):
		return "classic", classicIn(words), words, nil
	case strings.EqualFold(name, "again") && im.typed != "":
		return typedName, im.typed, words, nil
	}
	content, err := repl.ReadFile(c, name, func(r io.Reader) ([]byte, error) { return saves.ReadText(r, maxPuzzleMiB) })
	return name, string(content), words, err
}

// classicIn writes the built-in puzzle in the base that the words ask for, since that is how it will be read.
func classicIn(words []string) string {
	asked, _ := options.Parse(words) // reading the puzzle reports any fault
	classic, _ := typed.Import(typed.Classic, nil)
	return strings.Join(exact.Write(inBase(classic.Puzzle, asked.Base)), "\n")
}

func readPasted(c *repl.Call, words []string) (string, error) {
	var text strings.Builder
	note := "Type or paste the puzzle, then an empty line. Ctrl-C cancels."
	for empties := 0; text.Len() <= maxPuzzleMiB<<20; note = "" {
		line, err := c.Ask(note, "puzzle> ")
		switch {
		case errors.Is(err, repl.ErrCannotAsk):
			return "", errors.New("import needs a file here, or the word classic; only the prompt takes a typed puzzle")
		case err == io.EOF:
			return text.String(), nil
		case err != nil:
			return "", err
		case strings.TrimSpace(line) != "":
			empties = 0
		default:
			// An empty line may stand inside the puzzle, so an unfinished one takes two.
			empties++
			more, isCommand := c.Pasted() // More may be a rule under the board.
			if (empties >= 2 || typed.Complete(text.String(), words)) && (!more || isCommand) {
				return text.String(), nil
			}
		}
		text.WriteString(line + "\n")
	}
	return "", fmt.Errorf("the typed puzzle is larger than the limit of %d MiB", maxPuzzleMiB)
}

func (g *game) export(c *repl.Call) error {
	replace := c.CutReplace()
	lines := exact.Write(g.Puzzle)
	c.HideBoard = true
	switch len(c.Args) {
	case 0:
		c.Tone = view.Verbatim
		c.SayLines(lines...)
		return nil
	case 1:
		c.Say("Wrote the puzzle to %s.", c.Args[0])
		return c.WriteFile(c.Args[0], []byte(strings.Join(lines, "\n")+"\n"), replace)
	}
	return interp.ErrUsage
}
