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
	if err == nil && r.Board != nil {
		// The board's field is named after its game, which no struct could know. So it is encoded as a second
		// object, whose opening brace becomes a comma.
		end := object.Len() - len("}\n")
		object.Truncate(end)
		if err = encoder.Encode(map[string]any{r.Board.Summarize().Kind: r.Board.JSON()}); err == nil {
			object.Bytes()[end] = ','
		}
	}
	if err == nil {
		_, err = object.WriteTo(w)
	}
	return err
}
