package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// Config is what a shell is handed.
type Config struct {
	Dir     string     // the data folder
	Disk    saves.Disk // if nil, the system's
	Player  string
	Login   string // the computer's name for whoever is logged in
	Version string
	Now     func() time.Time
	// Stopwatch times the games. If it is nil, Now does.
	Stopwatch func() time.Time
	Random    func() uint64
	Kinds     []*Kind
}

// Verb is a row of the shell's verb table.
type Verb = interp.Verb[*Call]

// The headings of help that belong to no one game. Each Kind has its own, which comes before these.
const (
	EitherGame interp.Group = "Either game"
	Storage    interp.Group = "Saves and scores"
	Classroom  interp.Group = "Page and classroom"
	General    interp.Group = "The shell"
)

// Shell runs commands, one at a time, for any number of front ends. Its exported fields do not change
// once the first command has run.
type Shell struct {
	Config
	Verbs   interp.Table[*Call]
	running atomic.Pointer[context.CancelFunc] // cancels the work that holds the lock

	mutex     sync.Mutex
	workspace *workspace.Workspace
	book      *results.Book
	watchers  []func(Caller, *view.Reply)
	closed    bool
}

// New returns a shell that has the games' verbs, and no game open. It touches no file. It panics if two
// games, verbs or score tables have one name.
func New(config Config) *Shell {
	checkNames(config.Kinds)
	if config.Stopwatch == nil {
		config.Stopwatch = config.Now
	}
	s := &Shell{Config: config}
	var tables []*results.Table
	for _, kind := range s.Kinds {
		s.Verbs.AddGroups(kind.Group)
		s.Verbs.AddTopics(kind.Topics...)
		s.Verbs.Add(kind.Verbs...)
		tables = append(tables, kind.Tables...)
	}
	s.Verbs.AddGroups(EitherGame, Storage, Classroom, General)
	store := saves.NewStore(cmp.Or[saves.Disk](s.Disk, saves.SystemDisk{}), s.Dir)
	s.book = results.NewBook(store.Scores, tables)
	s.workspace = workspace.New(workspace.Config{
		Store: store, Book: s.book, Player: s.Player, Now: s.Now, Stopwatch: s.Stopwatch, Random: s.Random, Load: s.load,
	})
	return s
}

func (s *Shell) load(file *saves.File) (workspace.Game, saves.Game, error) {
	kind := s.KindNamed(file.Kind)
	if kind == nil {
		return nil, saves.Game{}, fmt.Errorf("it is a game of %q, which this crosslide does not know", file.Kind)
	}
	return kind.Load(file)
}

// Add puts verbs that all games share in the table, with each game's Extension. Call it before the first
// command. It panics if a name is taken.
func (s *Shell) Add(verbs ...*Verb) {
	for _, verb := range verbs {
		for _, kind := range s.Kinds {
			extension := kind.Extends[verb.Name]
			verb.Usage = append(verb.Usage, extension.Usage...)
			verb.Help = strings.TrimSpace(verb.Help + "\n" + extension.Help)
			verb.Examples = append(verb.Examples, extension.Examples...)
		}
		own := verb.Complete
		verb.Complete = func(c *Call, word string) (words []string) {
			if own != nil {
				words = own(c, word)
			}
			if kind := s.frontKind(); kind != nil && kind.Extends[verb.Name].Complete != nil {
				words = slices.Concat(words, kind.Extends[verb.Name].Complete(c, word))
			}
			return words
		}
	}
	s.Verbs.Add(verbs...)
}

