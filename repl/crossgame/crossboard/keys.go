package crossboard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// controls implements view.Controls. The letters a to f have no other job, since they are hexadecimal digits.
type controls struct {
	board   *Board
	cursor  Cursor
	squares []Square // of the last board that was not paused
	ownMove bool     // the next board answers a command of these controls
}

// Controls returns the keys for a board. The cursor starts on the first empty square.
func Controls(board view.Board) view.Controls {
	c := new(controls)
	c.Update(board)
	return c
}

// Update moves the cursor to the square that a hint, an undo or the page has changed.
func (c *controls) Update(board view.Board) {
	c.board = board.(*Board)
	before, now, ownMove := c.squares, c.board.Squares, c.ownMove
	c.ownMove = false
	if now == nil {
		return
	}
	c.squares = now
	if before == nil {
		c.cursor.Square = slices.IndexFunc(now, func(s Square) bool { return s.Fill != Absent })
		if now[c.cursor.Square].Filled() {
			c.toNextEmpty(1)
		}
	} else if changed := changedSquare(before, now); changed >= 0 && !ownMove && c.cursor.Typed == "" {
		c.cursor.Square = changed
	}
}

// changedSquare returns the square that a command was about, or -1. Marks count last, since a number rubs out those of other squares.
func changedSquare(before, now []Square) int {
	for _, changed := range []func(i int) bool{
		func(i int) bool { return now[i].Lit },
		func(i int) bool { return now[i].Fill != before[i].Fill || now[i].Value != before[i].Value },
		func(i int) bool { return !slices.Equal(now[i].Marks, before[i].Marks) },
	} {
		for i := range now {
			if changed(i) {
				return i
			}
		}
	}
	return -1
}

// cursorKeys gives what each key does to the cursor, once any half-typed number has gone in.
var cursorKeys = map[view.Key]func(*controls){
	view.KeyUp:      func(c *controls) { c.step(-1, 0) },
	view.KeyDown:    func(c *controls) { c.step(1, 0) },
	view.KeyLeft:    func(c *controls) { c.step(0, -1) },
	view.KeyRight:   func(c *controls) { c.step(0, 1) },
	view.KeyTab:     func(c *controls) { c.toNextEmpty(1) },
	view.KeyBackTab: func(c *controls) { c.toNextEmpty(-1) },
	view.KeyHome:    func(c *controls) { c.toEndOfRow(-1) },
	view.KeyEnd:     func(c *controls) { c.toEndOfRow(1) },
	view.KeyEnter:   func(*controls) {},
	"p":             func(c *controls) { c.cursor.Pencil = !c.cursor.Pencil },
}

func (c *controls) Press(key view.Key) (command string, used bool) {
	typed := c.cursor.Typed
	switch {
	case c.isDigit(key) || key == "-":
		return c.typeDigit(strings.ToUpper(string(key))), true
	case key == view.KeyEscape && typed != "":
		c.cursor.Typed = ""
		return "", true
	case key == view.KeyBackspace && typed != "":
		c.cursor.Typed = typed[:len(typed)-1]
		return "", true
	case key == view.KeyBackspace || key == view.KeyDelete || key == "x":
		return c.command("clear"), true
	case key == "y" && typed == "" && c.board.Squares[c.cursor.Square].Flagged:
		return c.command("why"), true
	}
	move, moves := cursorKeys[key.Arrow()]
	if !moves {
		return "", false
	}
	command = c.Finish()
	move(c)
	return command, true
}

// isDigit also accepts the decimal digits that a small base lacks, so that the shell can explain the mistake.
func (c *controls) isDigit(key view.Key) bool {
	_, err := strconv.ParseUint(string(key), max(10, c.board.Rules.Base()), 8)
	return err == nil && len(key) == 1
}

// typeDigit enters the number at once only if the puzzle's numbers have one digit.
func (c *controls) typeDigit(digit string) (command string) {
	if digit == "-" {
		rest, wasNegative := strings.CutPrefix(c.cursor.Typed, "-")
		if wasNegative {
			c.cursor.Typed = rest
		} else if c.board.Range.Low < 0 {
			c.cursor.Typed = "-" + rest
		}
		return ""
	}
	c.cursor.Typed += digit
	if !c.board.OneDigit() {
		return ""
	}
	return c.Finish()
}

func (c *controls) Finish() string {
	number := c.cursor.Typed
	c.cursor.Typed = ""
	switch {
	case number == "" || number == "-":
		return ""
	case c.cursor.Pencil:
		return c.command("mark") + " " + number
	}
	return c.command("set") + " " + number
}

// command starts a command to the chosen square.
func (c *controls) command(verb string) string {
	c.cursor.Typed = ""
	c.ownMove = true
	row, column := c.board.Place(c.cursor.Square)
	return fmt.Sprintf("%s %d %d", verb, row, column)
}

// step moves to the next square in a direction. If a crossword has none straight ahead, it takes the
// nearest that lies that way.
func (c *controls) step(down, across int) {
	fromRow, fromColumn := c.board.Place(c.cursor.Square)
	least := 0
	for i, square := range c.squares {
		row, column := c.board.Place(i)
		ahead := (row-fromRow)*down + (column-fromColumn)*across
		aside := (row-fromRow)*across + (column-fromColumn)*down
		distance := ahead
		if aside != 0 {
			distance = len(c.squares) + ahead*ahead + aside*aside
		}
		if square.Fill != Absent && ahead > 0 && (least == 0 || distance < least) {
			least = distance
			c.cursor.Square = i
		}
	}
}

// toNextEmpty moves forwards (1) or backwards (-1) in reading order, going round at the end.
func (c *controls) toNextEmpty(direction int) {
	count := len(c.squares)
	for distance := 1; distance < count; distance++ {
		i := (c.cursor.Square + direction*distance + count) % count
		if c.squares[i].Fill == Blank {
			c.cursor.Square = i
			return
		}
	}
}

// toEndOfRow moves to the last square (1) or the first (-1) of the cursor's row.
func (c *controls) toEndOfRow(direction int) {
	first := c.cursor.Square - c.cursor.Square%c.board.Width
	for i := c.cursor.Square; i >= first && i < first+c.board.Width; i += direction {
		if c.squares[i].Fill != Absent {
			c.cursor.Square = i
		}
	}
}

func (c *controls) Draw(p *text.Pen, status view.Status) {
	shown := *c.board
	shown.Status = status
	shown.Cursor = &c.cursor
	shown.Draw(p)
}

func (c *controls) Introduction() string {
	introduction := "Arrows choose a square and digits fill it. Tab goes to the next empty one."
	if !c.board.OneDigit() {
		introduction += " Enter or an arrow ends a number."
	}
	return introduction
}

func (c *controls) Legend() []view.KeyHelp {
	if c.cursor.Typed != "" {
		return []view.KeyHelp{{Key: "Enter", Does: "puts it in"}}
	}
	pencil := view.KeyHelp{Key: "p", Does: "pencil"}
	if c.cursor.Pencil {
		pencil.Does = "pen"
	}
	return []view.KeyHelp{{Key: "x", Does: "erase"}, pencil}
}
