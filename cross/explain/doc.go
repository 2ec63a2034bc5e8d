// Package explain writes the working for a Cross Numbers hint or flag, as a teacher would.
//
// Every empty square is a letter, and what is known about a letter is a fact: the numbers that it can
// still be. A technique looks at one line under the facts so far, and offers narrower facts. Each
// comes with the steps that prove it, and each step with the steps that it rests on, a cost that says
// how hard a person finds it, and a function that puts it into words. Nothing is worded until the end.
//
// A hint is made like this:
//
//  1. read (reading.go) turns a line into a term, works out its known parts and undoes what it can
//     from the target.
//  2. The techniques make their offers: undo.go, bounds.go, multiples.go, table.go, cases.go,
//     pairs.go, remainders.go and bits.go for a line, results.go for one that ends in an empty square,
//     and repeats.go for the whole board.
//  3. search (search.go) accepts the cheapest offer, again and again, until a square has one number
//     left. If the offers run out first, whatif.go strikes out a number by supposing it.
//  4. shorten (shorten.go) drops the facts that the result can do without.
//  5. The writer (writer.go) words the steps that remain.
//
// No part reads a clock. Work is counted, so every machine gives the same hint.
package explain
