package crossgame

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/deduce"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/solve"
	"crosslide/cross/typed"
	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/saves"
)

const maxPuzzleMiB = 1

func importPuzzle(c *repl.Call) error {
	name, text, words, err := puzzleText(c)
	if err != nil {
		return err
	}
	puzzle, o, err := typed.Read(text, words)
	if errors.Is(err, typed.ErrNoRange) {
		if answer, askErr := c.Ask("Which numbers does it use? For example: 1..9 distinct", "numbers> "); askErr == nil {
			puzzle, o, err = typed.Read(text+"\nnumbers "+cutNumbersWord(answer), words)
		}
	}
	if fault, is := errors.AsType[*typed.Error](err); is && fault.Line > 0 {
		return fmt.Errorf("%s, line %d: %s", name, fault.Line, fault.Cause)
	} else if is || errors.Is(err, typed.ErrNoRange) {
		return fmt.Errorf("%s: %w", name, err)
	} else if err != nil {
		return adviseOn(err, "import")
	}
	dealt, err := examine(c, puzzle)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	start(c, &game{Game: play.New(dealt), flagging: o.Check})
	return nil
}

// cutNumbersWord lets the answer be a whole numbers line, as it is when a paste ends with one.
func cutNumbersWord(answer string) string {
	return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(answer)), "numbers")
}

// puzzleText returns the text to import, what to call it, and the option words.
func puzzleText(c *repl.Call) (name, text string, words []string, err error) {
	// A first word that is an option names no file.
	if _, err := options.Parse(repl.SplitCommas(c.Args)); err == nil && !namesFile(c) {
		words = repl.SplitCommas(c.Args)
		text, err = readPasted(c, words)
		return "the typed puzzle", text, words, err
	}
	name, words = c.Args[0], repl.SplitCommas(c.Args[1:])
	if strings.EqualFold(name, "classic") {
		return "classic", classicIn(words), words, nil
	}
	content, err := repl.ReadFile(c, name, func(r io.Reader) ([]byte, error) { return saves.ReadText(r, maxPuzzleMiB) })
	return name, string(content), words, err
}

// classicIn writes the built-in puzzle in the base that the words ask for, since that is how it will be read.
func classicIn(words []string) string {
	asked, _ := options.Parse(words) // reading the puzzle reports any fault
	puzzle, _, _ := typed.Read(typed.Classic, nil)
	return strings.Join(typed.Write(inBase(puzzle, asked.Base)), "\n")
}

func namesFile(c *repl.Call) bool {
	return len(c.Args) > 0 && slices.Contains(c.Paths(c.Args[0]), c.Args[0])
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
			if empties++; empties == 2 || typed.Complete(text.String(), words) {
				return text.String(), nil
			}
		}
		text.WriteString(line + "\n")
	}
	return "", fmt.Errorf("the typed puzzle is larger than the limit of %d MiB", maxPuzzleMiB)
}

// examine solves and grades a typed puzzle, and says what it found.
func examine(c *repl.Call, p *cross.Puzzle) (play.Deal, error) {
	solutions, err := solve.Solutions(c.Context, p, p.Givens, 2, progress(c, "solving"))
	unsettled := errors.Is(err, solve.ErrTooOpen) && len(solutions) > 0
	switch {
	case err != nil && !unsettled:
		return play.Deal{}, err
	case len(solutions) == 0:
		return play.Deal{}, noSolution(c, p)
	case p.Givens.Full():
		return play.Deal{}, errors.New("every square is filled in already, and every line is right; write _ for the squares to play")
	}
	dealt := play.Deal{Puzzle: p, Solution: solutions[0], Unique: len(solutions) == 1 && !unsettled, Grade: cross.Expert}
	// Deductions finish only a puzzle with one solution, and those that run past their budget finish none.
	if dealt.Unique {
		if grade, err := deduce.Grade(c.Context, p); err == nil {
			dealt.Grade = grade
		} else if !errors.Is(err, solve.ErrTooOpen) {
			return dealt, err
		}
	}
	switch {
	case unsettled:
		c.Say("It has a solution, but is too open to tell whether it has more. Any that obeys the rules wins.")
	case dealt.Unique:
		c.Say("It has one solution, and its grade is %s.", dealt.Grade)
	default:
		c.Say("It has several solutions, and any of them wins. Deduction alone cannot finish it, so its grade is %s.", dealt.Grade)
	}
	return dealt, nil
}

// noSolution names the single changes of rule that would give a puzzle a solution.
func noSolution(c *repl.Call, p *cross.Puzzle) error {
	var cures []string
	allSettled := true
	for _, variant := range typed.Variants(p) {
		solutions, err := solve.Solutions(c.Context, variant.Puzzle, variant.Puzzle.Givens, 1, progress(c, "trying "+variant.Change))
		if err != nil && !errors.Is(err, solve.ErrTooOpen) {
			return err
		}
		if allSettled = allSettled && err == nil; len(solutions) > 0 {
			cures = append(cures, fmt.Sprintf("%s (%s)", variant.Change, variant.Advice))
		}
	}
	switch {
	case len(cures) > 0:
		return fmt.Errorf("no solution under these rules, but it has one with %s", strings.Join(cures, ", or with "))
	case allSettled:
		return errors.New("no solution, and no single change of rule gives one; check the typing, or it may be misprinted")
	}
	return errors.New("no solution, and no change of rule was found that gives one; check the typing, or it may be misprinted")
}

func (g *game) export(c *repl.Call) error {
	replace, lines := c.CutReplace(), typed.Write(g.Puzzle)
	c.HideBoard()
	switch len(c.Args) {
	case 0:
		c.Reply.Tone = view.Verbatim
		c.SayLines(lines...)
		return nil
	case 1:
		c.Say("Wrote the puzzle to %s.", c.Args[0])
		return c.WriteFile(c.Args[0], []byte(strings.Join(lines, "\n")+"\n"), replace)
	}
	return repl.ErrUsage
}
