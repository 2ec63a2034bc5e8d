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
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// parseTemplates reads the page's own templates, and then any of a game's, which may redefine them.
// They are part of the program, so a fault in one is a panic, here and in draw.
func parseTemplates(ofGame fs.FS) *template.Template {
	all := template.New("").Funcs(template.FuncMap{
		"clock": view.Clock, "count": view.Count, "capital": view.Capital, "command": interp.CommandLine, "paragraphs": paragraphs,
		"span": gamepage.Span, "chart": chart, "list": func(items ...any) []any { return items },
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

// paragraph is a piece of a message: prose, or lines that are laid out already.
type paragraph text.Passage

// LaidOut returns the lines without their indent, or "" for prose.
func (p paragraph) LaidOut() string {
	if !strings.HasPrefix(p.Text, " ") {
		return ""
	}
	return strings.ReplaceAll("\n"+p.Text, "\n  ", "\n")[1:]
}

// sum matches words that are joined by signs, in a text that has been escaped.
var sum = regexp.MustCompile(`\S+( ([-+x÷=/%|^!]|&amp;)+ \S+)+`)

// Prose marks each sum, so that a line does not end in the middle of one.
func (p paragraph) Prose() template.HTML {
	return template.HTML(sum.ReplaceAllString(template.HTMLEscapeString(p.Text), `<span class="sum">$0</span>`))
}

// Width sorts laid-out lines by their length, so that the styles can shrink them to fit.
func (p paragraph) Width() string {
	columns := widestLine(p.LaidOut())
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
	for _, passage := range message.Passages(view.Plain) {
		if passage.Text != "" {
			all = append(all, paragraph(passage))
		}
	}
	return all
}
