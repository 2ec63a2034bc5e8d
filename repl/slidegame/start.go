package slidegame

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/saves"
	"crosslide/slide"
	"crosslide/slide/picture"
)

const defaultSide = 4

// newOptions holds what the words of slide new ask for. A zero field was not mentioned.
type newOptions struct {
	width, height int
	withPicture   bool
	picture       string
	goal          string
	grade         string
	seed          string
}

func readNewOptions(words []string) (o newOptions, err error) {
	for _, word := range words {
		bare := strings.ToLower(strings.Trim(word, ","))
		width, height, isSize, sizeErr := slide.ParseSize(bare)
		seed, isSeed := interp.Option(word, "seed")
		goal, isGoal := goalIn(word)
		_, isBuiltin := picture.Builtin(word)
		switch {
		case isSize && o.width != 0 && (width != o.width || height != o.height):
			err = fmt.Errorf("the size is given twice; write width and height as one word, such as %dx%d", o.width, height)
		case isSize:
			o.width, o.height = width, height
			err = sizeErr
		case isSeed:
			o.seed, err = saves.ParseSeed(seed)
		case isGoal:
			o.goal = goal
			err = checkQuoted(goal)
		case slices.Contains(slide.Grades, bare):
			o.grade = bare
		case bare == "hard":
			o.grade = ""
		case bare == numericMode || bare == pictureMode:
			o.withPicture = bare == pictureMode
		case o.picture == "" && (o.withPicture || isBuiltin || filepath.Ext(word) != ""):
			o.withPicture = true
			o.picture = word
		default:
			nearest := interp.Suggest(word, slices.Concat([]string{numericMode, pictureMode, "seed=", "goal="}, slide.Grades, slide.GoalNames))
			err = fmt.Errorf("%q is not a size, easy, medium, numeric, picture, goal=G or seed=S%s", word, nearest)
		}
		if err != nil {
			return o, err
		}
	}
	return o, nil
}

// goalIn returns the goal that a word gives, as goal=G or by its name alone.
func goalIn(word string) (goal string, found bool) {
	if goal, found := interp.Option(word, "goal"); found {
		return goal, true
	}
	return slide.LookUpGoal(word)
}

// checkQuoted catches a goal that is empty, or whose tiles fell apart into words for want of quotes.
func checkQuoted(goal string) error {
	if len(goal) <= 2 {
		return errors.New(`goal= needs a name, or tiles in quotes, as in goal=spiral or goal="1 2 3/8 0 4/7 6 5"`)
	}
	return nil
}

// solvedBoard returns the goal that the options ask for. What they leave out is as in like, and
// a goal given as tiles brings its own size.
func (o newOptions) solvedBoard(like slide.Board) (slide.Board, error) {
	width := cmp.Or(o.width, like.Width)
	height := cmp.Or(o.height, like.Height)
	goal, err := slide.ParseGoal(cmp.Or(o.goal, like.GoalText()), width, height)
	if err == nil && o.width != 0 && (goal.Width != width || goal.Height != height) {
		err = fmt.Errorf("the goal is %s, not %dx%d", goal.Size(), width, height)
	}
	return goal, err
}

// start opens a new scramble. It has the size and goal of like, unless the words give others.
func (f factory) start(c *repl.Call, like slide.Board, words []string) error {
	o, err := readNewOptions(words)
	if err != nil {
		return err
	}
	goal, err := o.solvedBoard(like)
	if err != nil {
		return err
	}
	var art *artwork
	if o.withPicture {
		art, err = findPicture(c, cmp.Or(o.picture, picture.Names()[0]))
		if err != nil {
			return err
		}
	}
	if o.seed == "" {
		o.seed = c.Workspace.FreshSeed()
	}
	grade := goal.PlainGrade(o.grade)
	if grade != o.grade {
		c.Say("With %d rows, %s is the same as %s.", goal.Height, o.grade, cmp.Or(grade, "hard"))
	}
	f.deal(c, goal, grade, o.seed, art)
	return nil
}

func (f factory) deal(c *repl.Call, goal slide.Board, grade, seed string, art *artwork) {
	g := f.newGame(goal.ScrambledAt(grade, seed), grade, seed, art)
	c.Start(g)
	rememberPicture(c, art)
	if g.alikePieces {
		c.Say("Some pieces of this picture look the same, so their numbers are shown.")
	}
	task := "Put the tiles in order."
	if goal.Goal != nil {
		task = "Put the tiles as the goal shows them."
	}
	c.Tip("%s Name one in line with the gap, as in slide %d.", task, g.Board.Movable()[0])
}

// modeVerb starts a game of the other version, with the size, grade and goal of the open one.
func (f factory) modeVerb(c *repl.Call) error {
	mode := strings.ToLower(c.Args[0])
	if mode != pictureMode && (mode != numericMode || len(c.Args) > 1) {
		return interp.ErrUsage
	}
	like, words := slide.Goal(defaultSide, defaultSide), c.Args
	if g, open := repl.Front[*game](c); open {
		if g.mode() == mode && len(c.Args) == 1 && c.InPlay() == nil {
			c.Say("This is the %s version already.", mode)
			c.Tip("slide new %s starts another game.", mode)
			return nil
		}
		like, words = g.Board, append(strings.Fields(g.grade), c.Args...)
		rememberPicture(c, g.picture)
	}
	// A photo is gone once no game keeps it, and the first built-in picture then takes its place.
	latest := c.Workspace.Setting(pictureSetting)
	if mode == pictureMode && len(c.Args) == 1 && latest != "" && f.start(c, like, append(words, latest)) == nil {
		return nil
	}
	return f.start(c, like, words)
}

// The new scramble has this game's size, grade, goal and picture.
func (g *game) DealAnother(c *repl.Call) error {
	factory{g.solver}.deal(c, g.Start.AtGoal(), g.grade, c.Workspace.FreshSeed(), g.picture)
	return nil
}
