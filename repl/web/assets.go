package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"slices"

	"crosslide/repl"
)

//go:embed assets templates
var files embed.FS

// assets is the styles, scripts and images of the page and its games, which share one folder.
type assets struct {
	source  map[string]fs.FS // by path
	Styles  []string         // the page's own come first, so that a game's can override them
	Scripts []string         // those that the page loads; they import the rest
}

// gatherAssets panics if two files have one name.
func gatherAssets(kinds []*repl.Kind) assets {
	a := assets{source: map[string]fs.FS{}, Styles: []string{"assets/page.css"}, Scripts: []string{"assets/main.js"}}
	a.add(files)
	for _, kind := range kinds {
		if kind.Page.Files != nil {
			a.add(kind.Page.Files)
		}
		if script := "assets/" + kind.Name + ".js"; a.source[script] != nil {
			a.Scripts = append(a.Scripts, script)
		}
	}
	return a
}

func (a *assets) add(source fs.FS) {
	paths, _ := fs.Glob(source, "assets/*") // Only a bad pattern fails.
	for _, name := range paths {
		if a.source[name] != nil {
			panic("two files are called " + name)
		}
		a.source[name] = source
		if path.Ext(name) == ".css" && !slices.Contains(a.Styles, name) {
			a.Styles = append(a.Styles, name)
		}
	}
}

func (a *assets) serve(w http.ResponseWriter, r *http.Request) {
	// The system's own table of types is not to be trusted: on Windows it may call a script plain text.
	types := map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}
	name := "assets/" + r.PathValue("name")
	if a.source[name] == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", types[path.Ext(name)])
	http.ServeFileFS(w, r, a.source[name], name)
}
