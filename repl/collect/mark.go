package collect

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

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
	Title    string
	State    view.State
	Practice bool
	Clash    bool // it is not known whose it is; see findClashes

	playedAs string
	touched  bool
	id       string
	snapshot bool
	visits   saves.Visits
}

// Won reports whether the work is a win that belongs in the scores.
func (w *Work) Won() bool { return w.State == view.Solved && !w.Practice && w.Puzzle != "" }

// Mark replays the files on every core. progress is told the share that is done.
func Mark(ctx context.Context, space *workspace.Workspace, files []File, naming Naming, progress func(float64)) ([]*Work, error) {
	works := make([]*Work, len(files))
	var next atomic.Int64
	var markers errgroup.Group
	for marker := range runtime.GOMAXPROCS(0) {
		markers.Go(func() error {
			for ctx.Err() == nil {
				i := int(next.Add(1) - 1)
				if i >= len(files) {
					break
				}
				works[i] = mark(ctx, space, files[i], naming)
				if marker == 0 {
					progress(float64(i) / float64(len(files)))
				}
			}
			return ctx.Err()
		})
	}
	if err := markers.Wait(); err != nil {
		return nil, err
	}
	return withoutSpareSnapshots(works), nil
}

func mark(ctx context.Context, space *workspace.Workspace, file File, naming Naming) *Work {
	save, err := file.Read()
	if err != nil {
		return &Work{File: file, Err: err}
	}
	g, err := space.Inspect(save)
	if err != nil {
		return &Work{File: file, Err: err}
	}
	defer g.Game.Close()
	if folder, found := saves.DataFolderOf(file.source, save.Player); found {
		file.source = folder
		file.inDataFolder = true
	}
	w := &Work{
		File: file, Title: g.Game.Record(saves.ForPlayer).Title, State: g.State(), Practice: g.Practice(),
		touched: g.Touched(), playedAs: saves.Fold(save.Player), id: save.ID, snapshot: save.Snapshot, visits: g.Visits(),
	}
	w.Marks = g.Game.(repl.Game).Mark(ctx, g.Moves())
	w.Result = g.Result(g.Tally().AtLeast(saves.Tally{Hints: w.Marks.Hints, Aids: g.Game.Aids()}))
	if w.Player, err = naming.nameFor(file, save.Player); err != nil {
		return &Work{File: file, Err: err}
	}
	if save.Format == 1 {
		w.Visit = save.Revision // All who loaded one handout have the same visit in that format.
	}
	w.Outcome = saves.Won
	if !w.Won() {
		w.Score = 0
	}
	return w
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
