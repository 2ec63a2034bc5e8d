package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"crosslide/cross/typed"
)

func TestLimitsFromBothSides(t *testing.T) {
	h := newHome(t)
	pdf := filepath.Join(t.TempDir(), "a.pdf")
	padded := func(text string, size int) string { return text + strings.Repeat("\n", size-len(text)) }
	h.play("import classic; save a")
	save := h.read(h.savePath("a"))
	nest := func(depth int) string {
		command := "about"
		for range depth {
			command = "source " + h.file("nest.txt", command)
		}
		return command
	}
	for _, c := range []struct{ within, past, states string }{
		{"new 2", "new 1", "2 to 12"},
		{"new 12 easy", "new 13", "2 to 12"},
		{"new 1..1000 easy", "new 0..1000", "1,000"},
		{"new 9990..9999", "new 9990..10000", "9,999"},
		{"new -9999..-9990", "new -10000..-9990", "9,999"},
		{"new mod=2", "new mod=1", "2 to 65536"},
		{"new mod=65536", "new mod=65537", "2 to 65536"},
		{"new base=2", "new base=1", "2 to 16"},
		{"new base=16", "new base=17", "2 to 16"},
		{"slide new 2", "slide new 1x4", "2 to 10"},
		{"slide new 10", "slide new 4x11", "2 to 10"},
		{"about" + strings.Repeat(" ", 64<<10-5), "about" + strings.Repeat(" ", 64<<10-4), "64 KiB"},
		{"import " + h.file("p", padded(typed.Classic, 1<<20)), "import " + h.file("p", padded(typed.Classic, 1<<20+1)), "1 MiB"},
		{"load " + h.file("s", padded(save, 16<<20)), "load " + h.file("s", padded(save, 16<<20+1)), "16 MiB"},
		{nest(16), nest(17), "16 deep"},
		{"worksheet " + pdf + " 2 easy count=500", "worksheet " + pdf + " count=501 replace", "1 to 500"},
		{"player " + strings.Repeat("é", 64), "player " + strings.Repeat("é", 65), "64 characters"},
	} {
		h.play(c.within)
		result := h.run(c.past + "\ncalc 6 x 7")
		want(t, fmt.Sprintf("status of %.40s", c.past), result.status, 1)
		wantIn(t, result.err, c.states)
		wantIn(t, result.out, "= 42")
	}
}
