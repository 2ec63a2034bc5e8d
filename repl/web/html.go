package web

import (
	"crypto/rand"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"unicode/utf8"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// parseTemplates reads the templates of each source in turn. A later one may redefine an earlier one's.
func parseTemplates(sources ...fs.FS) (*template.Template, error) {
	all := template.New("").Funcs(template.FuncMap{
		"clock": view.Clock, "count": view.Count, "capital": view.Capital, "command": interp.CommandLine, "paragraphs": paragraphs,
		"span": gamepage.Span, "list": func(items ...any) []any { return items },
	})
	for _, source := range sources {
		if _, err := all.ParseFS(source, "templates/*.html"); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func draw(templates *template.Template, name string, data any) (string, error) {
	var html strings.Builder
	err := templates.ExecuteTemplate(&html, name, data)
	return html.String(), err
}

func (s *site) servePage(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text()
	tab := rand.Text()
	s.presence.hear(tab)
	page, err := draw(s.templates, "page", struct {
		*screen
		Assets     *assets
		Nonce, Tab string
	}{s.savedScreen(), s.assets, nonce, tab})
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Security-Policy", policy(" 'nonce-"+nonce+"'"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	io.WriteString(w, page)
}

// paragraph is a piece of a message: prose, or lines that are laid out already.
type paragraph struct {
	Text    string
	LaidOut bool
}

// Width sorts laid-out lines by their length, so that the styles can shrink them to fit.
func (p paragraph) Width() string {
	columns := widestLine(p.Text)
	switch {
	case columns > 56:
		return "widest"
	case columns > 40:
		return "wide"
	}
	return "narrow"
}

func widestLine(lines string) (columns int) {
	for line := range strings.SplitSeq(lines, "\n") {
		columns = max(columns, utf8.RuneCountInString(line))
	}
	return columns
}

func paragraphs(message view.Message) (all []paragraph) {
	for _, said := range message {
		line := said.Text
		laidOut := strings.HasPrefix(line, " ")
		text := strings.TrimPrefix(line, "  ")
		last := len(all) - 1
		if laidOut && last >= 0 && all[last].LaidOut {
			all[last].Text += "\n" + text
		} else if line != "" {
			all = append(all, paragraph{text, laidOut})
		}
	}
	return all
}
