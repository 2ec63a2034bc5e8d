package cross

import "slices"

// Grade says what reasoning a puzzle needs. A square is open while it has several candidates. An
// easy puzzle can be finished by reasoning about one line at a time with one open square, a medium one
// needs lines with two, and a hard one lines with three. Expert is any puzzle that needs more. The
// values of Easy, Medium and Hard are those numbers of squares.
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
