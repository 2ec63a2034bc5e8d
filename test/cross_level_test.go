package test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"crosslide/repl/crossgame/crossboard"
)

// winningMoves returns the commands that fill in the open puzzle. It finds the answer as another player.
func (h *home) winningMoves() string {
	board := h.play("load").Cross
	answer := newHome(h).play(board.Rebuild + "; solve").Cross.Cells
	var moves []string
	for row, cells := range board.Cells {
		for column, cell := range cells {
			if cell == nil && !board.Absent[row][column] {
				moves = append(moves, fmt.Sprint("set ", row+1, column+1, *answer[row][column]))
			}
		}
	}
	return strings.Join(moves, "; ")
}

// win plays some commands, and then wins the open puzzle in another run of the program.
func (h *home) win(commands string) string {
	h.Helper()
	h.play(commands)
	return h.play("load; " + h.winningMoves()).Message
}

func (h *home) wantStanding(level int, stars string) {
	h.Helper()
	var reply struct {
		Message string
		Stats   struct{ Level int }
	}
	if err := json.Unmarshal([]byte(h.run("stats", "--json").out), &reply); err != nil {
		h.Fatal(err)
	}
	want(h, "the level", reply.Stats.Level, level)
	wantIn(h, reply.Message, fmt.Sprintf("level %d: %s", level, stars))
}

func TestAPlayerClimbsAndFallsByTheRule(t *testing.T) {
	h := newHome(t)
	h.wantStanding(1, "☆☆☆☆")
	wantIn(t, h.win("level"), "That earns a star. ★☆☆☆ 3 more stars to level 2.")
	wantIn(t, h.win("level; nudge"), "That earns a star. ★★☆☆")
	wantIn(t, h.win("level; hint; undo"), "A star takes a win without hints or flags. ★★☆☆")
	wantIn(t, h.win("level; check on; check off"), "A star takes a win without hints or flags. ★★☆☆")
	h.win("level")
	h.play("level; save fourth")
	next := h.play("load fourth; " + h.winningMoves() + "; again")
	want(t, "the level that again deals", next.Cross.Level, 2)
	wantIn(t, next.Message, "Level 2. Now some lines take away.")
	wantIn(t, h.win("level; hint; hint"), "So much help loses 3 stars. Level 1 will give you more practice. ★☆☆☆")
	wantIn(t, h.play("level; end").Message, "Giving up loses 1 star. ☆☆☆☆ 4 more stars to level 2.")
	wantIn(t, h.play("level 5; end").Message, "Level 4 will give you more practice. ★☆☆☆")
	h.play("level; solve")
	h.wantStanding(3, "★★☆☆")
	want(t, "another player's level", h.play("player Ben; level").Cross.Level, 1)
	want(t, "picking one's own level", h.play("level 3").Cross.Level, 3)
	h.wantStanding(3, "★★☆☆")
}

func TestOnlyAFirstResultAtOnesOwnLevelCounts(t *testing.T) {
	h := newHome(t)
	h.play("level 2; save lower; level 3; save before")
	moves := h.winningMoves()
	rebuild := h.play("load before; " + moves + "; save after; show").Cross.Rebuild
	for _, commands := range []string{
		"load after; show", "load after; solve", "load after; restart; " + moves, "load before; " + moves, "load before; end", rebuild + "; " + moves,
		"load lower; end", "new crossword 5 1..20 easy ops=+-; end", "level; worksheet " + filepath.Join(h.dir, "a.pdf") + " this; end",
		"demo " + h.file("lesson.txt", "level\nsolve\nlevel 9\nend\n"),
	} {
		h.run(commands)
		h.wantStanding(3, "★☆☆☆")
	}
	h.play("level; end; solve; replay")
	h.wantStanding(2, "★★☆☆")
}

func TestShellsSideBySideShareThePlayersStars(t *testing.T) {
	h := newHome(t)
	other := h.bareShell(nil)
	other.do("level 3")
	moves := h.winningMoves()
	h.win("level")
	h.win("level")
	wantIn(t, other.do("stats").Message.String(), "level 3: ★★☆☆")
	h.win("level")
	wantIn(t, other.do(moves).Message.String(), "you go up to level 4!")

	h.play("level 7")
	wantIn(t, other.do("level").Message.String(), "Level 7.")
	h.play("load " + other.do("show").Board.(*crossboard.Board).Name + "; end")
	other.do("solve")
	h.wantStanding(6, "★☆☆☆")

	// A puzzle that one shell has won costs nothing when it is given up in the other.
	name := other.do("level").Board.(*crossboard.Board).Name
	h.win("load " + name + "; nudge")
	other.do("end")
	h.wantStanding(6, "★★☆☆")
}

