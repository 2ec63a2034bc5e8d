package view

import (
	"bytes"
	"encoding/json"
	"io"
)

// replyJSON is the fields of a reply whose names are fixed.
type replyJSON struct {
	Line    int     `json:"line"`
	Command string  `json:"command"`
	OK      bool    `json:"ok"`
	Message *string `json:"message,omitempty"`
	Error   string  `json:"error,omitempty"`
	Data
}

// WriteJSON writes the reply as one object on one line. line is where the command stood in its script.
func (r *Reply) WriteJSON(w io.Writer, line int) error {
	fixed := replyJSON{Line: line, Command: r.Command, OK: r.Err == nil, Data: r.Data}
	if r.Err != nil {
		fixed.Error = r.Err.Error()
	} else {
		fixed.Message = new(r.Message.String())
	}
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false) // so that signs such as & and < stay readable
	err := encoder.Encode(fixed)
	// extend adds fields whose names no struct could know. Their opening brace becomes a comma.
	extend := func(fields map[string]any) {
		if err == nil && len(fields) > 0 {
			end := object.Len() - len("}\n")
			object.Truncate(end)
			if err = encoder.Encode(fields); err == nil {
				object.Bytes()[end] = ','
			}
		}
	}
	extend(r.Fields)
	if r.Board != nil {
		extend(map[string]any{r.Board.Summarize().Kind: r.Board.JSON()})
	}
	if err == nil {
		_, err = object.WriteTo(w)
	}
	return err
}
