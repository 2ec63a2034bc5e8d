package main

import (
	"runtime/debug"
	"testing"
)

func TestVersionComesFromTheBuild(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}}
	for recorded, shown := range map[string]string{
		"(devel)":                              "dev",
		"v1.1.0":                               "1.1.0",
		"v1.1.0+dirty":                         "1.1.0+dirty",
		"v0.0.0-20270102171200-0123456789ab":   "dev-0123456",
		"v1.1.1-0.20270102171200-0123456789ab": "dev-0123456",
	} {
		if got := sourceVersion(&debug.BuildInfo{Main: debug.Module{Version: recorded}, Settings: commit}); got != shown {
			t.Errorf("%s is shown as %s, want %s", recorded, got, shown)
		}
	}
	if got := sourceVersion(nil); got != "dev" {
		t.Errorf("a build with no record is shown as %s", got)
	}
}
