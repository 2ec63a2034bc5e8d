package term

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// openKeyboard prepares the session for a person. The editor is only used on a terminal that obeys
// escape sequences.
func (t *Terminal) openKeyboard() {
	t.output.chooseColor(true)
	if editor.IsTerminal(t.Out) && !dumbTerminal() {
		withHistory := func(use func(editor.History)) { t.shell.Use(func(w *workspace.Workspace) { use(w) }) }
		if e, err := editor.Open(t.In.(*os.File), t.Out.(*os.File), withHistory, t.interrupt); err == nil {
			t.keyboard = e.ReadLine
			t.editor.Store(e)
			t.output.onScreen = true
			return
		}
	}
	t.keyboard = t.plainKeyboard()
}

func (t *Terminal) promptText() string {
	if front := repl.Look(t.shell, (*workspace.Workspace).Front); front != nil {
		return front.Game.Kind() + "> "
	}
	return "crosslide> "
}

// drawBanner greets a person, and tells how to begin or to go on.
func (t *Terminal) drawBanner(p *text.Pen) {
	p.Line(text.Strong, fmt.Sprintf("crosslide %s, with %s playing", t.shell.Version, t.shell.Player))
	p.EndLine()
	offer := func(command, effect string) { p.Line(text.Normal, fmt.Sprintf("  %-10s %s", command, effect)) }
	for _, kind := range t.shell.Kinds {
		if kind.Ladder != "" {
			offer(kind.Ladder, "play "+kind.Title+" at your level, from first sums to expert")
		}
		offer(kind.Begin, "start "+kind.Title)
	}
	if unfinished := t.shell.Unfinished(); len(unfinished) > 0 {
		offer("load", fmt.Sprintf("go on with %s: %s, %s", unfinished[0].Name, unfinished[0].Title, unfinished[0].Progress))
	}
	for _, verb := range t.shell.Verbs.All() {
		if verb.Welcome != "" {
			offer(verb.Name, verb.Welcome)
		}
	}
	p.EndLine()
}

// readLine reads a line and adds it to the history. If the request has no prompt, the shell's is used.
func (t *Terminal) readLine(ctx context.Context, request editor.Request) (string, error) {
	ownPrompt := request.Prompt
	request.Wake = t.inbox.ready
	request.OnWake = func() string {
		t.beforeWaiting()
		return t.output.out.Paint(text.Strong, cmp.Or(ownPrompt, t.promptText()))
	}
	request.Prompt = request.OnWake()
	line, err := t.keyboard(ctx, request)
	if e := t.editor.Load(); e != nil && err == nil && line != goOn {
		e.Remember(line)
	}
	return line, err
}

// readCommands reads a line of commands, with Tab completion.
func (t *Terminal) readCommands(ctx context.Context, suggestion string) (string, error) {
	line, err := t.readLine(ctx, editor.Request{
		Suggestion: suggestion,
		Complete:   func(line string) (int, []string) { return t.shell.Complete(&caller{t, ctx, workspace.ByHand}, line) },
	})
	if line != suggestion && runtime.GOOS != "windows" {
		line = interp.QuoteDragged(line)
	}
	return line, err
}

// prompt shows the banner, and then runs typed lines until the session ends.
func (t *Terminal) prompt() {
	t.output.say(t.drawBanner)
	for number := 1; t.session.Err() == nil; number++ {
		line, err := t.readCommands(t.session, "")
		if err == nil {
			t.mentionKeys(t.runTyped(line, origin{file: "stdin", line: number}))
		} else if !interrupted(err) && t.mayLeave() {
			return
		}
	}
}

// runTyped runs the commands of a line, and returns the last reply, if any. Ctrl-C cancels the command
// that is running, and those after it. An empty line shows more of a long message.
func (t *Terminal) runTyped(line string, from origin) (last *view.Reply) {
	ctx, release := t.interruptible(t.session)
	defer release()
	commands, _ := interp.Split(line)
	for _, command := range commands {
		if ctx.Err() == nil {
			last = t.exec(ctx, command, from)
		}
	}
	if commands == nil && t.output.hasMore() {
		t.output.drawPage(true, 0)
	}
	t.pageHeld()
	return last
}

// pageHeld draws the replies to a line. They come whole if another line is waiting, as in a paste.
func (t *Terminal) pageHeld() { t.output.pageHeld(!strings.Contains(t.TypedAhead(), "\r")) }

// plainKeyboard reads whole lines that the terminal itself has edited.
func (t *Terminal) plainKeyboard() func(context.Context, editor.Request) (string, error) {
	input := t.readAhead(t.session, t.In)
	lines := lineReader{Reader: bufio.NewReader(input)}
	// Standard output may be a log, which has no use for a prompt.
	screen := &t.output.out
	if screen.terminal == nil {
		screen = &t.output.err
	}
	return func(ctx context.Context, request editor.Request) (string, error) {
		ctx, release := t.interruptible(ctx)
		defer release()
		input.ctx = ctx
		screen.WriteString(request.Prompt)
		if request.Suggestion != "" {
			screen.WriteString(request.Suggestion + " ")
		}
		screen.Flush()
		line, err := lines.next()
		if err == io.EOF || interrupted(err) {
			screen.WriteString("\n")
			screen.Flush()
		}
		return cmp.Or(line, request.Suggestion), err
	}
}
