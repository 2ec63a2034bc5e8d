package worksheet

import "codeberg.org/go-pdf/fpdf"

const (
	rebuildSize = 2.8
	gutter      = 6.0
)

// layout is how a part's boards stand on a page.
type layout struct {
	heading
	grid         grid
	slot         fpdf.SizeType // the room for each board
	across, down int
	scale        float64
}

// bestLayout turns the page on its side if the boards need that to be large enough, as with long binary numbers.
func (d document) bestLayout(p part) layout {
	upright := d.placeBank(p, d.paper)
	turned := d.placeBank(p, fpdf.SizeType{Wd: d.paper.Ht, Ht: d.paper.Wd})
	if (p.perPage > 0 || upright.scale < smaller*p.leastScale) && turned.scale > 1.1*upright.scale {
		return turned
	}
	return upright
}

// placeBank puts each bank beneath its board, unless beside it more boards fit, or larger print.
func (d document) placeBank(p part, page fpdf.SizeType) layout {
	g := measure(p.boards)
	if !p.forPupil {
		g.bank = 0
	}
	beneath := d.layOut(p, g, page)
	g.bankBeside = true
	beside := d.layOut(p, g, page)
	if beside.across*beside.down > beneath.across*beneath.down || p.perPage > 0 && beside.scale > beneath.scale {
		return beside
	}
	return beneath
}

// smaller is how far squares may shrink, if that saves half the paper.
const smaller = 0.82

// layOut fits as many boards as keep their least scale, or as many as were asked for, and then lets them grow.
func (d document) layOut(p part, g grid, page fpdf.SizeType) layout {
	l := layout{heading: d.layOutHeading(p, page), grid: g}
	width := page.Wd - 2*margin
	height := page.Ht - margin - footerRoom - l.bottom

	around := p.captionRoom() + gutter
	narrowest := 0.0
	if p.showsRebuild {
		around += rebuildSize
		d.font("", rebuildSize)
		narrowest = smaller * d.GetStringWidth(p.boards[len(p.boards)-1].Rebuild)
	}
	fit := func(scale float64) (across, down int) {
		return max(1, int(width/(max(narrowest, g.width()*scale)+gutter))), max(1, int(height/(g.height()*scale+around)))
	}
	l.across, l.down = fit(p.leastScale)
	switch {
	case len(p.boards) == 1:
		l.across, l.down = 1, 1
	case p.perPage > 0 && page.Wd > page.Ht:
		l.across, l.down = p.perPage, 1
	case p.perPage > 0:
		l.across, l.down = 1, p.perPage
	case l.across*l.down == 1:
		l.across, l.down = fit(smaller * p.leastScale)
	}
	l.slot = fpdf.SizeType{Wd: width / float64(l.across), Ht: height / float64(l.down)}
	room := l.slot.Wd
	if l.across > 1 {
		room -= 1.5 * gutter
	}
	tallest := (l.slot.Ht - around) / g.height()
	l.scale = min(p.mostScale, room/g.width(), tallest)
	// A board that its width keeps small still gets the height to write in.
	l.grid.stretch = max(1, min(p.leastScale, tallest)/l.scale)
	return l
}
