package repl

import "crosslide/repl/interp"

// Verb is a row of the shell's verb table.
type Verb = interp.Verb[*Call]

// The headings of help that belong to no one game. Each Kind has its own, which comes before these.
const (
	EitherGame interp.Group = "Either game"
	Storage    interp.Group = "Saves and scores"
	Classroom  interp.Group = "Page and classroom"
	General    interp.Group = "The shell"
)
