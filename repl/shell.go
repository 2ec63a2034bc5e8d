// Package repl is the shell: a table of verbs, and Exec, which turns a command into a reply.
// It knows no terminal and no HTTP, and of the games only what Kind and Game say.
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
	"crosslide/repl/view"
)

// Config is what a shell is handed.
type Config struct {
	Dir     string // the data folder
	Player  string
	Version string
	Now     func() time.Time
	Random  func() uint64
	Kinds   []*Kind
}

// Shell runs commands, one at a time, for any number of front ends.
type Shell struct {
	config Config
	verbs  *interp.Table[*Call]

	running atomic.Pointer[context.CancelFunc]

	mutex sync.Mutex
	*desk
	watchers  []func(Caller, *view.Reply)
	warnings  []string
	lastStamp time.Time
	closed    bool
}

// New returns a shell with no game open. It touches no file.
func New(config Config) *Shell {
	s := &Shell{config: config, verbs: new(interp.Table[*Call]), desk: newDesk(config.Dir, config.Player)}
	for _, kind := range config.Kinds {
		s.verbs.AddGroups(kind.Group)
		s.verbs.AddTopics(kind.Topics...)
		s.Add(kind.Verbs...)
	}
	s.verbs.AddGroups(EitherGame, Storage, Classroom, General)
	s.Add(slices.Concat(playVerbs(), storageVerbs(), s.scoreVerbs(), generalVerbs())...)
	return s
}

// Add puts a front end's verbs in the table. Call it before the first command. It panics if a name
// is taken.
func (s *Shell) Add(verbs ...*Verb) { s.verbs.Add(verbs...) }

// Watch has watcher told of every reply, in order. It runs inside Exec, so it must not call the
// shell or wait. Call it before the first command.
func (s *Shell) Watch(watcher func(Caller, *view.Reply)) { s.watchers = append(s.watchers, watcher) }

// Exec runs one command; Split parts a line into them. The caller calls Save before it next waits.
func (s *Shell) Exec(ctx context.Context, caller Caller, command string) *view.Reply {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.running.Store(&cancel)
	c := s.newCall(ctx, caller)
	if err := s.dispatch(c, command); err != nil {
		c.Reply = &view.Reply{Err: explain(err)}
	} else if c.game != nil {
		s.conclude(c)
	}
	c.Reply.Command = view.Clean(command[:min(len(command), interp.MaxLine)])
	reply := c.finish()
	for _, watcher := range s.watchers {
		watcher(caller, reply)
	}
	return reply
}

// Interrupt cancels the command that holds the shell, whichever front end sent it.
func (s *Shell) Interrupt() {
	if cancel := s.running.Load(); cancel != nil {
		(*cancel)()
	}
}

func (s *Shell) dispatch(c *Call, command string) error {
	if s.closed {
		return errors.New("the shell has ended")
	}
	words, err := interp.Words(command)
	err = cmp.Or(err, c.Context.Err())
	if err != nil || len(words) == 0 {
		return err
	}
	verb, args, err := s.verbs.Resolve(words, s.moveVerb)
	if verb == nil && s.front == nil && slices.ContainsFunc(s.config.Kinds, func(k *Kind) bool { return k.isMove(words[0]) }) {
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
	if s.front == nil || !s.front.kind.isMove(word) {
		return ""
	}
	return s.front.kind.MoveVerb
}

// explain makes an error fit to show: short, and free of control characters.
func explain(err error) error {
	const most = 600
	if errors.Is(err, context.Canceled) {
		return ErrCancelled
	}
	text := []rune(view.Clean(err.Error()))
	if len(text) > most {
		text = slices.Concat(text[:most/3], []rune(" ... "), text[len(text)-most/3:])
	}
	return errors.New(string(text))
}

// ErrCancelled is the error of a reply whose command was interrupted.
var ErrCancelled = errors.New("cancelled")

// Front returns the name of the kind of game in front, or "".
func (s *Shell) Front() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.front == nil {
		return ""
	}
	return s.front.kind.Name
}

// Screen returns the game in front as it stands, if any, and who is playing. It is no command:
// a paused game stays hidden.
func (s *Shell) Screen(ctx context.Context, caller Caller) (board *view.Reply, player string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	c := s.newCall(ctx, caller)
	if s.front != nil {
		s.show(c, s.front)
	}
	return c.finish(), s.player
}

// Close saves everything and ends the shell. It cancels a running command.
func (s *Shell) Close() (warnings []string) {
	s.Interrupt()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	for s.under != nil {
		s.leaveScratch()
	}
	s.closeGames()
	warnings = s.saveAndReport()
	for _, kind := range s.config.Kinds {
		if kind.Close != nil {
			kind.Close()
		}
	}
	return warnings
}

// stamp returns the time, later than any that it gave before, so that it orders games.
func (s *Shell) stamp() time.Time {
	now := s.config.Now().Round(time.Microsecond)
	if !now.After(s.lastStamp) {
		now = s.lastStamp.Add(time.Microsecond)
	}
	s.lastStamp = now
	return now
}

// randomWord returns letters and digits that are hard to misread and, with no vowels, spell nothing.
func (s *Shell) randomWord(length int) string {
	const alphabet = "23456789bcdfghjkmnpqrstvwxz"
	word, random := make([]byte, length), s.config.Random()
	for i := range word {
		word[i], random = alphabet[random%uint64(len(alphabet))], random/uint64(len(alphabet))
	}
	return string(word)
}
