package solve

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// minBranches is how many branches the search tree is cut into at least, so that the cores share it evenly.
const minBranches = 16

// longSearch is a search on several cores, each of which takes one branch of the tree after another.
type longSearch struct {
	ctx      context.Context
	limit    int // the solutions that are wanted
	budget   int64
	progress Progress

	root  *frame
	found []cross.Grid

	mutex    sync.Mutex // for progress, which every worker reports
	reported int64
}

// run searches a board.
func (l *longSearch) run(b *propagate.Board) error {
	s := newSearcher(b.Puzzle, propagate.NewMeter(l.ctx, l.budget/4), rootEffort, l.limit)
	l.root = newFrame(b)
	s.narrow(l.root)
	paths := s.branches(l.root)
	if s.meter.Out() {
		return cmp.Or(s.meter.Err(), ErrTooOpen)
	}
	if l.inParallel(paths) || len(l.found) >= l.limit {
		return l.ctx.Err()
	}
	return cmp.Or(l.ctx.Err(), ErrTooOpen)
}

// branches returns paths of guesses that divide the tree between them, in depth-first order.
func (s *searcher) branches(root *frame) [][]guess {
	paths := [][]guess{nil}
	for grown := true; grown && len(paths) < minBranches; {
		var longer [][]guess
		grown = false
		for _, path := range paths {
			mark := s.arena.top
			f := s.follow(root, path)
			square := f.choose()
			if square >= 0 {
				for index := range f.board.Set(square).All() {
					longer = append(longer, append(slices.Clip(path), guess{square, index}))
				}
				grown = true
			} else if !f.board.Broken {
				longer = append(longer, path)
			}
			s.arena.top = mark
		}
		paths = longer
	}
	return paths
}

// follow makes a path's guesses and returns the narrowed frame at its end.
func (s *searcher) follow(f *frame, path []guess) *frame {
	for _, g := range path {
		f = s.descend(f, g)
		s.narrow(f)
	}
	return f
}

// report adds some work to the share of the budget that progress has been told of.
func (l *longSearch) report(work int64) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.reported += work
	if l.progress != nil {
		l.progress(min(1, float64(l.reported)/float64(l.budget)))
	}
}
