package worksheet

import "codeberg.org/go-pdf/fpdf"

const (
	captionRoom = 6.0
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

// bestLayout chooses the place of the bank, and whether to turn the page on its side.
func (d document) bestLayout(p part) layout {
	g := measure(p.boards)
	if !p.forPupil {
		g.bank = 0
	}
	best := d.layOutUpright(p, g)
	if g.bank > 0 {
		g.bankBeside = true
		if beside := d.layOutUpright(p, g); beside.across*beside.down > best.across*best.down {
			best = beside
		}
		g.bankBeside = best.grid.bankBeside
	}
	// A wide board, as of long binary numbers, may need the page on its side.
	turned := d.layOut(p, g, fpdf.SizeType{Wd: d.paper.Ht, Ht: d.paper.Wd})
	if best.scale < smaller*p.leastScale && turned.scale > 1.1*best.scale {
		return turned
	}
	return best
}

// smaller is how far squares may shrink, if that saves half the paper.
const smaller = 0.82

func (d document) layOutUpright(p part, g grid) layout {
	l := d.layOut(p, g, d.paper)
	if l.across*l.down == 1 {
		p.leastScale *= smaller
		l = d.layOut(p, g, d.paper)
	}
	return l
}

// layOut fits as many boards as keep their least scale, or else one, and then lets them grow.
func (d document) layOut(p part, g grid, page fpdf.SizeType) layout {
	l := layout{heading: d.layOutHeading(p, page), grid: g}
	width := page.Wd - 2*margin
	height := page.Ht - margin - footerRoom - l.bottom

	around := captionRoom + gutter
	narrowest := 0.0
	if p.showsRebuild {
		around += rebuildSize
		d.font("", rebuildSize)
		narrowest = smaller * d.GetStringWidth(p.boards[len(p.boards)-1].Rebuild)
	}
	l.across = max(1, int(width/(max(narrowest, g.width()*p.leastScale)+gutter)))
	l.down = max(1, int(height/(g.height()*p.leastScale+around)))
	if len(p.boards) == 1 {
		l.across, l.down = 1, 1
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
