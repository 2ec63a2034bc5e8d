package typed

import (
	"strings"
	"testing"
)

// crossword is typed as Write gives it.
const crossword = `numbers 2 5 9 12 12 14 24 crossword
_  x 2 = _
+        ÷
_        _
=        =
17       _ + 12 = _
                  -
                  _
                  =
                  5
`

const crosswordBank = "numbers 2 5 9 12 12 14 24\n"

// crosswordCells is the same board with a comma between each two cells.
const crosswordCells = `_,x,2,=,_,,,,
+,,,,÷,,,,
_,,,,_,,,,
=,,,,=,,,,
17,,,,_,+,12,=,_
,,,,,,,,-
,,,,,,,,_
,,,,,,,,=
,,,,,,,,5
`

// filledWith puts a filler in each empty cell, and parts the cells with a separator.
func filledWith(filler, separator string) string {
	var text strings.Builder
	for row := range strings.Lines(crosswordCells) {
		cells := strings.Split(strings.TrimSpace(row), ",")
		for i, cell := range cells {
			if cell == "" {
				cells[i] = filler
			}
		}
		text.WriteString(strings.Join(cells, separator) + "\n")
	}
	return text.String()
}

func crosswordTypings() map[string]string {
	_, board, _ := strings.Cut(crossword, "\n")
	emptyCells := swap(crosswordCells, "_", "")
	return map[string]string{
		"as written":             crossword,
		"titles":                 "Crossmath, level 12\n===========\n2027-01-02\n" + board + "\nGood luck!\n" + crosswordBank,
		"double spaced":          crosswordBank + swap(board, "\n", "\r\n\r\n"),
		"indented":               crosswordBank + eachLine(board, "\t  ", "  "),
		"tight":                  crosswordBank + "_x2=_\n+   ÷\n_   _\n=   =\n17  _+12=_\n         -\n         _\n         =\n         5\n",
		"one space out":          crosswordBank + "_ x 2 = _\n+      ÷\n_        _\n =      =\n17      _ + 12 = _\n                  -\n                 _\n                =\n                 5\n",
		"boxes":                  crosswordBank + "[  ] x [ 2] = [  ]\n  +             /\n[  ]          [  ]\n  =             =\n[17]          [  ] + [12] = [  ]\n                              -\n                            [  ]\n                              =\n                            [ 5]\n",
		"question marks":         crosswordBank + swap(board, "_", "?", "x", "*", "÷", ":"),
		"squares":                crosswordBank + swap(board, "_", "□", "x", "×", "-", "−"),
		"letters":                crosswordBank + "a  x 2 = b\n+        ÷\nc        d\n=        =\n17       x + 12 = y\n                  -\n                  z\n                  =\n                  5\n",
		"tabs":                   crosswordBank + swap(crosswordCells, ",", "\t"),
		"tabs and spaces":        crosswordBank + "_ x 2 = _\n+\t÷\n_\t_\n=\t=\n17\t_ + 12 = _\n\t\t -\n\t\t _\n\t\t =\n\t\t 5\n",
		"CSV":                    "numbers,2,5,9,12,12,14,24,\n" + crosswordCells,
		"CSV, empty blanks":      crosswordBank + emptyCells,
		"CSV with margins":       "Puzzle 4;;\n;;\n" + eachLine(swap(emptyCells, ",", ";"), ";", ";;") + ";;\nBank;2;5;9;12;12;14;24\n",
		"TSV, empty blanks":      crosswordBank + swap(emptyCells, ",", "\t"),
		"CSV, black cells":       crosswordBank + swap(filledWith("#", ","), "_", ""),
		"Markdown":               "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + eachLine(swap(crosswordCells, ",", " | "), "| ", " |") + "\n**Numbers:** 2, 5, 9, 12, 12, 14, 24\n",
		"Markdown, no edge":      crosswordBank + swap(swap(crosswordCells, ",", " | "), "_ | x | 2 | = | _ |  |  |  | \n", "_ | x | 2 | = | _ |  |  |  | \n--- | --- | ---\n"),
		"Markdown, empty":        crosswordBank + eachLine(swap(emptyCells, ",", " | "), "| ", " |"),
		"hashes":                 crosswordBank + filledWith("#", " "),
		"dots":                   crosswordBank + swap(filledWith(".", " "), "_", "?"),
		"raised dots":            crosswordBank + filledWith("·", " "),
		"tight hashes":           crosswordBank + filledWith("#", ""),
		"bank on three lines":    "numbers 2 5 9\n12 12\n14 24\n" + board,
		"bank in rows of cells":  crosswordCells + ",,\nnumbers,2,5,9,12\n,,\n,12,14,24\n\n7\n",
		"bare list on two lines": board + "\n2 5 9 12\n12 14 24\n",
		"blocks":                 crosswordBank + filledWith("■", " "),
		"drawn cells": crosswordBank + "┌──┬──┬──┬──┬──┐\n│ _│ x│ 2│ =│ _│\n├──┼──┴──┴──┼──┤\n│ +│        │ ÷│\n│ _│        │ _│\n│ =│        │ =│\n│17│        │ _│ +│12│ =│ _│\n" +
			"└──┘        └──┴──┴──┴──┼──┤\n" + eachLine(" -\n _\n =\n 5", strings.Repeat(" ", 24)+"│", "│"),
		"code fence":         "```\n" + board + "```\n" + crosswordBank,
		"use these":          "Use these numbers: 24, 12, 2, 5, 14, 9 and 12.\n" + board,
		"each once":          "Place each of the numbers 2, 5, 9, 12, 12, 14, 24 exactly once.\n" + board,
		"bank label":         board + "Number bank: [2] [5] [9] [12] [12] [14] [24]\nUse each number once.\n",
		"list on next line":  "Numbers to place:\n2 5 9 12\n12 14 24\n\n" + board,
		"numbers, colon":     "Numbers:\n2, 5, 9, 12, 12, 14, 24\n" + board,
		"tiles":              board + "Tiles: 2 | 5 | 9 | 12 | 12 | 14 | 24\n",
		"decimal places":     "numbers,2.0,5.00,9,12,12,14,24\n" + board,
		"bare list":          board + "\n2 5 9 12 12 14 24\n",
		"braces":             "Numbers: {2, 5, 9, 12, 12, 14, 24}, each once\n" + board,
		"list and range":     "numbers 1..30\nAvailable numbers: 2 5 9 12 12 14 24\n" + board,
		"note beside":        swap(board, "= _\n+", "= _      Choose from 2, 5, 9, 12, 12, 14, 24\n+"),
		"sums in the notes":  "a + b = c\n\n" + crosswordBank + emptyCells + "____ / 10\n",
		"filled board below": crosswordBank + board + "\n12 x 2 = 24\n+        ÷\n5        12\n=        =\n17       2 + 12 = 14\n",
		"answer below":       crossword + "Answer: 12 24 5 12 2 14 9\n12 x 2 = 24\n",
	}
}

