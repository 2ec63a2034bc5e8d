package solve

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"crosslide/slide"
	"crosslide/slide/solve/internal/patterndb"
)

const basicFile = "sliding-9c23a645.table"

var basicSpec = patterndb.Spec{Width: 4, Height: 4, GapHome: 15}

// run does what one short process would, and reports whether it had to build the tables.
func run(t *testing.T, dir string) (got Solution, built bool) {
	s := New(dir)
	got, err := s.Solve(t.Context(), mixed(4, 4, 3), func(note string) { built = built || note == "building tables" })
	if err != nil {
		t.Error(err)
	}
	return got, built
}

func files(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestTheSecondRunReadsTheCache(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "there", "yet")
	cold, builtCold := run(t, dir)
	warm, builtWarm := run(t, dir)
	if !builtCold || builtWarm || !reflect.DeepEqual(cold, warm) {
		t.Errorf("first run: %v, built %t; second: %v, built %t", cold, builtCold, warm, builtWarm)
	}
}

func TestABadCacheIsRebuilt(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, basicFile)
	want, _ := run(t, dir)
	good, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	flipped := func(at int) []byte {
		bad := slices.Clone(good)
		bad[at] ^= 0x10
		return bad
	}
	for name, bad := range map[string][]byte{
		"empty": nil, "half": good[:len(good)/2], "zeroed": make([]byte, len(good)),
		"first byte": flipped(0), "middle byte": flipped(len(good) / 2), "last byte": flipped(len(good) - 1),
		"another form": append([]byte("v2"), good...),
	} {
		if err := os.WriteFile(path, bad, 0o600); err != nil {
			t.Fatal(err)
		}
		got, built := run(t, dir)
		after, _ := os.ReadFile(path)
		if !built || !reflect.DeepEqual(got, want) || !bytes.Equal(after, good) {
			t.Errorf("%s: built %t, mended %t, got %v", name, built, bytes.Equal(after, good), got)
		}
	}
}

func TestAnUnwritableCacheStopsNothing(t *testing.T) {
	want, _ := run(t, "")
	blocked := t.TempDir()
	file := filepath.Join(blocked, "file")
	if err := errors.Join(os.WriteFile(file, nil, 0o600), os.Mkdir(filepath.Join(blocked, basicFile), 0o700)); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{file, blocked} { // a file for the folder, then a folder for the file
		if got, _ := run(t, dir); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", dir, got, want)
		}
	}
	if got := files(t, blocked); !slices.Equal(got, []string{"file", basicFile}) {
		t.Errorf("left %q behind", got)
	}
}

func TestSeveralBuildersLeaveOneGoodCache(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() { run(t, dir) })
	}
	runs.Wait()
	if _, built := run(t, dir); built || !slices.Equal(files(t, dir), []string{basicFile}) {
		t.Errorf("built again: %t; files %q", built, files(t, dir))
	}
}

func TestOtherBoardsLeaveNothingInTheCache(t *testing.T) {
	dir := t.TempDir()
	s := New(dir)
	for _, b := range []slide.Board{mixed(3, 3, 0), mixed(4, 3, 0), mixed(2, 5, 0), slide.Goal(4, 4)} {
		mustSolve(t, s, b)
	}
	if got := files(t, dir); len(got) > 0 {
		t.Errorf("found %q", got)
	}
}

func TestTheGapFirstGoalSharesTheUsualTables(t *testing.T) {
	dir := t.TempDir()
	s := New(dir)
	mustSolve(t, s, slide.NamedGoal(slide.GapFirst, 4, 4).Scrambled("1"))
	if got := files(t, dir); !slices.Equal(got, []string{basicFile}) {
		t.Errorf("found %q", got)
	}
}

func TestACancelledBuildLeavesNothingAndIsMadeAgain(t *testing.T) {
	dir := t.TempDir()
	s := New(dir)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := s.Solve(ctx, transposed(), func(string) { cancel() })
	if !errors.Is(err, context.Canceled) || len(files(t, dir)) > 0 {
		t.Errorf("got %v, and the cache has %q", err, files(t, dir))
	}
	want, _ := run(t, "")
	if got := mustSolve(t, s, mixed(4, 4, 3)); !reflect.DeepEqual(got, want) {
		t.Errorf("the next search gave %v, want %v", got, want)
	}
}
