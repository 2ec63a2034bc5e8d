package web

import "crosslide/repl/view"

// errorText words an error for the page. form names the form that the command stood for, if any.
func (s *site) errorText(err error, form string) string {
	text := view.WithoutTip(err)
	g, name := s.owner(form)
	if g != nil && g.page.Reword != nil {
		text = g.page.Reword(name, text)
	}
	return view.Capital(text)
}