// KindNamed returns the game of that name, or nil.
func (s *Shell) KindNamed(name string) *Kind {
	for _, kind := range s.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

// frontKind returns nil if no game is in front.
func (s *Shell) frontKind() *Kind {
	if front := s.workspace.Front(); front != nil {
		return s.KindNamed(front.Game.Kind())
	}
	return nil
}

// Watch has watcher told of every reply, in order. It runs inside Exec, so it must not call the
// shell or wait. Call it before the first command.
func (s *Shell) Watch(watcher func(Caller, *view.Reply)) { s.watchers = append(s.watchers, watcher) }

// lock waits for the shell, and returns a context that Interrupt cancels.
func (s *Shell) lock(parent context.Context) (ctx context.Context, unlock func()) {
	s.mutex.Lock()
	ctx, cancel := context.WithCancel(parent)
	s.running.Store(&cancel)
	return ctx, func() {
		cancel()
		s.mutex.Unlock()
	}
}

// Interrupt cancels the work that holds the shell, whichever front end asked for it: a command, or
// a save that is waiting for the data folder's lock.
func (s *Shell) Interrupt() {
	if cancel := s.running.Load(); cancel != nil {
		(*cancel)()
	}
}

// Exec runs one command; interp.Split cuts a line into them. The caller calls Save before it next waits.
func (s *Shell) Exec(ctx context.Context, caller Caller, command string) *view.Reply {
	return s.ExecFor(ctx, caller, command, Target{})
}

// Target is the player and the game for which a button was drawn. A zero field stands for any.
type Target struct {
	Player string
	Serial int // as in view.Status
}

// ErrStale is the error of a command whose Target is no longer in front.
var ErrStale = errors.New("the player or the game has changed since that was shown, so nothing was done")

// ExecFor is Exec for a command that must act on its target or on nothing.
func (s *Shell) ExecFor(ctx context.Context, caller Caller, command string, target Target) *view.Reply {
	ctx, unlock := s.lock(ctx)
	defer unlock()
	c := s.newCall(ctx, caller)
	err := s.admit(c, target)
	if err == nil {
		err = c.Run(command)
	}
	if err != nil {
		c.Reply = &view.Reply{Err: explain(err)}
	} else if c.Session != nil {
		c.conclude()
	}
	s.workspace.SaveBatch(ctx)
	c.Command = view.Clean(command[:min(len(command), interp.MaxLine)])
	c.CleanTables()
	for _, watcher := range s.watchers {
		watcher(caller, c.Reply)
	}
	return c.Reply
}

// admit refuses a command that must not run, and otherwise readies the games that it is meant for.
func (s *Shell) admit(c *Call, target Target) error {
	front := s.workspace.Front()
	switch {
	case s.closed:
		return errors.New("the shell has ended")
	case target.Player != "" && !s.workspace.IsPlayer(target.Player),
		target.Serial != 0 && (front == nil || front.Serial() != target.Serial):
		return ErrStale
	case c.Effect.Origin == workspace.ByDemo:
		s.workspace.BeginDemoStep()
	}
	return c.Context.Err()
}

// Run runs a command's handler. A verb that stands for another command calls it again.
func (c *Call) Run(command string) error {
	s := c.Shell
	words, err := interp.Words(command)
	if err != nil || len(words) == 0 {
		return err
	}
	verb, args, err := s.Verbs.Resolve(words, s.moveVerb)
	if verb == nil && s.workspace.Front() == nil && s.isMove(words[0]) {
		return s.errNoGame()
	}
	if err != nil {
		return err
	}
	c.Args = args
	return verb.ExplainUsage(verb.Run(c))
}

// isMove reports whether a word starts a bare move in any game.
func (s *Shell) isMove(word string) bool {
	return slices.ContainsFunc(s.Kinds, func(kind *Kind) bool { return kind.isMove(word) })
}

// moveVerb is the shell's interp.Shorthand: a bare move goes to the game in front.
func (s *Shell) moveVerb(word string) string {
	if kind := s.frontKind(); kind != nil && kind.isMove(word) {
		return kind.MoveVerb
	}
	return ""
}

// ErrCancelled is the error of a reply whose command was interrupted.
var ErrCancelled = errors.New("cancelled")

// explain makes an error fit to show: short, and free of control characters.
func explain(err error) error {
	const most = 600
	if errors.Is(err, context.Canceled) {
		return ErrCancelled
	}
	if err == ErrStale {
		return err
	}
	return view.EditError(err, func(whole string) string {
		text := []rune(view.Clean(whole))
		if len(text) > most {
			text = slices.Concat(text[:most/3], []rune(" ... "), text[len(text)-most/3:])
		}
		return string(text)
	})
}
func (s *Shell) errNoGame() error {
	var ways []string
	for _, kind := range s.Kinds {
		ways = append(ways, kind.Begin+" starts "+kind.Title)
	}
	return view.WithTip(errors.New("no game is open"), "%s, and load reopens your last game", strings.Join(ways, ", "))
}
