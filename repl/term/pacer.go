package term

import (
	"context"
	"fmt"
	"strings"

	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// pacer holds each command of a demo at the prompt until the teacher presses Enter, and lets the teacher go back.
//
// Going back over a move undoes it, and Enter then runs the command again. Other commands, such as a win
// or a new game, cannot be undone. For those the earlier board is shown, and Enter shows the same reply again.
type pacer struct {
	terminal  *Terminal
	steps     []*step
	narration []string // since the last step
}

// step is one command of a demo.
type step struct {
	narration []string // the comments before it
	command   string
	from      origin
	before    view.Board  // the last board shown before it, if any
	reply     *view.Reply // nil until it has run, and again once it is undone
}

// add takes the demo's next command, and returns once the teacher has got past it.
func (p *pacer) add(ctx context.Context, command string, from origin) error {
	t := p.terminal
	if !t.explainedDemo {
		t.note("Enter runs the next command. Type back for the one before, stop to leave, or any command in between.")
		t.explainedDemo = true
	}
	p.steps = append(p.steps, &step{narration: p.narration, command: command, from: from, before: p.lastBoard()})
	p.narration = nil
	at := len(p.steps) - 1
	for narrated := at; (at < len(p.steps) || p.reading()) && t.session.Err() == nil; {
		shown := goOn
		if !p.reading() {
			shown = view.Clean(p.steps[at].command)
		}
		line, err := t.readCommands(ctx, shown)
		word := strings.ToLower(strings.TrimSpace(line))
		switch {
		case err != nil || word == "stop":
			return errLeft
		case word == "back" && at == 0:
			t.note("This is the first command.")
		case word == "back":
			at--
			p.takeBack(ctx, p.steps[at])
			narrated = -1
		case line == goOn && !t.output.hasMore():
			t.output.paging = paging{}
		case line == shown && line != goOn:
			p.run(p.steps[at])
			at++
		default:
			t.runTyped(line, origin{file: from.file, line: from.line})
		}
		if at != narrated && !p.reading() {
			narrated = at
			p.narrate(at)
		}
	}
	return nil
}

// goOn stands at the prompt in place of the next command while a long message is being read.
const goOn = "# Enter goes on"

// reading reports whether the next narration must wait, because a long message has more to show or would scroll away.
func (p *pacer) reading() bool {
	const narration = 5 // rows, as a rule
	o := p.terminal.output
	return o.hasMore() || o.paging.long && !o.hasRoom(narration)
}

func (p *pacer) lastBoard() view.Board {
	if len(p.steps) == 0 {
		return p.terminal.look().Board
	}
	last := p.steps[len(p.steps)-1]
	if last.reply != nil && last.reply.Board != nil {
		return last.reply.Board
	}
	return last.before
}

// narrate shows the comments before a step again. Those before the next new step are still to be read.
func (p *pacer) narrate(at int) {
	if at < len(p.steps) {
		p.terminal.narrating = false
		for _, comment := range p.steps[at].narration {
			p.terminal.narrate(comment)
		}
	}
}

func (p *pacer) run(s *step) {
	if s.reply == nil || s.reply.Err != nil {
		s.reply = p.terminal.runTyped(s.command, s.from)
	} else {
		p.terminal.output.reply(s.reply, s.from)
		p.terminal.pageHeld()
	}
}

// takeBack shows the board as it was before a step, and undoes the moves made since if it can.
func (p *pacer) takeBack(ctx context.Context, s *step) {
	t := p.terminal
	board := t.look().Board
	if s.before == nil || board == nil {
		return
	}
	then := s.before.Summarize()
	now := board.Summarize()
	sameGame := now.Serial == then.Serial && now.State.Over() == then.State.Over()
	if sameGame && now.Moves > then.Moves {
		undone := t.run(ctx, fmt.Sprint("undo ", now.Moves-then.Moves), s.from.by)
		if undone.Err == nil {
			s.reply = nil
			t.output.say(undone.Board.Draw)
			return
		}
	}
	t.output.say(s.before.Draw)
	if !sameGame || now.Moves != then.Moves {
		t.note("That is how it looked. The game itself cannot go back this far.")
	}
}

// note draws a remark about using the terminal.
func (t *Terminal) note(remark string) {
	t.output.say(func(p *text.Pen) { p.Paragraph(text.Faint, remark) })
}
