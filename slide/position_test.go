package slide

import (
	"fmt"
	"strings"
	"testing"
)

// describe writes a board and any goal but the usual one, or the error.
func describe(b Board, err error) string {
	if err != nil {
		return err.Error()
	}
	return strings.TrimSuffix(strings.Join(b.Rows(), "/")+" to "+b.GoalText(), " to usual")
}

func TestPositionsAsPeopleWriteThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"1 2 3/4 0 5": {
			"1 2 3/4 0 5", "1,2,3 / 4,_,5 /", "1 2 3 4 0 5 3x2", "3X2 1 2 3 4 0 5", "1 2 3/4 0 5 3×2", "3x2:1,2,3,4,0,5",
			"[[1,2,3],[4,0,5]]", "[[1 2 3]\n [4 0 5]]", "start = ((1, 2, 3), (4, None, 5))", "{{1,2,3},{4,-1,5}}", "[1 2 3; 4 0 5]", "1 2 3 | 4 0 5",
			"123/405", "123 4x5", "123|4_5", "123405 3x2", "1 2 3/4 __ 5", "1 2 3/4 X 5", "1 2 3/4 6 5", "01 02 03/04 00 05",
			"3 2\n1 2 3\n4 0 5", "2 3\r\n1 2 3\r\n\r\n4 0 5\r\n", "# mine\n3x2 # wide\n1 2 3 4 0 5", "1 2 3\r4 0 5",
			"Name: ____\nDate: __/__/__\n15/01/2027\n1.\n1 2 3\n4 0 5\nMoves: 2\n- 3 -", "Final round\nTarget time: 5 minutes\n1 2 3\n4 0 5\n\n14",
			"Snake puzzle\nSlide a tile into the gap, top row first.\n1 2 3\n4 0 5", "Finish with the gap at the top.\n1 2 3\n4 0 5\ngoal=usual",
			"1,2,3\n4,,5", "1;2;3;\n4;0;5;", "1\t2\t3\n4\t\t5", `"1","2","3"` + "\n" + `"4","0","5"`, "Puzzle 7, for Monday\n\n1 2 3\n4 0 5\nGood luck!",
			"| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 5 |", "Sliding puzzle 3x2\n┌────┬────┬────┐\n│  1 │  2 │  3 │\n├────┼────┼────┤\n│  4 │    │  5 │\n└────┴────┴────┘\nElapsed Time 00:00:00   Total Moves 0",
		},
		"4 0 1/6 5 2/7 8 3": {
			"401652783", "4x1652783", "4x1/652/783", "3x3:4x1652783", "3\n401652783", "3\n4 0 1 6 5 2 7 8 3", "size: 3\n4 0 1\n6 5 2\n7 8 3",
			"3 3\n4 0 1 6 5 2 7 8 3", "4\n0\n1\n6\n5\n2\n7\n8\n3", "[4, 0, 1, 6, 5, 2, 7, 8, 3]",
		},
		"1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15": {
			"123456789abcde0f", "0x123456789ABCDE0F", "1234 5678 9ABC DE_F", "1 2 3 4 5 6 7 8 9 A B C D E 0 F", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15",
		},
		"0 1 3/4 2 5/7 8 6":                     {"\t1\t3\n4\t2\t5\n7\t8\t6\n", ",1,3\r\n4,2,5\r\n7,8,6", ",,1,3,\n,4,2,5,\n,7,8,6,", "```\n  1 3\n4 2 5\n7 8 6\n```", "  1 3\n4 2 5\n7 8 6", "Start:\n\t1\t3\n4\t2\t5\n7\t8\t6"},
		"1 2 3/4 5 6/7 8 0":                     {"1\t2\t3\n4\t5\t6\n7\t8\t\n", "1 2 3\n4 5 6\n7 8"},
		"7 5 3/2 0 1/8 6 4":                     {"  7  5  3\n  2     1\n  8  6  4\n", "Monday\n3\n7 5 3\n2   1\n8 6 4"},
		"1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12": {" 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12", "1  2  3  4\n5  6  7  8\n9  10    11\n13 14 15 12"},
		// The first row of this board could be a size line.
		"2 3/1 0/4 5/6 7 to 2 3/1 5/4 0/6 7": {"2 3\n1 0\n4 5\n6 7\ngoal: 2 3 1 5 4 0 6 7"},
		"2 8 3/1 6 4/7 0 5 to spiral": {
			"283164705\ngoal=spiral", "2 8 3/1 6 4/7 0 5\nGOAL = Snail", "283164705\ngoal=snake\ngoal=1 2 3/8 0 4/7 6 5",
			"Goal:\n1 2 3\n8 0 4\n7 6 5\nStart:\n2 8 3\n1 6 4\n7 0 5\n", "Week 2\ngoal=spiral\n2 8 3\n1 6 4\n7 0 5",
			"Goal state\n1 2 3\n8   4\n7 6 5\n\nInitial state\n2 8 3\n1 6 4\n7   5", "goal = 123804765\nstart = 283164705\n",
			"Initial state:\n2 8 3\n1 6 4\n7 _ 5\n\nGoal state:\n1 2 3\n8 _ 4\n7 6 5\n",
		},
	} {
		for _, text := range texts {
			if got := describe(ParsePosition(text)); got != want {
				t.Errorf("%q gives %s, want %s", text, got, want)
			}
		}
	}
}

