package web

import (
	"strings"

	"crosslide/repl/view"
)

// errorText words an error for the page. The shell's errors give a fact, and after a semicolon a way
// out. A way out that starts with a verb tells what to type, so the page leaves it out. form
// names the form that the command stood for, if any.
func (s *site) errorText(err error, form string) string {
	text := err.Error()
	g, name := s.owner(form)
	if g != nil && g.page.Reword != nil {
		text = g.page.Reword(name, text)
	}
	clauses := strings.Split(text, "; ")
	kept := clauses[:1]
	for _, clause := range clauses[1:] {
		firstWord, _, _ := strings.Cut(clause, " ")
		if !s.isVerb(firstWord) {
			kept = append(kept, clause)
		}
	}
	return view.Capital(strings.Join(kept, "; "))
}
