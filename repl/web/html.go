package web

import (
	"crypto/rand"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf8"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// parseTemplates reads the page's own templates, and then any of a game's, which may redefine them.
// They are part of the program, so a fault in one is a panic, here and in draw.
func parseTemplates(ofGame fs.FS) *template.Template {
	all := template.New("").Funcs(template.FuncMap{
		"clock": view.Clock, "count": view.Count, "capital": view.Capital, "command": interp.CommandLine,
		"span": gamepage.Span, "chart": chart, "laidOut": laidOut, "width": width, "prose": prose, "list": func(items ...any) []any { return items },
	})
	template.Must(all.ParseFS(files, "templates/*.html"))
	if ofGame != nil {
		template.Must(all.ParseFS(ofGame, "templates/*.html"))
	}
	return all
}

func draw(templates *template.Template, name string, data any) string {
	var html strings.Builder
	if err := templates.ExecuteTemplate(&html, name, data); err != nil {
		panic(err)
	}
	return html.String()
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text()
	tab := rand.Text()
	s.presence.hear(tab)
	page := draw(s.templates[nil], "page", struct {
		*screen
		Assets     assets
		Nonce, Tab string
	}{s.savedScreen(), s.assets, nonce, tab})
	w.Header().Set("Content-Security-Policy", policy(" 'nonce-"+nonce+"'"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	io.WriteString(w, page)
}

// laidOut returns the lines of a passage that is laid out already, without their indent, or "" for prose.
func laidOut(passage string) string {
	if !strings.HasPrefix(passage, " ") {
		return ""
	}
	return strings.ReplaceAll("\n"+passage, "\n  ", "\n")[1:]
}

// sum matches words that are joined by signs, in a text that has been escaped.
var sum = regexp.MustCompile(`\S+( ([-+x÷=/%|^!]|&amp;)+ \S+)+`)

// prose marks each sum, so that a line does not end in the middle of one.
func prose(passage string) template.HTML {
	return template.HTML(sum.ReplaceAllString(template.HTMLEscapeString(passage), `<span class="sum">$0</span>`))
}

// width sorts laid-out lines by their length, so that the styles can shrink them to fit.
func width(lines string) string {
	columns := widestLine(lines)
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
