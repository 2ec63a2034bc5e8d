package cross

import "slices"

// Grade says what reasoning a puzzle needs. Up to Hard, it is the most open squares that one
// deduction must take in; Expert is what those cannot finish.
type Grade int

// The grades.
const (
	Easy Grade = iota + 1
	Medium
	Hard
	Expert
)

// GradeNames lists the grades from Easy up.
var GradeNames = []string{"easy", "medium", "hard", "expert"}

func (g Grade) String() string { return GradeNames[g-Easy] }

// GradeNamed returns the grade of that name, or 0.
func GradeNamed(name string) Grade { return Easy + Grade(slices.Index(GradeNames, name)) }
