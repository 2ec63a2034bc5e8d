package crossgame

import (
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/worksheet"
	"crosslide/repl/interp"
)

func verbs() []*repl.Verb {
	return []*repl.Verb{levelVerb(), {
		Name: "new", Basic: true, Group: group, Usage: []string{"new [N] [LO..HI] [option...]"}, MaxArgs: interp.Many,
		Summary: "Start a puzzle: new 3 1..9 medium unless you say otherwise",
		Help: "Every puzzle has exactly one solution. The classic 6 by 6 table, with its signs and targets, is new 3. " +
			"A crossword is 7 squares a side, with the numbers 1..30, unless you say otherwise. The options go in any order:\n" + options.New.Help(),
		Examples: []string{"new", "new 3 distinct hard seed=year7", "new crossword 5 easy within=0..20", "new tables=6,7,8 easy", "new 4x3 bank", "new 4 0..F hex programmer mod=16"},
		Complete: func(*repl.Call, string) []string { return options.New.Vocabulary() },
		Run:      newPuzzle,
	}, {
		Name: "set", Basic: true, Near: []string{"put", "enter", "fill"}, Group: group, Usage: []string{"set R C V"}, MinArgs: 3, MaxArgs: 3, Commas: true,
		Summary:  "Put the number V in row R, column C",
		Help:     "Rows and columns count number squares, from 1. V is in the puzzle's base. The word set can be left out while this game is in front.",
		Examples: []string{"set 2 3 7", "2 3 7"},
		Complete: completePlace(isEmpty, true, across, down),
		Run:      inPlay((*game).set),
	}, fillVerb(across), fillVerb(down, "col"), {
		Name: "clear", Near: []string{"erase"}, Group: group, Usage: []string{"clear R C"}, MinArgs: 2, MaxArgs: 2, Commas: true,
		Summary:  "Erase a square",
		Help:     "On a square with no entry it erases the pencil marks.",
		Examples: []string{"clear 2 3"},
		Complete: completeSquare((*game).Changed),
		Run:      inPlay((*game).clear),
	}, {
		Name: "mark", Near: []string{"pencil", "note"}, Group: group, Usage: []string{"mark R C V..."}, MinArgs: 3, MaxArgs: interp.Many, Commas: true,
		Summary: "Toggle pencil marks in an empty square",
		Help: "Marks are your own notes, and cost nothing. Hints and nudges start from them, and flags point out those that have lost the answer. " +
			"Placing a number that can be used no more rubs it out of the others. A range such as 1..4 stands for each of its numbers. " +
			"The board shows marks in their square where they fit, as {124}, and lists the others beneath.",
		Examples: []string{"mark 1 1 2 4", "mark 1 2 1..4"},
		Complete: completePlace(isEmpty, true, across, down),
		Run:      inPlay((*game).mark),
	}, {
		Name: "check", Near: []string{"flag", "flags", "flagging"}, Group: group, Usage: []string{"check on|off", "check"}, MaxArgs: 1,
		Summary: "Flag wrong entries: from now on, or once",
		Help: "With check on, an entry stays but is flagged at once, with the working, when no solution holds it together with your unflagged entries, " +
			"even if it breaks no line yet. Once it has been on, the score is a quarter lower.\n" +
			"check alone looks over the work so far, and counts as a hint.",
		Examples: []string{"check on", "check"},
		Complete: repl.Choices("on", "off"),
		Run:      inPlay((*game).check),
	}, {
		Name: "base", Group: group, Usage: []string{"base 2..16|bin|oct|dec|hex"}, MinArgs: 1, MaxArgs: 1,
		Summary:  "Switch the number system of the open puzzle",
		Help:     "Values are then shown and typed in that base. The prefixes 0x, 0o and 0b work wherever the word is not already a number in it.",
		Examples: []string{"base hex", "base 3"},
		Complete: repl.Choices("bin", "oct", "dec", "hex"),
		Run:      onPuzzle((*game).base),
	}, {
		Name: "calc", Group: group, Usage: []string{"calc [option...] LINE"}, MinArgs: 1, MaxArgs: interp.Many,
		Summary: "Work a line out step by step",
		Help: "It uses the options given (precedence, written, within=LO..HI, mod=N, a base), or else the rules of the open puzzle. " +
			"It knows every sign, and brackets: / is integer division, and ÷ or : is ordinary division. It costs nothing.\n" +
			"Given blanks and a target, it works the blanks out as a hint would. They hold the numbers of the open puzzle, or 1..9, or a range that you put first. " +
			"For a line of the puzzle that you are playing, that counts as a hint.",
		Examples: []string{"calc 9 - 6 x 7", "calc java 9 - 6 x 7", "calc hex mod=16 C & !5 + 9", "calc 7 ÷ 2", "calc 3 x _ x 6 = 90"},
		Complete: func(*repl.Call, string) []string {
			return options.Calc.Vocabulary()
		},
		Run: calculate,
	}, {
		Name: "import", Group: group, Usage: []string{"import FILE|classic [LO..HI] [option...]", "import", "import again [LO..HI] [option...]"}, MaxArgs: interp.Many,
		Summary: "Play a typed puzzle, such as one from a newspaper",
		Help: `import classic is built in. At the prompt, import alone takes a puzzle typed or pasted, and import again tries that one under other options. This is the form; a spreadsheet's CSV, a Markdown table and a copy of the board work too:
  numbers 1..9 distinct
  _ + _ = 7
  x   -
  _ ÷ 2 = 4
  =   =
  8   4
A list, as in numbers 2 5 5 12, is a bank. Results may be blanks. In a crossword, line each sign up with its squares.
Rules come from a few set sentences, such as "Use each number once", then from the numbers line, then from import's words; repeats, written and within=any switch off distinct, java and within. If other words seem to state a rule that changes the answer, import asks.
import says whether there is one solution or several. If there is none, it names a change of rule that would give one.`,
		Examples: []string{"import classic", "import saturday.txt 1..9 distinct"},
		Complete: func(c *repl.Call, word string) []string {
			if len(c.Args) > 0 {
				return options.Import.Vocabulary()
			}
			return append(c.Paths(word), "classic")
		},
		Run: new(importer).run,
	}, {
		Name: "export", Group: group, Usage: []string{"export [FILE [replace]]"}, MaxArgs: 2,
		Summary:  "Print or write the puzzle in the form that import reads",
		Help:     "It holds the puzzle as it began, in any shape and with its rules; save keeps your entries too.",
		Examples: []string{"export", "export saturday.txt"},
		Complete: repl.CompletePath(),
		Run:      onPuzzle((*game).export),
	}, {
		Name: "cross", Group: group, Usage: []string{"cross"},
		Summary:  "Bring this game to the front, starting one if none is open",
		Examples: []string{"cross"},
		Run:      toFront,
	}, worksheet.Verb(dealer), worksheet.HomeworkVerb(dealer)}
}