func TestPositionsThatAreRefused(t *testing.T) {
	const parity = ": its parity is wrong, and no move changes that; "
	for text, want := range map[string]string{
		"":                                       "there are too few tiles",
		"1 2 3/4 5 six":                          `"six" is not a tile`,
		"1 2 3\n4 5 6\n7 8 o":                    `"o" is not a tile`,
		"1 2 3/4 5/6 7 0":                        "row 2 has 2 tiles, but row 1 has 3",
		"The goal has the gap first\n1 2/0 3":    `"The goal has the gap first" may state a goal; add goal=`,
		"1 2 3 4/5 6 7 0/8":                      "row 3 has 1 tiles",
		"1 2 3 4\n5 6 7 0\n8":                    "row 3 has 1 tiles",
		"1 2\n0 3\n4":                            "row 3 has 1 tiles",
		"adeb.chfg":                              "the tiles are letters",
		"Mine\nA B C\nD _ E":                     "the tiles are letters",
		"1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12": "row 3 has 3 tiles, but row 1 has 4",
		"1 2 3 4 5 0":                            "6 tiles make no square",
		"1 2 3 4 5 0 2x2":                        "a 2x2 board needs 4 numbers, not 6",
		"1 2 3/4 5 0 2x3":                        "the rows make 3x2, not 2x3",
		"3\n1 2 3\n4 5 0":                        "the rows make 3x2, not 3x3",
		"1 1 3 0":                                "2 is missing",
		"514062782":                              "3 is missing",
		"1 0 11x11":                              "a sliding board has 2 to 10 tiles a side, not 11x11",
		"1 2/0 3\ngoal=round":                    `"round" is not a goal; name usual, gap-first, spiral, snake, or give`,
		"1 2/0 3\ngoal=1 2/2 0":                  "in the goal, 3 is missing",
		"1 2/0 3\ngoal=1 2 3/4 5 0":              "the goal is 3x2, but the position is 2x2",
		"2 8 3/1 6 4/7 0 5":                      "unsolvable for the usual goal (1, 2, 3... with the gap last)" + parity + "it can be solved with goal=spiral or goal=snake, or if",
		"123456708\ngoal=spiral":                 "unsolvable for the spiral goal" + parity + "it can be solved with goal=usual or goal=gap-first, or if",
		"1 2/0 3\ngoal=2 1/3 0":                  "unsolvable for the goal 2 1/3 0",
	} {
		if got := describe(ParsePosition(text)); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestCutMoves(t *testing.T) {
	for text, want := range map[string]string{
		"1 2/0 3\r\nr\r\n": "r", "1 2/0 3\nU, R, D2 # mine": "URD2", "1 2/0 3\nddr\nul": "ddrul", "1 2/0 3": "",
	} {
		position, moves := CutMoves(text)
		if got := describe(ParsePosition(position)); got != "1 2/0 3" || moves != want {
			t.Errorf("%q gives %s and the moves %q, want %q", text, got, moves, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, text := range []string{"1 2 3/4 5 6/7 0 8", "[[1,2],[,3]]", "3x2:1234_5", "2\n2 1\n3 x\ngoal=snake", "1 2/3", "|1|2|\n| |3|\ngoal 12/30", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := ParsePosition(text)
		if err != nil {
			return
		}
		again, err := ParsePosition(strings.Join(b.Rows(), "/") + "\ngoal=" + b.GoalText())
		if err != nil || fmt.Sprint(again) != fmt.Sprint(b) || len(b.Movable()) != b.Width+b.Height-2 {
			t.Fatalf("%q gives %v, which reads back as %v, %v", text, b, again, err)
		}
	})
}
