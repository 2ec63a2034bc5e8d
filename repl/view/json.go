package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// replyJSON is the fields that any reply can have.
type replyJSON struct {
	Line    int     `json:"line"`
	Command string  `json:"command"`
	OK      bool    `json:"ok"`
	Message *string `json:"message,omitempty"`
	Error   string  `json:"error,omitempty"`
}

// WriteJSON writes the reply as one object on one line. line is where the command stood in its script.
func (r *Reply) WriteJSON(w io.Writer, line int) error {
	common := replyJSON{Line: line, Command: r.Command, OK: r.Err == nil}
	if r.Err != nil {
		common.Error = r.Err.Error()
	} else {
		common.Message = new(r.Message.String())
	}
	object, err := Joined{common, r.Fields, r.Data}.appendTo(make([]byte, 0, usualLength))
	if err == nil && r.Board != nil {
		object = fmt.Appendf(object[:len(object)-len("}")], `,%q:`, r.Board.Summarize().Kind)
		object, err = asJoined(r.Board.JSON()).appendTo(object)
		object = append(object, '}')
	}
	if err == nil {
		_, err = w.Write(append(object, '\n'))
	}
	return err
}

// usualLength is enough bytes for most replies with a board.
const usualLength = 2048

// Joined is one JSON object that has the fields of several. A part that is a json.RawMessage is
// copied as it is, so a board need encode only once what no move changes.
type Joined []any

func asJoined(object any) Joined {
	if joined, is := object.(Joined); is {
		return joined
	}
	return Joined{object}
}

// MarshalJSON implements json.Marshaler.
func (j Joined) MarshalJSON() ([]byte, error) { return j.appendTo(nil) }

func (j Joined) appendTo(text []byte) ([]byte, error) {
	object := bytes.NewBuffer(append(text, '{'))
	encoder := json.NewEncoder(object)
	encoder.SetEscapeHTML(false)
	start := object.Len()
	for _, part := range j {
		before := object.Len()
		if encoded, is := part.(json.RawMessage); is {
			object.Write(encoded)
		} else if err := encoder.Encode(part); err != nil {
			return nil, err
		}
		// Only the part's fields stay, without its braces. A nil map is encoded as null, and has none.
		fields := bytes.TrimSuffix(bytes.TrimSpace(object.Bytes()[before:]), []byte("null"))
		object.Truncate(before)
		if len(fields) > len("{}") {
			if before > start {
				object.WriteByte(',')
			}
			object.Write(fields[1 : len(fields)-1])
		}
	}
	return append(object.Bytes(), '}'), nil
}
