package view

import (
	"slices"

	"crosslide/repl/term/text"
)

// Mark is an entry of a board's key, such as "[n]" for "yours".
type Mark struct {
	Style         text.Style
	Sample, Means string
}

// Notes draws the lines under a board that seldom change: its rules, its key and its rebuild line. It remembers
// what it has drawn for the game in front, and says only what is new. The zero value has said nothing.
type Notes struct {
	serial         int
	rules, rebuild string
	marks          []Mark
}

// DrawBoard draws a board, and the notes that are new with it.
func (n *Notes) DrawBoard(p *text.Pen, board Board) {
	board.Draw(p)
	s := board.Summarize()
	if s.Serial != n.serial || s.State == Paused {
		*n = Notes{serial: s.Serial}
	}
	if s.State == Paused {
		return
	}
	if s.RulesText != n.rules {
		p.Wrap(text.Normal, s.RulesText)
	}
	n.drawKey(p, board.Key())
	if s.Rebuild != n.rebuild && s.Rebuild != "" {
		p.Line(text.Faint, "This puzzle: "+s.Rebuild)
	}
	n.rules, n.rebuild = s.RulesText, s.Rebuild
}

// drawKey draws the whole key if one of its marks is new.
func (n *Notes) drawKey(p *text.Pen, key []Mark) {
	if !slices.ContainsFunc(key, func(mark Mark) bool { return !slices.Contains(n.marks, mark) }) {
		return
	}
	n.marks = append(n.marks, key...)
	p.Put(text.Faint, "Key:")
	for _, mark := range key {
		p.Space(1)
		p.Put(mark.Style, mark.Sample)
		p.Put(text.Faint, " "+mark.Means)
		p.Space(1)
	}
	p.EndLine()
}