func TestTypingsGiveTheCrossword(t *testing.T) {
	for name, text := range crosswordTypings() {
		t.Run(name, func(t *testing.T) {
			got := written(mustRead(t, text))
			if got != crossword {
				t.Errorf("%sgives:\n%s", text, got)
			}
		})
	}
}

func TestShapes(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"wide rectangle", "numbers 1..6\n_+_+_ 8\n+xx\n_+_-_ 1\n8 2 24", "numbers 1..6\n_ + _ + _ = 8\n+   x   x\n_ + _ - _ = 1\n=   =   =\n8   2   24\n"},
		{"tall rectangle", "numbers 1..6\n_+_=3\n- -\n_+_=7\n- -\n_+_=11\n- -\n-7 -8", "numbers 1..6\n_ + _ = 3\n-   -\n_ + _ = 7\n-   -\n_ + _ = 11\n=   =\n-7  -8\n"},
		{"blank results, not lined up", "numbers 1..40\n_ - 6 = 2\n- - +\n_ - _ = _\n= = =\n_ + 4 = 6", "numbers 1..40 crossword\n_ - 6 = 2\n-   -   +\n_ - _ = _\n=   =   =\n_ + 4 = 6\n"},
		{"results as empty cells", "numbers 1..40\n,-,6,=,2\n-,,-,,+\n,-,,=,\n=,,=,,=\n,+,4,=,6", "numbers 1..40 crossword\n_ - 6 = 2\n-   -   +\n_ - _ = _\n=   =   =\n_ + 4 = 6\n"},
		{"the last column only", "numbers 1..9\n_ x _ = _\n        +\n_ + _ = _\n        =\n_ - _ = _", "numbers 1..9 crossword\n_ x _ = _\n        +\n_ + _ = _\n        =\n_ - _ = _\n"},
		{"a grid with a column that is no equation", "numbers 1..9\n_ + _ + _ = 6\n+       x\n_ + _ + _ = 15\n=       =\n5       18", "numbers 1..9 targets\n_ + _ + _  = 6\n+       x\n_ + _ + _  = 15\n=       =\n5       18\n"},
		{"signs that could pass for a grid's", "numbers 1..9\n_ + _ = 5\n+       +\n_ + _ = 7\n=       =\n4       12", "numbers 1..9 crossword\n_ + _ = 5\n+       +\n_ + _ = 7\n=       =\n4       12\n"},
		{"a last row that looks like targets", "numbers 0..9\n_-_-_ 0\n- - -\n_-_-_ 0\n- - -\n_ - 1 - 2 5\n1 2 3", "numbers 0..9\n_ - _ - _ = 0\n-   -   -\n_ - _ - _ = 0\n-   -   -\n_ - 1 - 2 = 5\n=   =   =\n1   2   3\n"},
		{"a result that comes first", "numbers 1..20\n12 = _ x 3\n=\n_\n+\n5", "numbers 1..20 crossword\n12 = _ x 3\n=\n_\n+\n5\n"},
		{"raised dots for times", "numbers 1..9\n_ · _ = 6\n· ·\n_·_=4\n2 12", "numbers 1..9\n_ x _ = 6\nx   x\n_ x _ = 4\n=   =\n2   12\n"},
		{"a grid whose signs stray under its targets", "numbers 1..9\n_+_=3\n+   +\n_+_=7\n=   =\n4   6", "numbers 1..9\n_ + _ = 3\n+   +\n_ + _ = 7\n=   =\n4   6\n"},
		{"one row", "numbers 1..9\n_ + 2 = 5    _ x 2 = 8", "numbers 1..9 targets\n_ + 2 = 5   _ x 2 = 8\n"},
		{"a list of equations", "numbers 1..9 distinct\n_ + _ = _\n_ - _ = _\n_ x _ = _", "numbers 1..9 distinct crossword\n_ + _ = _\n·\n_ - _ = _\n·\n_ x _ = _\n"},
		{"two equations in a row", "numbers -9..9\n_ + -3 = _   -5 x _ = 10\n         x    +\n         _ -  _ = -4\n         =    =\n        -6    _", "numbers -9..9 crossword\n_ + -3 = _    -5 x _  = 10\n         x    +\n         _  - _  = -4\n         =    =\n         -6   _\n"},
		{"results that distinct cannot count", "numbers 1..5 distinct targets\n_ + _ = 5\n+\n_ + _ = _\n=\n5", "numbers 1..5 distinct targets\n_ + _ = 5\n+\n_ + _ = _\n=\n5\n"},
		{"a given outside the range", "numbers 1..9\n12 + _ = 15\n+ +\n_ + _ = 3\n13 5", "numbers 1..9\n12 + _ = 15\n+    +\n_  + _ = 3\n=    =\n13   5\n"},
		{"a list with the givens in it", "numbers 1 2 3 4\n4 + _ = 5\n+ +\n_ + _ = 5\n6 4", "numbers 1 2 3\n4 + _ = 5\n+   +\n_ + _ = 5\n=   =\n6   4\n"},
		{"a list that may repeat", "Use only 2 and 5. They may be repeated.\n5 + _ = 7\n+ +\n2 + _ = 4\n7 4", "numbers 2 2 5 5 bank\n5 + _ = 7\n+   +\n2 + _ = 4\n=   =\n7   4\n"},
		{"one letter for every blank", "numbers 1..9\nX + X = 5\n+ x\nX x X = 6\n3 12", "numbers 1..9\n_ + _ = 5\n+   x\n_ x _ = 6\n=   =\n3   12\n"},
		{"numbered letters", "numbers 1..9\n[a1] + [a2] = 5\n+ x\n(7) x b2 = 7\n8 4", "numbers 1..9\n_ + _ = 5\n+   x\n7 x _ = 7\n=   =\n8   4\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := mustRead(t, c.text)
			if written(p) != c.want {
				t.Errorf("got:\n%swant:\n%s", written(p), c.want)
			}
			checkSame(t, written(p), p)
		})
	}
}

