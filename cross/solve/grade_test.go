package solve

import (
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

func TestGradeAgreesWithBruteForce(t *testing.T) {
	seen := map[cross.Grade]int{}
	for seed := range uint64(3000) {
		p, _ := oracle.Random(seed)
		grade, err := Grade(t.Context(), p)
		if want := oracle.Grade(p); err != nil || grade != want {
			t.Fatalf("seed %d: %v, error %v; want %v", seed, grade, err, want)
		}
		seen[grade]++
	}
	if len(seen) != 4 {
		t.Errorf("the puzzles had only the grades %v", seen)
	}
}
