package slide

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func TestSeededGentleStartsMixOnlyTheirRows(t *testing.T) {
	hash := sha256.New()
	for width := MinSide; width <= 6; width++ {
		for height := MinSide; height <= 6; height++ {
			for _, name := range GoalNames {
				goal := NamedGoal(name, width, height)
				if !slices.Equal(goal.ScrambledAt("", "year7").Tiles, goal.Scrambled("year7").Tiles) {
					t.Errorf("%s %s: no grade is not the full scramble", goal.Size(), name)
				}
				for grade, most := range map[string]int{Easy: 2, Medium: max(2, height-1)} {
					b := goal.ScrambledAt(grade, "year7")
					var mixed []int
					for row, tiles := range b.Rows() {
						if tiles != goal.Rows()[row] {
							mixed = append(mixed, row)
						}
					}
					if len(mixed) == 0 || len(mixed) > most || name == Usual && mixed[0] < height-most || !b.Solvable() {
						t.Errorf("%s %s gives %v", grade, name, b.Rows())
					}
				}
				fmt.Fprintln(hash, goal.ScrambledAt(Easy, "year7").Tiles, goal.ScrambledAt(Medium, "year7").Tiles)
			}
		}
	}
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "d4557d0b0871fe11"; got != want {
		t.Errorf("the scrambles hash to %s, want %s", got, want)
	}
}
