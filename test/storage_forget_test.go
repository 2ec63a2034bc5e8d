package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestForgetRemovesAPlayerWithNothingToLose(t *testing.T) {
	h := newHome(t)
	h.play("player Anm B; clock off; player Ann")
	want(t, "the reply", h.play("forget anm b").Message, "Removed anm b.")
	wantIn(t, h.refusal("forget Anm B"), `there is no player called "Anm B"`)
	wantIn(t, h.refusal("player Ann; forget ANN"), "ANN is playing")
	wantIn(t, h.play("player Cy; clock off; player Ann; forget Cy; player Cy; clock").Message, "The clock is shown")
}

func TestAScriptForgetsNoGameOrResult(t *testing.T) {
	h := newHome(t)
	h.play("player Anm; import classic; " + strings.Join(crossMovesFor(t, "import classic"), "; "))
	wantIn(t, h.refusal("player Anm; new; hint; player Ann; forget Anm"), "Anm has 2 saved games and 1 result, which a script cannot remove")
	want(t, "removing it", os.RemoveAll(filepath.Join(h.dir, "games", "anm")), nil)
	wantIn(t, h.refusal("forget Anm"), "0 saved games and 1 result")
	want(t, "the winners", h.winners(), "Anm")
}

func TestForgetStopsWhereItCannotCountWhatWouldBeLost(t *testing.T) {
	h := newHome(t)
	h.play("player Anm")
	h.write(h.scoresPath(), "damaged")
	wantIn(t, h.refusal("forget Anm"), "the score file")
	want(t, "the score file", h.read(h.scoresPath()), "damaged")
	want(t, "removing it", os.Remove(h.scoresPath()), nil)
	h.write(filepath.Join(h.dir, "games", "anm", "broken.yaml"), "damaged")
	wantIn(t, h.refusal("forget Anm"), "1 saved game")
}
