package term

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"

	"crosslide/repl/interp"
	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
)

// keyboard is where a person types.
type keyboard interface {
	ReadLine(context.Context, editor.Request) (string, error)
	Remember(line string)
}

// attend readies the session for a person. Readline is only for a terminal that can take its escapes.
func (t *Terminal) attend() {
	t.output.dress(true)
	if isTerminal(t.Out) && os.Getenv("TERM") != "dumb" {
		if e, err := editor.Open(t.In.(*os.File), t.Out.(*os.File), t.HistoryPath, t.cancelTyped); err == nil {
			t.keyboard = e
			t.editor.Store(e)
			return
		}
	}
	live := t.readAhead(t.In)
	t.keyboard = &plainKeyboard{live, lineReader{Reader: bufio.NewReader(live)}}
}

func (t *Terminal) promptText() string { return cmp.Or(t.shell.Front(), "crosslide") + "> " }

// readLine saves, shows what is waiting, and reads a line, which it remembers. With no prompt it uses the shell's.
func (t *Terminal) readLine(ctx context.Context, request editor.Request) (string, error) {
	fixed := request.Prompt
	prompt := func() string { return t.output.out.Paint(text.Strong, cmp.Or(fixed, t.promptText())) }
	t.idle()
	request.Prompt, request.News = prompt(), t.news.ready
	request.Tell = func() string {
		t.idle()
		return prompt()
	}
	line, err := t.keyboard.ReadLine(ctx, request)
	if err == nil {
		t.keyboard.Remember(line)
	}
	return line, err
}

// readCommands reads a line of commands, with Tab completion.
func (t *Terminal) readCommands(ctx context.Context, suggestion string) (string, error) {
	return t.readLine(ctx, editor.Request{
		Suggestion: suggestion,
		Complete:   func(line string) (int, []string) { return t.shell.Complete(&caller{t, ctx, false}, line) },
	})
}

func (t *Terminal) prompt() {
	t.output.say(func(p *text.Pen) {
		style := text.Strong
		for _, line := range t.shell.Welcome() {
			p.Line(style, line)
			style = text.Normal
		}
		p.Line(text.Normal, "")
	})
	for number := 1; t.session.Err() == nil; number++ {
		line, err := t.readCommands(t.session, "")
		if err == nil {
			t.runTyped(line, place{"stdin", number}, false)
		} else if !interrupted(err) {
			return
		}
	}
}

// runTyped runs the commands of a line. Ctrl-C cancels the one that is running, and those after it.
func (t *Terminal) runTyped(line string, at place, scripted bool) {
	ctx, release := t.interruptible(t.session)
	defer release()
	commands, _ := interp.Split(line)
	for _, command := range commands {
		if ctx.Err() == nil {
			t.exec(ctx, command, at, scripted)
		}
	}
}

// plainKeyboard reads whole lines that the terminal itself has edited.
type plainKeyboard struct {
	live  *liveReader
	lines lineReader
}

func (k *plainKeyboard) ReadLine(ctx context.Context, request editor.Request) (string, error) {
	t := k.live.t
	ctx, release := t.interruptible(ctx)
	defer release()
	k.live.ctx = ctx
	// Standard output may be a log, which has no use for a prompt.
	screen := &t.output.out
	if screen.terminal == nil {
		screen = &t.output.err
	}
	if screen.WriteString(request.Prompt); request.Suggestion != "" {
		screen.WriteString(request.Suggestion + " ")
	}
	screen.Flush()
	line, err := k.lines.next()
	if err == io.EOF || interrupted(err) {
		screen.WriteString("\n")
		screen.Flush()
	}
	return cmp.Or(line, request.Suggestion), err
}

func (k *plainKeyboard) Remember(string) {}
