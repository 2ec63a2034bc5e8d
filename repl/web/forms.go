package web

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/web/gamepage"
	"crosslide/repl/workspace"
)

// pathMarks matches what would make save take a name, such as 12/10, for a file.
var pathMarks = regexp.MustCompile(`[/\\]|\.((?i)ya?ml)$`)

// forms is the page's own forms. The games bring more.
var forms = map[string]func(gamepage.Form) ([]string, error){
	"player": func(form gamepage.Form) ([]string, error) {
		name, err := typedName(form)
		return []string{"player", name}, err
	},
	"daily": func(form gamepage.Form) ([]string, error) {
		return []string{"daily", form.Get("game"), form.Get("date")}, nil
	},
	"save-file": func(form gamepage.Form) ([]string, error) {
		// Every pupil is offered the same name, so a file takes the player's unless another was typed.
		name := strings.TrimSpace(form.Get("name"))
		if name == "" || name == form.Get("offered") {
			name = cmp.Or(strings.TrimSpace(form.Get("answer")), form.Get("player"))
		}
		name = strings.TrimSuffix(pathMarks.ReplaceAllString(name, "-"), "-") // That dash stands for any ending that was typed.
		return []string{"save", form.Download(name + ".yaml")}, nil
	},
	"load-file": func(form gamepage.Form) ([]string, error) {
		return []string{"load", form.File()}, nil
	},
	"attempt": func(form gamepage.Form) ([]string, error) {
		return []string{"replay", form.File(), form.Get("puzzle")}, nil
	},
	"collect": func(form gamepage.Form) ([]string, error) {
		words := []string{"collect", form.Option("names")}
		for i, name := range form.Values["file"] {
			if name = gamepage.FileName(name); i == 0 && form.Get("class") != "" {
				name = "class=" + name
			}
			words = append(words, name)
		}
		return append(words, "xlsx="+form.Download("collected.xlsx")), nil
	},
	"scores": func(form gamepage.Form) ([]string, error) { return scoreWords(form), nil },
	"scores-file": func(form gamepage.Form) ([]string, error) {
		return append(scoreWords(form), "xlsx="+form.Download("scores.xlsx")), nil
	},
	"save": func(form gamepage.Form) ([]string, error) {
		name, err := typedName(form)
		return []string{"save", pathMarks.ReplaceAllString(name, "-$1")}, err
	},
}

func typedName(form gamepage.Form) (string, error) {
	name := strings.TrimSpace(form.Get("name"))
	if name == "" {
		return "", errors.New("type a name first")
	}
	return name, nil
}

// formLine returns the command that a filled-in form stands for. Its verb judges the values.
func (s *Server) formLine(form gamepage.Form) (string, error) {
	read := forms[form.Get("form")]
	if kind, name := s.owner(form.Get("form")); kind != nil {
		read = kind.Page.Forms[name]
	}
	if read == nil {
		return "", fmt.Errorf("there is no form called %q", form.Get("form"))
	}
	words, err := read(form)
	if form.Get("form") == "player" && repl.Look(s.shell, func(w *workspace.Workspace) bool { return w.HasPlayer(words[1]) }) {
		return "", fmt.Errorf("there is a player called %s already. If that is you, click the name above; if not, type another", words[1])
	}
	return interp.CommandLine(slices.DeleteFunc(words, func(word string) bool { return word == "" })...), err
}

// owner takes apart the name of a game's form or dialog, such as "cross/new". The page's own have no game.
func (s *Server) owner(fullName string) (*repl.Kind, string) {
	for _, kind := range s.shell.Kinds {
		if name, found := strings.CutPrefix(fullName, kind.Name+"/"); found {
			return kind, name
		}
	}
	return nil, fullName
}
