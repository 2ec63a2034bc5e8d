package slidepage

import (
	"fmt"
	"net/http"
	"slices"
	"sync"

	"crosslide/slide"
	"crosslide/slide/picture"
)

// maxServed limits the memory that players' own pictures take. It is more than a gallery shows.
const maxServed = 16

// pictures serves the built-in pictures, and the others whose addresses it has lately given out.
type pictures struct {
	mutex  sync.Mutex
	recent []*picture.Picture // the latest first
}

// address returns where the page finds a picture in the shape of a board.
func (ps *pictures) address(p *picture.Picture, across, down int) string {
	ps.mutex.Lock()
	defer ps.mutex.Unlock()
	others := slices.DeleteFunc(ps.recent, func(other *picture.Picture) bool { return other.ID() == p.ID() })
	ps.recent = slices.Insert(others[:min(len(others), maxServed-1)], 0, p)
	return fmt.Sprintf("pictures/%s/%dx%d", p.ID(), across, down)
}

func (ps *pictures) find(id string) (*picture.Picture, bool) {
	ps.mutex.Lock()
	defer ps.mutex.Unlock()
	for _, p := range ps.recent {
		if p.ID() == id {
			return p, true
		}
	}
	return picture.Builtin(id)
}

func (ps *pictures) serve(w http.ResponseWriter, r *http.Request) {
	across, down, isSize, err := slide.ParseSize(r.PathValue("size"))
	p, found := ps.find(r.PathValue("id"))
	if !found || !isSize || err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	w.Write(p.JPEG(across, down))
}
