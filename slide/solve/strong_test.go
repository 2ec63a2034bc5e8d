package solve

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
)

const strongNote = "building stronger tables"

// impatient returns a solver for which almost every 4x4 search is slow.
func impatient(dir string) *Solver {
	s := New(dir)
	s.slowNodes = 10
	return s
}

func holdsStrongTables(s *Solver) bool {
	spec := basicSpec
	spec.Strong = true
	return s.tables[spec] != nil
}

func TestOnlyASlowSolveBuildsTheStrongTablesAndTheyAreKept(t *testing.T) {
	dir := t.TempDir()
	b := mixed(4, 4, 3)
	want, _ := run(t, dir)
	agrees := func(got Solution, err error) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	}
	var notes []string
	record := func(note string) { notes = append(notes, note) }

	s := impatient(dir)
	agrees(s.Quick(t.Context(), b))
	agrees(s.Background(t.Context(), b))
	if holdsStrongTables(s) || len(files(t, dir)) != 1 {
		t.Fatalf("an easy solve, a hint or a background search began a build; the cache has %q", files(t, dir))
	}
	agrees(s.Solve(t.Context(), b, record))
	if !slices.Contains(notes, strongNote) || len(files(t, dir)) != 2 {
		t.Fatalf("a slow solve said %q and left %q", notes, files(t, dir))
	}

	s = impatient(dir)
	agrees(s.Background(t.Context(), b))
	if !holdsStrongTables(s) {
		t.Error("the next run's background search did not read the strong tables")
	}
	notes = nil
	agrees(impatient(dir).Solve(t.Context(), b, record))
	if slices.Contains(notes, strongNote) {
		t.Errorf("the next run said %q", notes)
	}
}

func TestBuildingTheStrongTablesCanBeCancelled(t *testing.T) {
	dir := t.TempDir()
	s := impatient(dir)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := s.Solve(ctx, transposed(), func(note string) {
		if note == strongNote {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(files(t, dir), []string{basicFile}) {
		t.Errorf("got %v, and the cache has %q", err, files(t, dir))
	}
}
