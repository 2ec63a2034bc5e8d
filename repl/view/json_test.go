package view

import (
	"errors"
	"strings"
	"testing"

	"crosslide/repl/term/text"
)

type signBoard struct{ Summary }

func (signBoard) JSON() any      { return struct{ Sign string }{"<"} }
func (signBoard) Draw(*text.Pen) {}

func TestAReplyIsOneObjectOnOneLine(t *testing.T) {
	for want, reply := range map[string]Reply{
		`{"line":7,"command":"x","ok":false,"error":"no"}`: {Command: "x", Err: errors.New("no")},
		`{"line":7,"command":"&","ok":true,"message":"","url":"u","signs":{"Sign":"<"}}`: {
			Command: "&", Data: Data{URL: "u"}, Board: signBoard{Summary{Kind: "signs"}},
		},
	} {
		var got strings.Builder
		if err := reply.WriteJSON(&got, 7); got.String() != want+"\n" || err != nil {
			t.Errorf("got %q, %v; want %s", got.String(), err, want)
		}
	}
}
