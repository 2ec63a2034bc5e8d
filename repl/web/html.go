package web

import (
	"crypto/rand"
	"embed"
	"html/template"
	"io"
	"net/http"
	"path"
	"strings"
	"sync"

	"crosslide/repl/interp"
	"crosslide/repl/view"
)

//go:embed assets templates
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"clock": view.Clock, "capital": view.Capital, "command": interp.CommandLine, "paragraphs": paragraphs,
		"span": span, "list": func(items ...any) []any { return items },
	}).ParseFS(files, "templates/*.html"))
})

func draw(name string, data any) (string, error) {
	var html strings.Builder
	err := templates().ExecuteTemplate(&html, name, data)
	return html.String(), err
}

func (s *site) servePage(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text()
	page, err := draw("page", struct {
		*screen
		Nonce string
	}{s.screen(nil), nonce})
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Security-Policy", policy(" 'nonce-"+nonce+"'"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	io.WriteString(w, page)
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	// The system's own table of types is not to be trusted: on Windows it may call a script plain text.
	types := map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}
	content, err := files.ReadFile("assets/" + r.PathValue("name"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", types[path.Ext(r.PathValue("name"))])
	w.Write(content)
}

// paragraph is a piece of a message: prose, or lines that are laid out already.
type paragraph struct {
	Text    string
	LaidOut bool
}

func paragraphs(message view.Message) (all []paragraph) {
	for _, said := range message {
		line := said.Text
		laidOut := strings.HasPrefix(line, " ")
		text := strings.TrimPrefix(line, "  ")
		if last := len(all) - 1; laidOut && last >= 0 && all[last].LaidOut {
			all[last].Text += "\n" + text
		} else if line != "" {
			all = append(all, paragraph{text, laidOut})
		}
	}
	return all
}

// span lists the numbers from low to high.
func span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
