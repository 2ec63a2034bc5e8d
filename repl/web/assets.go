package web

import (
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
)

//go:embed assets templates
var files embed.FS

// assets is the styles, scripts and images of the page and its games, which share one folder.
type assets struct {
	source  map[string]fs.FS // by path
	Styles  []string         // the page's own come first, so that a game's can override them
	Scripts []string         // those that the page loads; they import the rest
}

func gatherAssets(games []*game) (*assets, error) {
	a := &assets{source: map[string]fs.FS{}, Styles: []string{"assets/page.css"}, Scripts: []string{"assets/main.js"}}
	if err := a.add(files); err != nil {
		return nil, err
	}
	for _, g := range games {
		if g.page.Files == nil {
			continue
		}
		if err := a.add(g.page.Files); err != nil {
			return nil, err
		}
		script := "assets/" + g.kind.Name + ".js"
		if a.source[script] != nil {
			a.Scripts = append(a.Scripts, script)
		}
	}
	return a, nil
}

func (a *assets) add(source fs.FS) error {
	paths, err := fs.Glob(source, "assets/*")
	for _, name := range paths {
		if a.source[name] != nil {
			return fmt.Errorf("two files are called %s", name)
		}
		a.source[name] = source
		if path.Ext(name) == ".css" && !slices.Contains(a.Styles, name) {
			a.Styles = append(a.Styles, name)
		}
	}
	return err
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
