// Crosslide is a puzzle shell for Cross Numbers and the sliding tile puzzle. Package repl/program puts
// its parts together, and docs/internals/architecture.md is the map of them.
package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"crosslide/repl/program"
)

// releaseVersion is the tag that a download is built from, set by .goreleaser.yaml. It is empty in other builds.
var releaseVersion string

func main() {
	defer runtime.KeepAlive(heapFloor()) // The waiting call holds on to the bytes until the program ends.
	build, _ := debug.ReadBuildInfo()
	os.Exit(program.Run(os.Args[1:], program.System(cmp.Or(releaseVersion, sourceVersion(build)))))
}

// heapFloor returns bytes that nothing touches, so they take no real memory. Go collects garbage each time
// that its heap doubles, which without them would be several times in the making of one puzzle.
func heapFloor() []byte {
	// Making them would set off a collection at once, so the collector waits until the program has started.
	percent := debug.SetGCPercent(-1)
	time.AfterFunc(10*time.Millisecond, func() { debug.SetGCPercent(percent) })
	return make([]byte, 24<<20)
}

// sourceVersion names a build by its tag, or else by its commit. Go records neither under go run.
func sourceVersion(build *debug.BuildInfo) string {
	if build == nil || !strings.HasPrefix(build.Main.Version, "v") {
		return "dev"
	}
	for _, setting := range build.Settings {
		// For a commit with no tag, Go makes up a long version that holds 12 digits of the commit.
		if setting.Key == "vcs.revision" && strings.Contains(build.Main.Version, fmt.Sprintf("%.12s", setting.Value)) {
			return fmt.Sprintf("dev-%.7s", setting.Value)
		}
	}
	return build.Main.Version[1:]
}
