package test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// testdata/replies-1.0.jsonl is what version 1.0 answered, so it is never rewritten. Its commands must
// still give each of its fields, with the same value. Only the wording for people may change.
func TestScriptsForVersion1GetTheSameJSONFields(t *testing.T) {
	h := newHome(t)
	released := decodeObjects(t, h.read("testdata/replies-1.0.jsonl"))
	for _, reply := range released {
		// Version 1.0 called a puzzle with several solutions expert, though it scored it as easy.
		if board, ok := reply["cross"].(map[string]any); ok && board["unique"] == false {
			board["grade"] = "easy"
		}
	}
	lines := make([]string, int(released[len(released)-1]["line"].(float64)))
	for _, reply := range released {
		lines[int(reply["line"].(float64))-1] += reply["command"].(string) + ";"
	}
	current := decodeObjects(t, h.run(strings.Join(lines, "\n"), "--json").out)
	if len(current) != len(released) {
		t.Fatalf("got %d replies, want %d", len(current), len(released))
	}
	for i, reply := range released {
		wantFields(t, reply["command"].(string)+": ", current[i], reply)
	}
}

func decodeObjects(t *testing.T, text string) (objects []map[string]any) {
	for line := range strings.Lines(text) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatal(err)
		}
		objects = append(objects, object)
	}
	return objects
}

// wantFields checks that got holds all that expected does. Its objects may have more fields.
func wantFields(t *testing.T, path string, got, expected any) {
	t.Helper()
	want(t, path+" has the type", fmt.Sprintf("%T", got), fmt.Sprintf("%T", expected))
	switch expected := expected.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for name, value := range expected {
			wantFields(t, path+"."+name, object[name], value)
		}
	case []any:
		list, _ := got.([]any)
		want(t, path+" has the length", len(list), len(expected))
		for i := range min(len(list), len(expected)) {
			wantFields(t, fmt.Sprintf("%s[%d]", path, i), list[i], expected[i])
		}
	default:
		// A game's name is drawn at random.
		if field := path[strings.LastIndex(path, ".")+1:]; field != "message" && field != "error" && field != "name" {
			want(t, path, fmt.Sprint(got), fmt.Sprint(expected))
		}
	}
}