func TestFaultsInShapes(t *testing.T) {
	const missingSign = "a ? or a blank stands where a sign belongs; Cross Numbers hides only numbers, so write the sign in"
	typed := swap(crossword, " crossword", "")
	for _, c := range []struct{ text, want string }{
		{crosswordBank + swap(crosswordCells, ",,,,,,,,", "", ",,,,", " ", ",", " "), `line 3: cannot tell which squares "÷" joins; line it up with one square above and one below`},
		{swap(typed, "                  =\n                  5\n", ""), "line 8: an equation that runs down to this row has no = and result"},
		{swap(typed, "                  5\n", ""), "line 9: expected a row of squares after these signs"},
		{swap(typed, "+        ÷\n", ""), `line 3: expected the signs between two rows, found "_        _"`},
		{swap(typed, "+ 12 = _", "+ 12   _"), "line 6: an equation in this row has no = and result"},
		{swap(typed, "+ 12 = _", "+ 12 = _ - 1"), "line 6: an equation in this row goes on after its result; Cross Numbers plays only equations with one number on one side of the ="},
		{swap(typed, "+ 12 = _", "+ 12 = _ 4"), `line 6: "4" in this row is on no equation, so ` + splitResult},
		{typed + "                  _\n", "line 11: " + splitResult},
		{swap(typed, "+        ÷", "+      ÷"), `line 3: cannot tell which squares "÷" joins; line it up with one square above and one below`},
		{"numbers 1..9\n_ + 2 = 5\n1 + 2 = 3\n    =\n    4", `line 3: expected the signs between two rows, found "1 + 2 = 3"`},
		{swap(typed, "12 = _", "1O = _"), `line 6: expected a number, a blank or a sign after "+", found "1O"`},
		{swap(typed, "12 = _", "1.5 = _"), `line 6: expected a number, a blank or a sign after "+", found "1.5"; Cross Numbers plays only whole numbers, not tenths or other decimal fractions`},
		{swap(typed, "x 2", "? 2"), "line 2: " + missingSign},
		{swap(typed, "÷", "?"), "line 3: " + missingSign},
		{swap(typed, "-", "?"), "line 7: " + missingSign},
		{swap(typed, " 24", ""), "line 1: the list has 6 numbers for 7 blanks; list a number once for each time that it is used, or add repeats"},
		{swap(typed, " 24", " 2.5"), `line 1: a list holds whole numbers, and "2.5" is not a number`},
		{swap(typed, "numbers", "Use", " 24", " 2.5"), `line 1: a list holds whole numbers, and "2.5" is not a number`},
		{swap(typed, " 24", " 24000"), "line 1: a list holds whole numbers, and 24000 is not within -9,999..9,999, as a square's number must be"},
		{typed + "\nPuzzle 2\n" + swap(typed, crosswordBank, ""), "line 13: a second puzzle begins here; keep one puzzle to a file"},
		{swap(Classic, "_ - _ x _", "_ ? _ x _"), "line 4: " + missingSign},
		{swap(Classic, "_ + _ x _", "2 _ 1 _ 5"), "line 2: " + missingSign},
		{swap(Classic, "+   x   +", "?   ?   ?"), "line 3: " + missingSign},
		{swap(Classic, "+   x   +", "+   x"), "line 3: expected 3 signs, one under each square of line 2, found 2"},
		{swap(Classic, "_ + _ x _", "_   _ x _"), `line 2: expected a sign, or = and the row's target, after "_", found "_"`},
		{Classic + strings.Repeat("A note.\n", maxLines), "it has more than 5000 lines of text; keep one puzzle to a file"},
		{"1 │ [ ] + [ ] = A\n\nNumbers 0..F, none twice. In the order written, each", "the rules under the board are cut off or changed; copy them whole, or write a numbers line in their place"},
		{"numbers -9..9\n(7) + _ = 9\n+ +\n_ + _ = 3\n8 4", "line 2: (7) may mean 7 or -7; write it without the brackets"},
		{"numbers 1..9\na + b = 9\n+ +\nb + c = 3\n8 4", "line 4: the letter b stands in two squares, and Cross Numbers has no rule that makes two squares equal; if they may differ, write _ for both"},
	} {
		_, _, err := readPuzzle(c.text, nil)
		if err == nil || err.Error() != c.want {
			t.Errorf("%s\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestAPastedCrosswordIsCompleteOnlyAtItsEnd(t *testing.T) {
	const top = "numbers 1..9\n_ + _ = _\n+\n_\n=\n_\n"
	for text, want := range map[string]bool{
		crossword:                 true,
		top:                       true,
		swap(top, "\n", "\n\n"):   false,
		"numbers 1..9\n_ + _ = _": false,
		swap(top, "=\n_\n", ""):   false,
	} {
		if Complete(text, nil) != want {
			t.Errorf("%q gives %v", text, !want)
		}
	}
}
