package interp

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSplitAndWords(t *testing.T) {
	for line, want := range map[string]string{
		"":                             `[] ""`,
		" a  b ;; c#d; e # f; g":       `[["a" "b"] ["c#d"] ["e"]] "# f; g"`,
		`save "a; #b" 'c "d"' ""`:      `[["save" "a; #b" "c \"d\"" ""]] ""`,
		`load C:\dir\ x`:               `[["load" "C:\\dir\\" "x"]] ""`,
		`player O'Brien; player D'Arc`: `[["player" "O'Brien"] ["player" "D'Arc"]] ""`,
		`scores player="A B" “c d”`:    `[["scores" "player=A B" "c d"]] ""`,
		"new ops=+-x/%&|^!\u00a0-3..3": `[["new" "ops=+-x/%&|^!" "-3..3"]] ""`,
	} {
		commands, comment := Split(line)
		words := [][]string{}
		for _, command := range commands {
			some, err := Words(command)
			if err != nil {
				t.Fatal(err)
			}
			words = append(words, some)
		}
		if got := fmt.Sprintf("%q %q", words, comment); got != want {
			t.Errorf("%q gives %s, want %s", line, got, want)
		}
	}
}

func TestCommandLineGivesItsWordsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringOf(rapid.SampledFrom([]rune(`ab "'“”‘;#=\é`))), 1, 4).Draw(t, "words")
		line := CommandLine(words...)
		commands, _ := Split(line)
		got, err := Words(line)
		if err != nil || len(commands) != 1 || !slices.Equal(got, words) {
			t.Fatalf("%s gives %q in %d commands, %v", line, got, len(commands), err)
		}
	})
}

func TestSplitCommas(t *testing.T) {
	got := SplitCommas([]string{"1,2,", ",", "3", "6,ops=+,-,"})
	if want := []string{"1", "2", "3", "6", "ops=+,-"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"hint", "new", "quit", "save", "scores", "set", "slide", "solve", "undo", "worksheet"}
	for typed, want := range map[string]string{
		"hnit": "hint", "SLDIE": "slide", "sovle": "solve", "score": "scores", "work": "worksheet", "nwe": "new", "udno": "undo", "xyzzy": "", "z": "",
	} {
		if want != "" {
			want = "; did you mean " + want + "?"
		}
		if got := Suggest(typed, known); got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}

func TestADraggedPathIsOneWord(t *testing.T) {
	for line, want := range map[string][]string{
		`import /Users/a/My\ Puzzles/O\'Brien\ \(1\)\;\#\\.txt 1..9`: {"import", `/Users/a/My Puzzles/O'Brien (1);#\.txt`, "1..9"},
		"picture /Shot\\ at\\ 9.00\u202fAM.png ":                     {"picture", "/Shot at 9.00\u202fAM.png"},
		`collect ~/7\ B csv=/a\ \"b\".csv`:                           {"collect", "~/7 B", `csv=/a "b".csv`},
		`load C:\dir\ \\server\(a)\ ~\b\ /a\b`:                       {"load", `C:\dir\`, `\\server\(a)\`, `~\b\`, `/a\b`},
		`save "/a\ b" 'c /d\ e'`:                                     {"save", `/a\ b`, `c /d\ e`},
		`calc 6 / 2`:                                                 {"calc", "6", "/", "2"},
	} {
		if got, err := Words(QuoteDragged(line)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, %v", line, got, err)
		}
	}
}
