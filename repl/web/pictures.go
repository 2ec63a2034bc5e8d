package web

import (
	"fmt"
	"net/http"
	"sync/atomic"

	"crosslide/slide"
	"crosslide/slide/picture"
)

// pictures serves the built-in pictures and the one last drawn.
type pictures struct {
	drawn atomic.Pointer[picture.Picture]
}

func pictureURL(p *picture.Picture, across, down int) string {
	return fmt.Sprintf("pictures/%s/%dx%d", p.ID(), across, down)
}

func isOwn(p *picture.Picture) bool { return p != nil && p.Data() != nil }

func builtins() []*picture.Picture {
	var all []*picture.Picture
	for _, name := range picture.Names() {
		p, _ := picture.Builtin(name)
		all = append(all, p)
	}
	return all
}

func (ps *pictures) serve(w http.ResponseWriter, r *http.Request) {
	across, down, isSize, err := slide.ParseSize(r.PathValue("size"))
	for _, p := range append(builtins(), ps.drawn.Load()) {
		if p != nil && p.ID() == r.PathValue("id") && isSize && err == nil {
			w.Header().Set("Content-Type", "image/jpeg")
			w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
			w.Write(p.JPEG(across, down))
			return
		}
	}
	http.NotFound(w, r)
}
