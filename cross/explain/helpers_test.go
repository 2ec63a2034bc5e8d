package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"crosslide/cross/generate"
	"crosslide/cross/options"
)

func generated(t testing.TB, words string, seed any) generate.Result {
	t.Helper()
	o, err := options.Parse(strings.Fields(fmt.Sprintf("%s seed=%v", words, seed)))
	if err == nil {
		o, err = o.WithDefaults()
	}
	var r generate.Result
	if err == nil {
		r, err = generate.Puzzle(t.Context(), o, nil)
	}
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return r
}
