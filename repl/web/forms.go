package web

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

// pathMarks matches what would make save take a name, such as 12/10, for a file.
var pathMarks = regexp.MustCompile(`[/\\]|\.((?i)ya?ml)$`)

// formWords returns the command that a filled-in form stands for. Its verb judges the values.
func formWords(form url.Values) ([]string, error) {
	var words []string
	switch verb := form.Get("form"); verb {
	case "new":
		if !form.Has("sign") {
			return nil, errors.New("choose at least one sign")
		}
		words = slices.Concat(
			[]string{verb, form.Get("size"), form.Get("low") + ".." + form.Get("high"), form.Get("grade")},
			[]string{option("ops", strings.Join(form["sign"], ""), "+-x"), option("mod", form.Get("mod"), "0"), option("base", form.Get("base"), "10")},
			form["word"], []string{option("seed", form.Get("seed"), "")})
	case "slide":
		words = slices.Concat([]string{verb, "new", form.Get("across") + "x" + form.Get("down")}, version(form), []string{option("seed", form.Get("seed"), "")})
	case "mode":
		words = append([]string{verb}, version(form)...)
	case "save", "player":
		name := strings.TrimSpace(form.Get("name"))
		if name == "" {
			return nil, errors.New("type a name first")
		}
		if verb == "save" {
			name = pathMarks.ReplaceAllString(name, "-$1")
		}
		words = []string{verb, name}
	default:
		return nil, fmt.Errorf("there is no form called %q", verb)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" }), nil
}

// option returns key=value, or nothing if the value goes without saying.
func option(key, value, usual string) string {
	if value = strings.TrimSpace(value); value == "" || value == usual {
		return ""
	}
	return key + "=" + value
}

func version(form url.Values) []string {
	switch {
	case form.Get("file") != "":
		return []string{"picture", uploadName(form)}
	case form.Get("picture") != "":
		return []string{"picture", form.Get("picture")}
	}
	return []string{"numeric"}
}

// uploadName has a folder, so that no file's name is taken for a size or a built-in picture.
func uploadName(form url.Values) string { return "./" + path.Base(form.Get("file")) }