func TestALevelsBoardHasAPlainLineAndItsSaveTheLevel(t *testing.T) {
	h := newHome(t)
	for level := 1; level <= 12; level++ {
		board := h.play(fmt.Sprint("level ", level)).Cross
		want(t, "the level", board.Level, level)
		want(t, "the level of its save", h.play("load").Cross.Level, level)
		rebuilt := newHome(t).play(board.Rebuild).Cross
		want(t, board.Rebuild, asJSON(rebuilt.Cells), asJSON(board.Cells))
		want(t, "the level of a plain line", rebuilt.Level, 0)
	}
	wantIn(t, h.refusal("new level=5"), "level is a command of its own")
	wantIn(t, h.refusal("level; end; hint"), "again deals another")
	want(t, "a level too high", h.refusal("level 13"), `a level is 1 to 12, not "13"`)
}

func TestASheetOfALevel(t *testing.T) {
	h := newHome(t)
	sheet := "worksheet " + filepath.Join(h.dir, "a.pdf") + " replace count=3 "
	for _, words := range []string{"level=5", "LEVEL=9 seed=w2", "tables=6, 7 easy"} {
		_, puzzles := h.sheetPuzzles(sheet + words)
		want(t, "puzzles", len(puzzles), 3)
		for _, p := range puzzles {
			want(t, p.Rebuild, asJSON(newHome(t).play(p.Rebuild).Cross.Cells), asJSON(p.Cells))
		}
	}
	wantIn(t, h.run(sheet+"level=5", "--json").out, `"level":5`, "tables=2,5,10")
	wantIn(t, h.refusal(sheet+"level=5 hard"), "seed= is the only option of new that goes with it")
	wantIn(t, h.refusal(sheet+"level=5 level=6"), "a set has one level")
	wantIn(t, h.refusal(sheet+"level=5 wroked"), "worked")
	// One line serves for paper and for homework.
	const words = ` level=4 count=2 title="Year 4, week 2" perpage=1 seed=w2 answers=`
	_, printed := h.sheetPuzzles("worksheet " + filepath.Join(h.dir, "b.pdf") + words + filepath.Join(h.dir, "key,2.pdf"))
	_, handedOut := h.sheetPuzzles("homework " + filepath.Join(h.dir, "b.yaml") + words + "key.pdf")
	want(t, "the last puzzle of the homework", handedOut[1].Rebuild, printed[1].Rebuild)
	h.wantStanding(1, "☆☆☆☆")
}

func TestTheWordsOfTables(t *testing.T) {
	h := newHome(t)
	for words, expected := range map[string]string{
		"tables=8,7,6":                "new crossword 7 1..96 medium tables=6,7,8 seed=",
		"crossword, tables=6, 7, 8 5": "new crossword 5 1..96 medium tables=6,7,8 seed=",
		"tables=2-4,5 easy":           "new crossword 7 1..60 easy tables=2..5 seed=",
		"tables=3 within=20 ops=+x":   "new crossword 7 1..20 medium within=0..20 tables=3 ops=+x seed=",
	} {
		wantIn(t, h.play("new "+words).Cross.Rebuild, expected)
		wantIn(t, h.play("load; again").Cross.Rebuild, expected)
	}
	for words, expected := range map[string]string{
		"3 tables=7":            "tables= needs a crossword, since a grid's long lines pass beyond the tables; ask for one with crossword",
		"tables=13":             `tables= takes tables from 2 to 12, as in 6,7,8 or 2-5, not "13"`,
		"tables=7 ops=+-":       "tables= needs x or ÷",
		"tables=7 programmer":   "only with the signs + - x ÷",
		"tables=7 within=0..10": "no room for 2 x 7 = 14",
	} {
		wantIn(t, h.refusal("new "+words), expected)
	}
}

func TestALevelsWinLeadsWithItsStarsAndUsesSchoolWords(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.play("level 8").Cross.Rebuild, " precedence seed=")
	lines := strings.Split(h.play("load; "+h.winningMoves()).Message, "\n")
	want(t, "the first line", lines[0], "That earns a star. ★☆☆☆ 3 more stars to level 9.")
	want(t, "the last line", lines[len(lines)-1], "again deals the next puzzle.")
	wantIn(t, strings.Join(lines, "\n"), "order of operations      x 1.250")

	old, school := h.play("new 3 easy java seed=a").Cross, h.play("new 3 easy precedence seed=a").Cross
	want(t, "either word deals one puzzle", reflect.DeepEqual(old.Rows, school.Rows), true)
	wantIn(t, h.play("new 3 easy programmer java").Cross.Rebuild, " java seed=")
}
