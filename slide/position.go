package slide

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// comment also matches the lines of a worksheet that could pass for tiles or for a goal's label.
	comment = regexp.MustCompile(`(?im)#.*|^[ \t"]*((name|date|class|score|time|moves|page) *:.*|(target|final) (time|score|moves|round|exam|test)\b.*|` +
		`(\d\d?[/.-]\d\d?[/.-]\d{4}|\d{4}-\d\d-\d\d|\d\d?[.)]|- \d+ -)[ \t",;]*$)`)
	// speaksOfGoal matches words that may describe a goal. They set none, but a position is not played past them.
	speaksOfGoal = regexp.MustCompile(`(?i).*\b(goal|finish|end|solved|arrange|order)\b.*\b((gap|blank|space|hole|empty)\b.*\b(first|top|centre|center|middle)|spiral|snake|reverse|backwards)\b.*`)
	// goalLabel matches what introduces a goal at the start of a line: "goal=", "Goal state:" and the like.
	goalLabel = regexp.MustCompile(`(?im)^[ \t"]*(?:goal|target|final)(?:[ _](?:state|position|board))?\b[ \t]*[=:]?`)
	// startLabel matches what introduces the position, where it follows its goal.
	startLabel = regexp.MustCompile(`(?im)^[ \t"]*(?:start(?:ing)?|initial|scrambled)(?:[ _](?:state|position|board))?\b[ \t]*[=:]?`)
	// moveList matches a line of moves, such as rrulddl or RD2L. A line of only D could be hex.
	moveList = regexp.MustCompile(`(?im)^[ \t"]*((?:d[\d ,]*)*[ulr][udlr\d ,]*)[\t",;]*$`)
)

// ParseSize reads 4 or 5x3, width first. found is false for a word that is no size at all.
func ParseSize(word string) (width, height int, found bool, err error) {
	across, down, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "*", "x").Replace(word), "x")
	if !both {
		down = across
	}
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if errors.Is(widthErr, strconv.ErrSyntax) || errors.Is(heightErr, strconv.ErrSyntax) {
		return 0, 0, false, nil
	}
	return width, height, true, CheckSize(width, height)
}

// Size writes the board's size as ParseSize reads it.
func (b Board) Size() string { return fmt.Sprintf("%dx%d", b.Width, b.Height) }

// Rows writes each row of the board as a string, with 0 for the gap.
func (b Board) Rows() []string {
	var rows []string
	for row := range slices.Chunk(b.Tiles, b.Width) {
		rows = append(rows, JoinTiles(row, " "))
	}
	return rows
}

// GoalText writes the goal as ParseGoal reads it: by its name if it has one, and otherwise as rows.
func (b Board) GoalText() string { return cmp.Or(b.GoalName(), strings.Join(b.AtGoal().Rows(), "/")) }

// ParsePosition reads a position in any of the forms that tiles.go lists. A # starts a comment. A
// line that starts with "goal" gives the goal, and if there are several the last one counts.
// A position that cannot reach its goal is refused.
func ParsePosition(text string) (Board, error) {
	parts := goalLabel.Split(withoutComments(text), -1)
	for i := 1; i < len(parts); i++ {
		// A goal above the position ends with its name, or else at the position's label.
		goal, position, _ := strings.Cut(parts[i], "\n")
		if _, isName := LookUpGoal(goal); !isName {
			sides := append(startLabel.Split(parts[i], 2), "")
			goal, position = sides[0], sides[1]
		}
		parts[0], parts[i] = parts[0]+position, goal
	}
	if words := speaksOfGoal.FindString(parts[0]); words != "" && len(parts) == 1 {
		return Board{}, fmt.Errorf("%.100q may state a goal; add goal= with one of %s, or with its tiles", words, strings.Join(GoalNames, ", "))
	}
	b, err := parseTiles(parts[0], size{})
	if err != nil {
		return Board{}, err
	}
	if len(parts) > 1 {
		goal, err := ParseGoal(parts[len(parts)-1], b.Width, b.Height)
		if err != nil {
			return Board{}, err
		}
		if goal.Size() != b.Size() {
			return Board{}, fmt.Errorf("the goal is %s, but the position is %s", goal.Size(), b.Size())
		}
		b.Goal = goal.Goal
	}
	if !b.Solvable() {
		return Board{}, b.unsolvable()
	}
	return b, nil
}

// CutMoves takes out of a text any lines of moves, which courses print under a position.
func CutMoves(text string) (position, moves string) {
	text = withoutComments(text)
	for _, match := range moveList.FindAllStringSubmatch(text, -1) {
		moves += strings.NewReplacer(" ", "", ",", "").Replace(match[1])
	}
	return moveList.ReplaceAllString(text, ""), moves
}

// withoutComments also makes every line end in a plain \n.
func withoutComments(text string) string {
	return comment.ReplaceAllString(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "")
}

// otherGoalNames holds what the named goals are called elsewhere.
var otherGoalNames = map[string]string{
	"standard": Usual, "gap-last": Usual, "blank-last": Usual, "blank-first": GapFirst, "snail": Spiral,
}

// LookUpGoal returns the entry of GoalNames that a word stands for.
func LookUpGoal(word string) (name string, found bool) {
	name = strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(word, "_", " "))), "-")
	name = cmp.Or(otherGoalNames[name], name)
	return name, slices.Contains(GoalNames, name)
}

// ParseGoal reads a goal's name or its tiles, and returns the solved board. That has the size given,
// unless the tiles make another.
func ParseGoal(text string, width, height int) (Board, error) {
	if name, found := LookUpGoal(text); found {
		return NamedGoal(name, width, height), nil
	}
	if !strings.ContainsAny(text, "0123456789") {
		return Board{}, fmt.Errorf(`%.40q is not a goal; name %s, or give its tiles, as in goal="1 2 3/8 0 4/7 6 5"`,
			strings.TrimSpace(text), strings.Join(GoalNames, ", "))
	}
	b, err := parseTiles(text, size{width, height})
	if err != nil {
		return Board{}, fmt.Errorf("in the goal, %w", err)
	}
	return b.WithGoal(b.Tiles), nil
}

// unsolvable says which goal is out of reach, and which named ones are not.
func (b Board) unsolvable() error {
	goal := "the goal " + strings.Join(b.AtGoal().Rows(), "/")
	name := b.GoalName()
	if name != "" {
		goal = "the " + name + " goal"
	}
	if b.Goal == nil {
		goal += " (1, 2, 3... with the gap last)"
	}
	var inReach []string
	for _, name := range GoalNames {
		other := b.WithGoal(NamedGoal(name, b.Width, b.Height).Tiles)
		if other.Solvable() && other.GoalName() == name {
			inReach = append(inReach, name)
		}
	}
	cause := "this position is unsolvable for " + goal + ": its parity is wrong, and no move changes that; "
	if len(inReach) == 0 {
		return errors.New(cause + "swap any two tiles to make it solvable")
	}
	naming := func(goals string) string {
		return cause + "it can be solved with " + goals + ", or if you swap any two tiles"
	}
	return unsolvableError{naming("goal=" + strings.Join(inReach, " or goal=")), naming("the " + strings.Join(inReach, " or ") + " goal")}
}

// unsolvableError names the goals in reach as options, or on the page as a form does.
type unsolvableError struct{ text, page string }

func (e unsolvableError) Error() string  { return e.text }
func (e unsolvableError) OnPage() string { return e.page }
