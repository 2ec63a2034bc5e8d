package collect

import (
	"context"
	"errors"
	"slices"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// Work is one marked file. If the file is damaged or cannot be read, only File and Err are set.
type Work struct {
	File
	Err error

	// Result is the game as a row of the scores. Its Player is the pupil's name.
	saves.Result
	Marks    repl.Marks
	Tries    []repl.Try // those that were wrong, even if they have been mended since
	Set      *saves.Set
	Touched  bool
	Title    string
	State    view.State
	Practice bool
	Clash    bool // it is not known whose it is; see findClashes

	playedAs string
	id       string
	steps    int
	snapshot bool
	visits   saves.Visits
}

// Won reports whether the work is a win that belongs in the scores.
func (w *Work) Won() bool { return w.State == view.Solved && !w.Practice && w.Puzzle != "" }

// WrongTries counts the wrong entries that the pupil has made.
func (w *Work) WrongTries() (count int) {
	for _, try := range w.Tries {
		count += try.Wrong
	}
	return count
}

// Slips lists the known mistakes that the pupil has made, each once.
func (w *Work) Slips() []string {
	slips := []string{}
	for _, try := range w.Tries {
		if try.Slip != "" && !slices.Contains(slips, try.Slip) {
			slips = append(slips, try.Slip)
		}
	}
	return slips
}

// Retrace does the first steps of a game's log again on a fresh board, and returns where they lead and how many
// were hints. It tells visit of each: the move, what that made or took back, and what the game makes of a new move.
func Retrace(ctx context.Context, s *workspace.Session, steps int, visit func(move, done string, try repl.Try)) (history *workspace.History, hints int) {
	history = &workspace.History{Game: s.Game.Again()}
	for _, move := range s.Log()[:steps] {
		done, _ := history.Do(move) // It has been done once.
		var try repl.Try
		if move == done && move != workspace.Restart {
			try = history.Game.(repl.Game).Review(ctx, move)
		}
		if try.Hint {
			hints++
		}
		visit(move, done, try)
	}
	return history, hints
}

// Mark replays the files on every core.
func Mark(c *repl.Call, files []File, naming Naming) ([]*Work, error) {
	works := make([][]*Work, len(files))
	err := c.OnEveryCore("marking", len(files), func(ctx context.Context, i int) error {
		works[i] = markFile(ctx, c.Workspace, files[i], naming)
		return ctx.Err()
	})
	return withoutSpareSnapshots(slices.Concat(works...)), err
}

// markFile returns a work for each game in a file, or one that says why the file cannot be marked.
func markFile(ctx context.Context, space *workspace.Workspace, file File, naming Naming) []*Work {
	games, err := file.Read()
	works := make([]*Work, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		works[i], err = mark(ctx, space, file, games[i], naming)
	}
	if err != nil {
		return []*Work{{File: file, Err: err}}
	}
	return works
}

func mark(ctx context.Context, space *workspace.Workspace, file File, save *saves.File, naming Naming) (*Work, error) {
	if save.Player == "" {
		return nil, errors.New("it is the homework as it was handed out, with no pupil's work in it")
	}
	g, err := space.Inspect(save)
	if err != nil {
		return nil, err
	}
	defer g.Game.Close()
	if folder, found := saves.DataFolderOf(file.source, save.Player); found {
		file.source = folder
		file.inDataFolder = true
	}
	w := &Work{
		File: file, Title: g.Game.Record(saves.ForPlayer).Title, State: g.State(), Practice: g.Practice(), Set: g.Set(),
		Marks: g.Game.(repl.Game).Mark(ctx), Touched: g.Touched(),
		playedAs: saves.Fold(save.Player), steps: len(g.Log()), id: save.ID, snapshot: save.Snapshot, visits: g.Visits(),
	}
	_, hints := Retrace(ctx, g, len(g.Log()), func(_, _ string, try repl.Try) {
		if try.Wrong > 0 {
			w.Tries = append(w.Tries, try)
		}
	})
	w.Result = g.Result(g.Tally().AtLeast(saves.Tally{Hints: hints, Aids: g.Game.Aids()}))
	if save.Format == 1 {
		w.Visit = save.Revision // All who loaded one handout have the same visit in that format.
	}
	w.Outcome = saves.Won
	if !w.Won() {
		w.Score = 0
	}
	w.Player, err = naming.nameFor(file, save.Player)
	return w, err
}

// withoutSpareSnapshots leaves out the snapshots in a pupil's data folder whose game is there too.
func withoutSpareSnapshots(works []*Work) []*Work {
	key := func(w *Work) [3]string { return [3]string{w.source, w.playedAs, w.id} }
	games := map[[3]string]bool{}
	for _, w := range works {
		if w.Err == nil && !w.snapshot {
			games[key(w)] = true
		}
	}
	return slices.DeleteFunc(works, func(w *Work) bool { return w.inDataFolder && w.snapshot && games[key(w)] })
}
