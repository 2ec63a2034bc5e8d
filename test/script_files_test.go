package test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFileIsAlsoLookedForBesideItsScript(t *testing.T) {
	h := newHome(t)
	lesson := h.file("lesson.txt", "source part/first.txt\nsource sum.txt\n")
	folder := filepath.Dir(lesson)
	os.Mkdir(filepath.Join(folder, "part"), 0o700)
	h.write(filepath.Join(folder, "sum.txt"), "calc 1")
	h.write(filepath.Join(folder, "part", "first.txt"), "import puzzle.txt\nsource sum.txt\n")
	h.write(filepath.Join(folder, "part", "puzzle.txt"), "numbers 1..4\n_+_=3\nx x\n_+_=7\n3 8\n")
	h.write(filepath.Join(folder, "part", "sum.txt"), "calc 2")
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{lesson}, {"--demo", lesson}, {"-c", "source '" + lesson + "'"}} {
		result := h.run("", args...)
		want(t, "errors", result.err, "")
		wantIn(t, result.out, "Cross Numbers 2x2", "= 2\nFinished sum.txt", "= 1\nFinished sum.txt")
	}
	wantIn(t, h.refusal("source '"+lesson+"'; source sum.txt"), "cannot read sum.txt")

	h.write("sum.txt", "calc 3")
	want(t, "the current folder comes first", h.try("source '" + lesson + "'")[1].Value, 3.0)
}
