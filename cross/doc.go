// Package cross is the model of Cross Numbers: exact values, signs, the classic rules, lines and puzzles.
// It and the packages below it do no I/O and read no clock.
//
// A Puzzle is a board of number squares, some given and some blank, and a list of Lines. A line is an
// equation: it lists its squares and the Signs between them, and ends in a printed target or in a
// result square. A square grid, a rectangle and a crossword are only different layouts of lines. A
// Grid is the numbers on a board at one moment. Rules say how a line is worked out: Tree groups its
// signs, and Expr.Eval, the one evaluator, applies them. Classic is the base set of rules, and
// programmer.Rules inherits from it.
//
// # One puzzle from end to end
//
// A player types "new 3 hard seed=year7".
//
//  1. Package options reads the words into an Options, which gives the size, the range and the Rules.
//  2. Package generate fills a board with random numbers and signs drawn from the seed, and makes each
//     line's value its target. It then takes out one given after another, and keeps a square blank if
//     the puzzle can still be finished by the reasoning of its grade.
//  3. That reasoning is constraint propagation, in package internal/propagate. Every blank starts
//     with all the numbers as candidates, and each line in turn strikes out those that it cannot use.
//     A Grade is how many undecided squares one line must have for this to finish the board.
//  4. Package play holds the game: the player's entries and pencil marks, as moves that can be undone.
//     It judges which entries are wrong, and works out the score of a win.
//  5. On "hint", package explain finds the square that is easiest for a person, and writes the working.
//  6. To save the game, package exact writes the puzzle in the one form that it can read back.
//
// A puzzle from "import" starts in package typed instead. Package solve then looks for up to two
// solutions, by propagation and depth-first search, and the puzzle is graded and played as above.
//
// Tests check the solver, the grades and the generator against package internal/oracle, which uses
// brute force and arithmetic of its own. docs/internals/cross-engine.md tells how the algorithms work.
package cross
