package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
)

//go:embed assets templates
var files embed.FS

// assets is the styles, scripts and images of the page and its games, which share one folder.
type assets struct {
	Styles  []string // the page's own come first, by name, so that a game's can override them
	Scripts []string // those that the page loads; they import the rest
}

// assetTypes is used because the system's own table is not to be trusted: on Windows it may call a script plain text.
var assetTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// add gives each asset of a source its route, which panics if two have one name. The page loads the script of that name.
func (a *assets) add(routes *http.ServeMux, source fs.FS, script string) {
	names, _ := fs.Glob(source, "assets/*") // Only a bad pattern fails.
	for _, name := range names {
		routes.HandleFunc("GET /{key}/"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", assetTypes[path.Ext(name)])
			http.ServeFileFS(w, r, source, name)
		})
		if path.Base(name) == script {
			a.Scripts = append(a.Scripts, name)
		} else if path.Ext(name) == ".css" {
			a.Styles = append(a.Styles, name)
		}
	}
}
