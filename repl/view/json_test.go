package view

import (
	"encoding/json"
	"testing"
)

func TestJoinedHasTheFieldsOfAllItsParts(t *testing.T) {
	var none map[string]any
	got, err := Joined{none, struct{}{}, json.RawMessage(`{"a":[1]}`), map[string]any{"b": "<"}, none, struct{ C *int }{}}.MarshalJSON()
	if want := `{"a":[1],"b":"<","C":null}`; string(got) != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
