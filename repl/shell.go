package repl

import (
	"cmp"
	"context"
	"errors"
	"slices"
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
	Version string
	Now     func() time.Time
	Random  func() uint64
	Kinds   []*Kind
}

// Shell runs commands, one at a time, for any number of front ends.
type Shell struct {
	config  Config
	verbs   *interp.Table[*Call]
	running atomic.Pointer[context.CancelFunc] // cancels the work that holds the lock

	mutex     sync.Mutex
	workspace *workspace.Workspace
	book      *results.Book
	watchers  []func(Caller, *view.Reply)
	nesting   int // how many commands are waiting inside Call.Unlocked
	demoLevel int // the nesting at which the steps of a built-in demo run, or 0
	replayed  replayPlace
	closed    bool
}

// New returns a shell with no game open. It touches no file. It panics if two games, verbs or score
// tables have one name.
func New(config Config) *Shell {
	checkNames(config.Kinds)
	config.Disk = cmp.Or[saves.Disk](config.Disk, saves.SystemDisk{})
	s := &Shell{config: config, verbs: new(interp.Table[*Call])}
	var tables []*results.Table
	var kinds []*workspace.Kind
	for _, kind := range config.Kinds {
		s.verbs.AddGroups(kind.Group)
		s.verbs.AddTopics(kind.Topics...)
		s.Add(kind.Verbs...)
		tables = append(tables, kind.Tables...)
		kinds = append(kinds, kind.forWorkspace())
	}
	store := saves.NewStore(config.Disk, config.Dir)
	s.book = results.NewBook(store.Scores, tables)
	s.workspace = workspace.New(workspace.Config{
		Store: store, Book: s.book, Kinds: kinds, Player: config.Player, Now: config.Now, Random: config.Random,
	})
	s.verbs.AddGroups(EitherGame, Storage, Classroom, General)
	s.Add(s.playVerbs()...)
	s.Add(againVerb())
	if len(s.dailyKinds()) > 0 {
		s.Add(s.dailyVerb())
	}
	s.Add(saveVerb(), loadVerb(), gamesVerb(), deleteVerb(), playerVerb(), s.scoresVerb(), statsVerb(), collectVerb())
	s.Add(generalVerbs()...)
	return s
}

// Add puts a front end's verbs in the table. Call it before the first command. It panics if a name
// is taken.
func (s *Shell) Add(verbs ...*Verb) { s.verbs.Add(verbs...) }

// Kinds lists the games that the shell can play. The caller must not change them.
func (s *Shell) Kinds() []*Kind { return s.config.Kinds }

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
		err = c.run(command)
	}
	if err != nil {
		c.Reply = &view.Reply{Err: explain(err)}
	} else if c.game != nil {
		c.conclude()
	}
	s.workspace.SaveBatch(ctx)
	c.Reply.Command = view.Clean(command[:min(len(command), interp.MaxLine)])
	reply := c.finish()
	for _, watcher := range s.watchers {
		watcher(caller, reply)
	}
	return reply
}

// admit refuses a command that must not run, and otherwise readies the games that it is meant for.
func (s *Shell) admit(c *Call, target Target) error {
	front := s.workspace.Front()
	switch {
	case s.closed:
		return errors.New("the shell has ended")
	case target.Player != "" && saves.Fold(target.Player) != saves.Fold(s.workspace.Player()):
		return ErrStale
	case target.Serial != 0 && (front == nil || front.Serial() != target.Serial):
		return ErrStale
	case c.effect.Origin == workspace.ByDemo:
		s.workspace.BeginDemoStep()
	}
	return c.Context.Err()
}

// run runs a command's handler. A verb that stands for another command calls it again.
func (c *Call) run(command string) error {
	s := c.Shell
	words, err := interp.Words(command)
	if err != nil || len(words) == 0 {
		return err
	}
	verb, args, err := s.verbs.Resolve(words, s.moveVerb)
	isMove := func(kind *Kind) bool { return kind.isMove(words[0]) }
	if verb == nil && s.workspace.Front() == nil && slices.ContainsFunc(s.config.Kinds, isMove) {
		return s.errNoGame()
	}
	if err != nil {
		return err
	}
	c.Args = args
	return verb.ExplainUsage(verb.Run(c))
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
