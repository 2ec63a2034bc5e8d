package term

import (
	"context"
	"errors"
	"slices"
	"time"

	"crosslide/repl"
	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

func (t *Terminal) keysVerb() *repl.Verb {
	return &repl.Verb{
		Name: "keys", Group: repl.EitherGame, Basic: true, Usage: []string{"keys"}, Near: []string{"arrows", "keyboard"},
		Summary: "Play the game in front with single keys",
		Welcome: "play a puzzle with the arrow keys",
		Help: `The board is redrawn in place, and the line under it lists the keys. In a script, keys is an error. These work in every game:
  u, r     undo, redo
  ?, !     hint, nudge
  y        why: all the working, or the trick of a sliding stage
  m        more of a long message
  Space    pause, or carry on
  n        a new puzzle like this one, or the next of your homework
  q, Esc   back to the prompt, as after a win`,
		Examples: []string{"keys"},
		Run:      t.requestKeys,
	}
}

// requestKeys is the verb. Terminal.exec starts the keys once the command is over and the shell is free.
func (t *Terminal) requestKeys(c *repl.Call) error {
	_, ours := c.Caller.(*caller)
	if !ours || !t.canUseFullScreen(c.Scripted()) {
		return errors.New("keys needs a person at a terminal that can redraw; it does not work in a script, with --json or on the page")
	}
	if err := c.TakeFront(); err != nil {
		return err
	}
	t.keysRequested = true
	return nil
}

func (t *Terminal) canUseFullScreen(scripted bool) bool {
	return !scripted && !t.JSON && t.editor.Load() != nil
}

func (t *Terminal) hasKeys(board view.Board) bool {
	return board != nil && t.shell.KindNamed(board.Summarize().Kind).Controls != nil
}

// mentionKeys tells of keys once, under the first game that could be played with them and leaves room to say so.
func (t *Terminal) mentionKeys(last *view.Reply) {
	if t.mentionedKeys || last == nil || !t.output.hasRoom(1) || !t.canUseFullScreen(false) {
		return
	}
	if t.hasKeys(last.Board) && last.Board.Summarize().State == view.Playing {
		t.mentionedKeys = true
		t.note("Type keys to play with the arrow keys.")
	}
}

// sharedKeys are the keys that stand for one command in every game.
var sharedKeys = map[view.Key]string{"u": "undo", "r": "redo", "?": "hint", "!": "nudge", "y": "why", " ": "pause", "n": "again"}

var sharedLegend = []view.KeyHelp{
	{Key: "u", Does: "undo"}, {Key: "r", Does: "redo"}, {Key: "?", Does: "hint"}, {Key: "!", Does: "nudge"},
	{Key: "y", Does: "why"}, {Key: "Space", Does: "pause"}, {Key: "q", Does: "back"},
}

// keyPlay is one spell of playing with single keys.
type keyPlay struct {
	terminal *Terminal
	ctx      context.Context
	frame    frame
	tick     *time.Timer // fires when the clock on the screen is out of date

	status   view.Status
	controls view.Controls

	reply      *view.Reply // the last, whose message is on the screen
	warnings   []string    // from the last save
	changed    bool        // there have been commands since the last save
	askedAgain bool        // the last key was an n that wants confirming
	done       bool
}

// playWithKeys runs until the player leaves or wins. It returns the reply to leave on the screen.
func (t *Terminal) playWithKeys(ctx context.Context, first *view.Reply) *view.Reply {
	if !t.hasKeys(first.Board) {
		return &view.Reply{Err: errors.New("this game has no single keys; type its commands")}
	}
	t.mentionedKeys = true
	t.output.drawHeld()
	t.output.flush()
	screen := t.editor.Load()
	screen.SetFullScreen(true)
	defer screen.SetFullScreen(false)
	k := &keyPlay{terminal: t, ctx: ctx, frame: frame{output: t.output}, tick: time.NewTimer(time.Second)}
	k.show(first)
	if !k.status.State.Over() {
		k.say(k.controls.Introduction())
	}
	for !k.done {
		// Keys that are held down can come faster than the disk and the screen take them, so those wait for a lull.
		if screen.TypedAhead() == "" {
			k.saveAndDraw()
		}
		key, err := screen.ReadKey(ctx, t.inbox.ready, k.tick.C)
		if err != nil {
			key = "q"
		}
		k.showInbox()
		if !k.done {
			k.press(key)
		}
	}
	if k.reply.Tone == view.Victory || k.reply.Replay != nil {
		return k.reply
	}
	return t.look()
}

func (k *keyPlay) saveAndDraw() {
	if k.changed {
		k.warnings = k.terminal.shell.Save()
		k.changed = false
	}
	legend := slices.Concat(k.controls.Legend(), sharedLegend)
	if k.reply.Replay != nil {
		legend = replayLegend
		if k.status.State != view.Replayed {
			legend = slices.Insert(slices.Clone(legend), len(legend)-1, view.KeyHelp{Key: "n", Does: "another"})
		}
	}
	k.frame.draw(func(p *text.Pen) { k.controls.Draw(p, k.status) }, k.message(), legend)
}

func (k *keyPlay) press(key view.Key) {
	switch key {
	case editor.KeyRedraw:
		k.frame.forget()
		fallthrough
	case "":
		k.updateClock()
		return
	}
	confirmed := k.askedAgain
	k.askedAgain = false
	if k.status.State == view.Playing {
		if command, used := k.controls.Press(key); used {
			k.run(command)
			return
		}
	}
	replay := k.reply.Replay
	if replay != nil && k.pressInReplay(key, replay) {
		return
	}
	command, shared := sharedKeys[key]
	if key == "n" && k.status.Set != nil {
		command = "next"
	}
	switch {
	case key == moreKey:
		k.frame.showMore()
	case key == "q" || key == view.KeyEscape:
		k.run(k.controls.Finish())
		k.done = true
	case k.status.State == view.Paused && key != "n":
		// No key acts on a board that cannot be seen.
		k.run("resume")
	case command == "again" && k.status.Moves > 0 && !k.status.State.Over() && !confirmed:
		k.askedAgain = true
		k.say("Press n again for a new puzzle. This one stays in your games.")
	case replay != nil && key != "n", k.status.State == view.Replayed: // An attempt is no game of the player's, so n has none to follow.
	case shared:
		// A number that is refused must be seen, so the key then does no more.
		number := k.controls.Finish()
		if k.run(number); number == "" || k.reply.Err == nil {
			k.run(command)
		}
	case k.status.State.Over() && key == view.KeyEnter:
		k.run("replay")
	}
}

// run runs a command, if there is one and play goes on.
func (k *keyPlay) run(command string) {
	if command == "" || k.done {
		return
	}
	t := k.terminal
	reply := t.run(k.ctx, command, workspace.ByHand)
	if t.output.progressShown {
		k.frame.forget()
	}
	t.output.endProgress()
	k.show(reply)
}

// showInbox keeps the screen in step with the page.
func (k *keyPlay) showInbox() {
	for _, reply := range k.terminal.inbox.take() {
		if reply.Quit {
			k.terminal.end()
			k.done = true
		} else if !k.done {
			k.show(reply)
		}
	}
}

// show takes in a reply. It ends play after a win, or if no game that has keys is left in front.
func (k *keyPlay) show(reply *view.Reply) {
	k.changed = true
	k.reply = reply
	k.frame.rewind()
	board := reply.Board
	if board == nil {
		board = k.terminal.look().Board
	}
	k.done = !k.terminal.hasKeys(board) || reply.Tone == view.Victory
	if k.done {
		return
	}
	status := board.Summarize().Status
	if k.controls == nil || status.Serial != k.status.Serial {
		k.controls = k.terminal.shell.KindNamed(board.Summarize().Kind).Controls(board)
	}
	k.controls.Update(board)
	k.setStatus(status)
}

// updateClock takes only the status from the shell, so what the last command pointed out stays lit.
func (k *keyPlay) updateClock() {
	status := k.status
	if board := k.terminal.look().Board; board != nil {
		now := board.Summarize()
		if now.Serial == status.Serial && now.State == view.Playing && status.State == view.Playing {
			status = now.Status
		}
	}
	k.setStatus(status)
}

func (k *keyPlay) setStatus(status view.Status) {
	k.status = status
	wait := time.Second
	if status.Running {
		wait -= status.Elapsed % time.Second
	}
	k.tick.Reset(wait)
}

func (k *keyPlay) say(message string) {
	k.reply = &view.Reply{Message: view.Message{{Text: message}}}
	k.frame.rewind()
}

func (k *keyPlay) message() (passages []text.Passage) {
	add := func(style text.Style, sentence string) {
		passages = append(passages, text.Passage{Style: style, Text: view.Capital(sentence) + "."})
	}
	for _, warning := range k.warnings {
		add(text.Bad, warning)
	}
	if k.reply.Err != nil {
		add(text.Bad, k.reply.Err.Error())
	}
	// A tip names commands, which cannot be typed here.
	message := slices.DeleteFunc(slices.Clone(k.reply.Message), func(paragraph view.Paragraph) bool { return paragraph.Tip })
	passages = append(passages, message.Passages(k.reply.Tone)...)
	if k.status.State == view.Paused {
		add(text.Normal, "any key carries on")
	} else if k.status.State.Over() && k.reply.Replay == nil {
		add(text.Normal, "Enter steps through the answer, and n gives another puzzle")
	}
	return passages
}
