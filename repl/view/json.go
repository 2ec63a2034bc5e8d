package view

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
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
	own := map[string]any{}
	maps.Copy(own, r.Fields)
	if r.Board != nil {
		own[r.Board.Summarize().Kind] = r.Board.JSON()
	}
	return writeMerged(w, common, own, r.Data)
}

// writeMerged writes the fields of several objects as one object, which encoding/json cannot do for a map
// beside a struct. The first object must have a field.
func writeMerged(w io.Writer, objects ...any) error {
	const usualLength = 2048 // with a board
	merged := bytes.NewBuffer(make([]byte, 0, usualLength))
	encoder := json.NewEncoder(merged)
	encoder.SetEscapeHTML(false)
	for _, object := range objects {
		start := merged.Len()
		if err := encoder.Encode(object); err != nil {
			return err
		}
		merged.Truncate(merged.Len() - len("}\n"))
		if merged.Len() == start+len("{") {
			merged.Truncate(start)
		} else if start > 0 {
			merged.Bytes()[start] = ','
		}
	}
	merged.WriteString("}\n")
	_, err := merged.WriteTo(w)
	return err
}
