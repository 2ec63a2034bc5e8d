package sheet

import "codeberg.org/go-pdf/fpdf"

const (
	captionRoom = 6.0
	rebuildSize = 2.8
	gutter      = 6.0
)

// layout is how a part's boards stand on a page.
type layout struct {
	page, slot   fpdf.SizeType
	task         []string
	top          float64
	across, down int
	scale        float64
	stretch      float64 // gives the height to write in to a board that its width keeps small
}

// layOut fits as many boards as keep their least scale, or else one, and then lets them grow.
func (d document) layOut(p part, g grid, page fpdf.SizeType) layout {
	l := layout{page: page}
	width := page.Wd - 2*margin
	d.font("", textSize)
	if p.task != "" {
		l.task = d.SplitText(p.task, width)
	}
	l.top = margin + titleRoom + float64(len(l.task))*textLead
	height := page.Ht - margin - footerRoom - l.top

	around, narrowest := captionRoom+gutter, 0.0
	if p.forPupil {
		around += rebuildSize
		d.font("", rebuildSize)
		narrowest = 0.85 * d.GetStringWidth(p.boards[len(p.boards)-1].Rebuild)
	}
	l.across = max(1, int(width/(max(narrowest, g.width()*p.leastScale)+gutter)))
	l.down = max(1, int(height/(g.height()*p.leastScale+around)))
	l.slot = fpdf.SizeType{Wd: width / float64(l.across), Ht: height / float64(l.down)}
	room := l.slot.Wd
	if l.across > 1 {
		room -= gutter
	}
	l.scale = min(p.mostScale, room/g.width(), (l.slot.Ht-around)/g.height())
	l.stretch = max(1, min(p.leastScale, (l.slot.Ht-around)/g.height())/l.scale)
	return l
}
