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
			Header: Header{Format: Format, Name: name, ID: name, Player: name, Title: name, Played: noon, Tally: Tally{1500 * time.Millisecond, 2, []string{"script"}}},
			Body:   body, Board: body, Moves: moves, Undone: len(moves) / 2, Picture: rapid.SliceOfN(rapid.Byte(), 1, 300).Draw(t, "picture"),
		}
		text, err := game.Encode()
		if err != nil {
			t.Fatal(err)
		}
		file, err := ReadGame(bytes.NewReader(text))
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if read, _, err := Decode[[]string](file); err != nil || !reflect.DeepEqual(read, game) {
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
			Low: -5, Tally: Tally{time.Hour, 1, []string{"flagging", "script"}},
		}
		store := NewStore(dir)
		store.Scores.Add(result)
		if err := store.Locked(store.Scores.Flush); err != nil {
			t.Fatal(err)
		}
		if read, err := NewStore(dir).Scores.Wins(); err != nil || len(read) != 1 || !reflect.DeepEqual(*read[0], result) {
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
	shelf := Shelf{t.TempDir()}
	for name, age := range map[string]time.Duration{"a.yaml123456789": 2 * time.Hour, "b.yaml123456789": time.Second, "c.yaml2": 2 * time.Hour} {
		path := filepath.Join(shelf.dir, name)
		os.WriteFile(path, nil, 0o600)
		os.Chtimes(path, time.Time{}, time.Now().Add(-age))
	}
	if entries := shelf.List(); len(entries) > 0 {
		t.Errorf("listed %+v", entries)
	}
	left, _ := filepath.Glob(filepath.Join(shelf.dir, "*"))
	if want := []string{filepath.Join(shelf.dir, "b.yaml123456789"), filepath.Join(shelf.dir, "c.yaml2")}; !slices.Equal(left, want) {
		t.Errorf("left %q, want %q", left, want)
	}
}
