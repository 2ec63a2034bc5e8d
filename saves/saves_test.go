package saves

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

var someTally = Tally{Time: 1500 * time.Millisecond, Hints: 2, Nudges: 3, Followed: 1, Aids: []string{"flagging", "script"}}

// anyName leans toward what YAML, CSV and file systems stumble on.
var anyName = rapid.OneOf(
	rapid.StringN(1, MaxNameLength, -1),
	rapid.SampledFrom([]string{"null", "0101", "~", "a: b", "- a", `"a", b`, `a\n`, "game:", "end: crosslide", "..", "NUL", "com1", "👩‍🏫"}),
).Filter(func(name string) bool { return CheckName(name) == nil })

func TestGameReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := anyName.Draw(t, "name")
		moves := rapid.SliceOfN(rapid.StringMatching(`[a-zA-Z][-0-9,]{0,90}`), 1, 50).Draw(t, "moves")
		body := rapid.SliceOfN(rapid.StringMatching(`[-*&%!|~ 01]{0,8}`), 1, 4).Draw(t, "body")
		game := Game{
			Header: Header{Format: Format, Name: name, ID: name, Player: name, Title: name, Visit: name, Played: noon, Tally: someTally},
			Visits: Visits{name: someTally},
			Body:   body, Board: body, Moves: moves, Picture: rapid.SliceOfN(rapid.Byte(), 1, 300).Draw(t, "picture"),
		}
		text, err := game.Encode()
		if err != nil {
			t.Fatal(err)
		}
		files, err := ReadGames(bytes.NewReader(text))
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if read, _, err := Decode[[]string](files[0]); err != nil || !reflect.DeepEqual(read, game) {
			t.Fatalf("read %+v, %v\nfrom %s", read, err, text)
		}
	})
}

func TestResultsReadBack(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		os.Remove(filepath.Join(dir, "scores.yaml"))
		result := Result{
			Date: noon, Player: anyName.Draw(t, "player"), Outcome: Won, Seed: rapid.String().Draw(t, "seed"), Rules: `ops=+-x|^ "`,
			Low: -5, Tally: someTally, Variant: "to 1 2/0 3",
		}
		store := NewStore(SystemDisk{}, dir)
		store.Scores.Read(true)
		if err := store.Locked(t.Context(), time.Second, func() error { return store.Scores.Write([]*Result{&result}) }); err != nil {
			t.Fatal(err)
		}
		if read, _, err := NewStore(SystemDisk{}, dir).Scores.Read(false); err != nil || len(read) != 1 || !reflect.DeepEqual(*read[0], result) {
			t.Fatalf("read %+v, %v", read, err)
		}
	})
}

func TestFileNamesAreSafeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyName.Draw(t, "a"), anyName.Draw(t, "b")
		name := fileName(a)
		if len(name) > 100 || strings.ContainsAny(name, `./\:*?"<>| `) || name == "nul" || name == "com1" {
			t.Fatalf("%q gives %q", a, name)
		}
		if (name == fileName(b)) != (Fold(a) == Fold(b)) {
			t.Fatalf("%q gives %q, and %q gives %q", a, name, b, fileName(b))
		}
	})
}

func TestListingSweepsOnlyAbandonedWrites(t *testing.T) {
	folder := NewStore(SystemDisk{}, t.TempDir()).Folder("ann")
	os.MkdirAll(folder.dir, 0o700)
	for name, age := range map[string]time.Duration{".a.partial": 2 * time.Hour, ".b.partial": time.Second, "c.partial": 2 * time.Hour} {
		path := filepath.Join(folder.dir, name)
		os.WriteFile(path, nil, 0o600)
		os.Chtimes(path, time.Time{}, time.Now().Add(-age))
	}
	if entries, err := folder.List(); len(entries) > 0 || err != nil {
		t.Errorf("listed %+v, %v", entries, err)
	}
	left, _ := filepath.Glob(filepath.Join(folder.dir, "*"))
	if want := []string{filepath.Join(folder.dir, ".b.partial"), filepath.Join(folder.dir, "c.partial")}; !slices.Equal(left, want) {
		t.Errorf("left %q, want %q", left, want)
	}
}
