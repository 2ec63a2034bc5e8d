// Package crossgame puts Cross Numbers in the shell: its verbs, help, view, save and score table.
package crossgame

import (
	"strings"
	"time"

	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/crossgame/crosspage"
	"crosslide/repl/interp"
	"crosslide/repl/results"
)

const (
	kindName              = "cross"
	title                 = "Cross Numbers"
	group    interp.Group = title
)

// Kind returns the game as the shell takes it.
func Kind() *repl.Kind {
	return &repl.Kind{
		Name: kindName, Title: title, Group: group, Begin: "new",
		Verbs: verbs(), Topics: topics, Tables: []*results.Table{scoreTable()}, Extends: extensions, Daily: daily,
		Ladder: "level", Standing: standing,
		IsMove:   isMove,
		MoveVerb: "set",
		Controls: crossboard.Controls, Page: crosspage.Page(),
		Load: repl.Loader(restore),
	}
}

// daily gets harder from Monday to Sunday.
var daily = map[time.Weekday]string{
	time.Monday: "new 3 easy", time.Tuesday: "new 4 easy", time.Wednesday: "new 3 medium", time.Thursday: "new 4 medium",
	time.Friday: "new 4 hard", time.Saturday: "new 5 hard", time.Sunday: "new 5 expert",
}

var extensions = map[string]repl.Extension{
	"keys": {
		Examples: []string{"new 6; keys"},
		Help: "In Cross Numbers, arrows choose a square, Tab the next empty one, and digits fill it; Enter ends a number where they can have several digits. " +
			"x, Delete or Backspace erases, and p switches the pencil on and off.",
	},
	"hint": {
		Usage: []string{"hint R C"}, Examples: []string{"hint 2 3"}, Complete: completeSquare(isEmpty),
		Help: "In Cross Numbers a hint fills the square that is easiest to work out, and shows the working, with letters for the empty squares. " +
			"If there are wrong entries it corrects the earliest instead. hint R C fills a square of your choice. Each hint lowers the score.",
	},
	"nudge": {Help: "In Cross Numbers it names the line to start with, and the technique to use on it."},
	"why": {
		Usage: []string{"why R C"}, Examples: []string{"why 2 3"}, Complete: completeSquare(isFlagged),
		Help: "In Cross Numbers it gives the latest hint, nudge or flag again, with its letters on the board. why R C explains the flag on that square.",
	},
	"replay": {Help: "In Cross Numbers each step fills a square, and shows its working."},
	"scores": {
		Examples: []string{"scores 3 hard"},
		Help:     "Cross Numbers shows its top 10 by score. A grade, crossword or bank narrows it.",
	},
}

// isMove reports whether a command starts with a row's number, and so is short for set.
func isMove(word string) bool { return word != "" && strings.ContainsRune("0123456789", rune(word[0])) }
