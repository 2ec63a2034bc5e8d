package repl

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// Caller is what a command needs from its front end while it runs.
type Caller interface {
	// Origin says whether a person gave the command, or a script.
	Origin() workspace.Origin
	// Progress reports on long work. fraction is 0 to 1, or negative if unknown.
	Progress(note string, fraction float64)
	// Ask shows a note, if any, and reads a line. It gives io.EOF when the player has no more, and
	// ErrCannotAsk where nobody is typing.
	Ask(note, prompt string) (string, error)
	// TypedAhead returns the rest of a paste: what waits to be read, where the front end has a keyboard.
	TypedAhead() string
	// Path returns the path of a file that the player named, or refuses it.
	Path(name string) (string, error)
	// Open opens a file that the player named or sent, or refuses it.
	Open(name string) (io.ReadCloser, error)
}

// YesOrNo is the prompt of Caller.Ask for a question that takes one of those words.
const YesOrNo = "yes or no> "

// ErrCannotAsk is Caller.Ask's answer where nobody is typing.
var ErrCannotAsk = errors.New("nobody is there to ask")

// Call is one command being run. Handlers never print: they fill in the Reply.
type Call struct {
	*view.Reply
	Context context.Context
	Caller  Caller
	Args    []string

	Shell     *Shell
	Workspace *workspace.Workspace
	Book      *results.Book

	// Session is the game that the command is about, if any. Once the handler has succeeded, the shell
	// brings it to the front, carries out the Effect on it and, but for HideBoard, shows its board.
	Session   *workspace.Session
	Effect    workspace.Effect
	HideBoard bool
	GameName  string // the name for a game that the command starts, if it is not to be made up

	highlight any
}

func (s *Shell) newCall(ctx context.Context, caller Caller) *Call {
	return &Call{
		Reply: &view.Reply{}, Context: ctx, Caller: caller, Shell: s, Workspace: s.workspace, Book: s.book,
		Effect: workspace.Effect{Origin: caller.Origin()},
	}
}

// Scripted reports whether the command comes from a script and not from a person.
func (c *Call) Scripted() bool { return c.Effect.Origin != workspace.ByHand }

// Unlocked runs work with the shell free for other commands, as a verb must in order to wait or to
// run a script. Games may change meanwhile.
func (c *Call) Unlocked(work func()) {
	s := c.Shell
	running := s.running.Load()
	s.mutex.Unlock()
	defer func() {
		s.mutex.Lock()
		s.running.Store(running)
	}()
	work()
}

// Ask reads a line from the player.
func (c *Call) Ask(note, prompt string) (line string, err error) {
	c.Unlocked(func() { line, err = c.Caller.Ask(note, prompt) })
	return line, err
}

// Pasted reports whether more input waits to be read, as after a paste, and whether its next line is a command.
func (c *Call) Pasted() (waiting, isCommand bool) {
	line, _, _ := strings.Cut(strings.TrimSpace(c.Caller.TypedAhead()), "\r")
	commands, _ := interp.Split(line)
	if len(commands) == 0 {
		return false, false
	}
	first := strings.Fields(commands[0])[0]
	return true, c.Shell.Verbs.Lookup(first) != nil || c.Shell.isMove(first)
}

// OnEveryCore does count pieces of work, numbered from 0, and reports its progress. It stops at the first error.
func (c *Call) OnEveryCore(note string, count int, work func(ctx context.Context, i int) error) error {
	workers, ctx := errgroup.WithContext(c.Context)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	var reporting sync.Mutex
	done := 0
	for i := range count {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			err := work(ctx, i)
			reporting.Lock()
			defer reporting.Unlock()
			done++
			c.Caller.Progress(note, float64(done)/float64(count))
			return err
		})
	}
	return workers.Wait()
}

// Highlight returns what this command wants pointed out on its board. T is the game's own type for that:
// a handler fills it in, and Game.Show reads it. It starts as a zero value and lasts for one reply.
func Highlight[T any](c *Call) *T {
	highlight, ok := c.highlight.(*T)
	if !ok {
		highlight = new(T)
		c.highlight = highlight
	}
	return highlight
}

// Choices returns a Verb.Complete that offers fixed words for the first argument.
func Choices(words ...string) func(*Call, string) []string {
	return func(c *Call, _ string) []string {
		if len(c.Args) > 0 {
			return nil
		}
		return words
	}
}
