package repl

import (
	"context"
	"errors"
	"io"
	"strings"

	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// Caller is what a command needs from its front end while it runs.
type Caller interface {
	// Scripted reports whether the command comes from a script and not from a person.
	Scripted() bool
	// Progress reports on long work. fraction is 0 to 1, or negative if unknown.
	Progress(note string, fraction float64)
	// Ask shows a note, if any, and reads a line. It gives io.EOF when the player has no more, and
	// ErrCannotAsk where nobody is typing.
	Ask(note, prompt string) (string, error)
	// Path returns the path of a file that the player named, or refuses it.
	Path(name string) (string, error)
	// Open opens a file that the player named or sent, or refuses it.
	Open(name string) (io.ReadCloser, error)
}

// ErrCannotAsk is Caller.Ask's answer where nobody is typing.
var ErrCannotAsk = errors.New("nobody is there to ask")

// Call is one command being run. Handlers never print: they fill in the Reply.
type Call struct {
	Context context.Context
	Caller  Caller
	Shell   *Shell
	Args    []string
	Reply   *view.Reply

	highlight any             // see Highlight
	game      *workspace.Game // the game that the command is about, if any
	effect    workspace.Effect
	gameName  string                       // the name for a game that the command starts, if it is not to be made up
	drawBoard func(view.Status) view.Board // if set, it takes the place of the game's Show
	hideBoard bool
}

func (s *Shell) newCall(ctx context.Context, caller Caller) *Call {
	c := &Call{Context: ctx, Caller: caller, Shell: s, Reply: &view.Reply{}}
	switch {
	case !caller.Scripted():
		c.effect.Origin = workspace.ByHand
	case s.demoLevel > 0 && s.nesting == s.demoLevel:
		c.effect.Origin = workspace.ByDemo
	default:
		c.effect.Origin = workspace.ByScript
	}
	return c
}

// Unlocked runs work with the shell free for other commands, as a verb must in order to wait or to
// run a script. Games may change meanwhile.
func (c *Call) Unlocked(work func()) {
	s := c.Shell
	running := s.running.Load()
	s.nesting++
	s.mutex.Unlock()
	defer func() {
		s.mutex.Lock()
		s.nesting--
		s.running.Store(running)
	}()
	work()
}

// Demo is Unlocked for the steps of a built-in demo, which are the scripted commands that work runs.
// The player's games stand aside meanwhile; see workspace.BeginDemo.
func (c *Call) Demo(work func()) {
	s := c.Shell
	outer := s.demoLevel
	if outer == 0 {
		s.workspace.BeginDemo()
		defer s.workspace.EndDemo()
	}
	s.demoLevel = s.nesting + 1
	c.Unlocked(work)
	s.demoLevel = outer
}

// Ask reads a line from the player.
func (c *Call) Ask(note, prompt string) (line string, err error) {
	c.Unlocked(func() { line, err = c.Caller.Ask(note, prompt) })
	return line, err
}

// TypedAhead returns the rest of a paste: what waits to be read, where the front end has a keyboard.
func (c *Call) TypedAhead() string {
	typist, ok := c.Caller.(interface{ TypedAhead() string })
	if !ok {
		return ""
	}
	return typist.TypedAhead()
}

// IsVerb reports whether a word is in the verb table.
func (c *Call) IsVerb(word string) bool { return c.Shell.verbs.Lookup(word) != nil }

// FreshSeed returns a seed for a puzzle that was asked for without one.
func (c *Call) FreshSeed() string { return c.Shell.workspace.RandomWord(6) }

// Setting returns what the player has chosen for a setting, or "".
func (c *Call) Setting(name string) string { return c.Shell.workspace.Setting(name) }

// SetSetting changes a setting, which is kept for each player.
func (c *Call) SetSetting(name, value string) { c.Shell.workspace.SetSetting(name, value) }

// saveFirst comes before work that may take long or need much memory. A script saves only now and
// then, and its moves must not be lost if that work brings the program down.
func (c *Call) saveFirst() { c.Shell.workspace.SaveGames(c.Context) }

// name reads the arguments as one name, so that it needs no quotes.
func (c *Call) name() string { return strings.TrimSpace(strings.Join(c.Args, " ")) }
