package view

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
)

func TestOnlyATipIsLeftOutOfAnError(t *testing.T) {
	tipped := WithTip(fs.ErrNotExist, "%s lists them", "games")
	for _, c := range []struct {
		err          error
		whole, plain string
	}{
		{tipped, "file does not exist; games lists them", "file does not exist"},
		{fmt.Errorf("line 2: %w (twice)", tipped), "line 2: file does not exist; games lists them (twice)", "line 2: file does not exist (twice)"},
		{errors.New("it is large; save a smaller copy"), "it is large; save a smaller copy", "it is large; save a smaller copy"},
	} {
		if c.err.Error() != c.whole || ErrorForPage(c.err) != c.plain {
			t.Errorf("got %q and %q, want %q and %q", c.err, ErrorForPage(c.err), c.whole, c.plain)
		}
	}
	if !errors.Is(tipped, fs.ErrNotExist) {
		t.Error("a tip hides the error that it was added to")
	}
}
