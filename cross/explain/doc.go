// Package explain writes the working for a Cross Numbers hint or flag, as a teacher would.
//
// It has one idea. List the ways to finish a line, and follow each wrong way until some line cannot be finished:
//
//	Column 4 reads A x B = 15. From the bank, that is 3 x 5 or 5 x 3.
//	If B were 5, row 6 would be 35 ÷ 7 = 5, but 35 is not in the bank.
//	So B is 3 and A is 5.
//
// A hint is made like this:
//
//  1. A line is read: its known numbers are worked out, gathered and undone (reading.go, undo.go).
//  2. What is left of it offers steps (step.go). A short line lists its ways at once (ways.go). A longer one first
//     works back from its target one sign at a time (need.go), by bounds and multiples (bounds.go), or by remainders,
//     bits and tables of tries (lossy.go). That is what lets a reader see that a list is complete.
//  3. The search (search.go) puts steps together into the cheapest proof that it can find. moves.go says which it may
//     take next, and strikes out the ways that need a number which a case has used up.
//  4. The writer (writer.go, phrases.go) puts that proof into words, and nudge.go points to its first step.
//
// No part reads a clock. Work is counted, so every machine gives the same hint.
//
// # Glossary
//
//   - A letter is an empty square. It is narrowed once the working has ruled out any of its numbers, and
//     settled when one is left.
//   - A term is a number, a letter, or a sign with a term on each side. Its hull is a span that holds all that it
//     can come to, and its reach is that as a sentence states it.
//   - A claim says that a term comes to one of a set of numbers. A need is a claim that the line must meet.
//   - A reading is a line made as simple as its known numbers allow. A line's first reading, with only the
//     board's own numbers, prepares it: later steps go on from that form.
//   - A way is a number for each of some letters, with which their line is true.
//   - A step is all that is said of one line at one point. It leaves some ways, or some numbers for one letter,
//     or it is broken: the line cannot be finished.
//   - A case supposes one way of a step, and its refutation ends on a broken step.
//   - A proof is a step, the refutations of some of its cases, and the proof that goes on from what is left.
//   - Cost measures printed lines and effort in the head together. A line is lineCost.
//   - A sign is lossy if many numbers pass it alike, so that it cannot be undone: % is, and + is not.
package explain
