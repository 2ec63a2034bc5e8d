// Package published finds other people's puzzles and positions for the tests. They may not be copied
// into this repository, so they lie in a folder named shared beside it.
package published

import (
	"os"
	"path/filepath"
	"testing"
)

// startingFolder is that of the package under test. It is noted at once, because a test may leave it.
var startingFolder, _ = os.Getwd()

// Path returns where a file or folder such as "slide/korf100.tsv" is. If it is absent the test is
// skipped, except where CI is "true": there it fails, so that CI never passes without having run it.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(moduleFolder(t), "..", "shared", name)
	_, err := os.Stat(path)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal("CI needs the published puzzles and positions:", err)
	}
	if err != nil {
		t.Skip("the published puzzles and positions are not here:", err)
	}
	return path
}

func moduleFolder(t testing.TB) string {
	for folder := startingFolder; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("there is no go.mod above", startingFolder)
	return ""
}
