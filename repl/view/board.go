package view

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"crosslide/repl/term/text"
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
}

// SharedJSON returns the fields for a board's JSON object to embed.
func (s Summary) SharedJSON() SummaryJSON {
	return SummaryJSON{s.Name, s.Player, s.Rebuild, s.Hints, s.Nudges, int(s.Elapsed / time.Second), s.State, s.Practice}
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
)

// Over reports whether the game takes no more moves.
func (s State) Over() bool { return s == Solved || s == Revealed || s == Ended }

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
}

// Remark says in a few words what is special about the game's state, if anything.
func (s Status) Remark() string {
	switch {
	case s.Practice && s.State == Playing:
		return "practice"
	case s.Practice:
		return "practice, " + string(s.State)
	case s.State == Playing:
		return ""
	}
	return string(s.State)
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

// ClockText returns a label and the time for a board's status line, or nothing if the clock is hidden.
func (s Status) ClockText(label string) string {
	if s.ClockHidden {
		return ""
	}
	return label + " " + Clock(s.Elapsed) + "   "
}

// HelpText returns the hints for a board's status line, and the nudges if there have been any.
func (s Status) HelpText() string {
	hints := "Hints " + strconv.Itoa(s.Hints)
	if s.Nudges == 0 {
		return hints
	}
	return hints + "   Nudges " + strconv.Itoa(s.Nudges)
}
