package view

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"crosslide/repl/term/text"
	"crosslide/saves"
)

// Board is a game as its player sees it. Each game brings a type of its own, which embeds a Summary.
type Board interface {
	Summarize() Summary
	// JSON returns the object that a reply holds under the name of the game's kind.
	JSON() any
	// Draw draws the board for a terminal or a pipe, from its title to its status line. Notes draws the rest.
	Draw(*text.Pen)
	// Key explains the marks that the drawing has now.
	Key() []Mark
}

// Summary is what every board has.
type Summary struct {
	Status
	Kind      string // the name of the kind of game, such as cross
	Title     string // such as "Cross Numbers 3x3, medium"
	RulesText string // the rules that differ from one puzzle to another, if any do
	Rebuild   string // the command that deals this puzzle again, if there is one and the game is not paused
}

// Summarize returns the summary, and so gives the method to every board that embeds one.
func (s Summary) Summarize() Summary { return s }

// Key gives an empty key to a board that has none of its own.
func (Summary) Key() []Mark { return nil }

// SummaryJSON is the fields that the JSON object of every board has.
type SummaryJSON struct {
	Name     string `json:"name"`
	Player   string `json:"player"`
	Rebuild  string `json:"rebuild,omitempty"`
	Hints    int    `json:"hints"`
	Nudges   int    `json:"nudges,omitempty"`
	Seconds  int    `json:"seconds"`
	State    State  `json:"state"`
	Practice bool   `json:"practice"`
	Set      string `json:"set,omitempty"`
	Number   int    `json:"number,omitempty"`
}

// SharedJSON returns the fields for a board's JSON object to embed.
func (s Summary) SharedJSON() SummaryJSON {
	set := cmp.Or(s.Set, &saves.Set{})
	return SummaryJSON{s.Name, s.Player, s.Rebuild, s.Hints, s.Nudges, int(s.Elapsed / time.Second), s.State, s.Practice, Clean(set.Title), set.Number}
}

// DrawTitle draws the line above a board. A blank line parts it from what came before.
func (s Summary) DrawTitle(p *text.Pen) {
	if !p.Compact {
		p.EndLine()
	}
	p.Put(text.Strong, s.Title)
	if remark := s.Remark(); remark != "" {
		p.Put(text.Target, " ("+remark+")")
	}
	p.EndLine()
}

// State is how a game stands.
type State string

// The states. A paused board comes without its squares or tiles.
const (
	Playing  State = "playing"
	Paused   State = "paused"
	Solved   State = "solved"
	Revealed State = "revealed"
	Ended    State = "ended"
	Replayed State = "replay" // the board is a step of the attempt in a file, and is no open game
)

// Over reports whether the game takes no more moves.
func (s State) Over() bool { return s == Solved || s == Revealed || s == Ended || s == Replayed }

// Status is what the shell knows of any game.
type Status struct {
	Name        string // as games lists it
	Player      string
	Serial      int // tells this game from every other that the shell has opened
	State       State
	Elapsed     time.Duration
	Running     bool // the clock is going
	ClockHidden bool // the player has asked not to see the time
	Hints       int
	Nudges      int
	Moves       int // commands that undo can take back
	CanRedo     bool
	Practice    bool
	Set         *saves.Set // its place in a set of homework, if any
}

// Remark says in a few words what is special about the game, if anything.
func (s Status) Remark() string {
	var remarks []string
	if s.Set != nil {
		remarks = append(remarks, PlaceIn(s.Set))
	}
	if s.Practice {
		remarks = append(remarks, "practice")
	}
	if s.State == Replayed {
		remarks = append(remarks, "as "+s.Player+" played it")
	} else if s.State != Playing {
		remarks = append(remarks, string(s.State))
	}
	return strings.Join(remarks, ", ")
}

// PlaceIn writes a game's place in its set: "Week 3, 1 of 8".
func PlaceIn(set *saves.Set) string {
	return fmt.Sprintf("%s, %d of %d", Clean(set.Title), set.Number, set.Of)
}

// Clock writes a time as 00:02:12.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Stopwatch writes a time to a hundredth of a second, as 2:12.34.
func Stopwatch(elapsed time.Duration) string {
	hundredths := int64(elapsed / (10 * time.Millisecond))
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

// HintCount writes a number of hints in which each nudge counts as a third, as 2 or 2 1/3.
func HintCount(cost float64) string {
	thirds := int64(math.Round(3 * cost))
	switch {
	case thirds%3 == 0:
		return fmt.Sprint(thirds / 3)
	case thirds < 3:
		return fmt.Sprintf("%d/3", thirds)
	}
	return fmt.Sprintf("%d %d/3", thirds/3, thirds%3)
}

// Meters returns the start of a board's status line: the time unless it is hidden, the moves, the hints and any nudges.
func (s Status) Meters(timeLabel, movesLabel string, moves int) string {
	line := fmt.Sprintf("%s %d   Hints %d", movesLabel, moves, s.Hints)
	if !s.ClockHidden {
		line = timeLabel + " " + Clock(s.Elapsed) + "   " + line
	}
	if s.Nudges > 0 {
		line += fmt.Sprint("   Nudges ", s.Nudges)
	}
	return line
}
