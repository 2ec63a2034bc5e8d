package worksheet

import (
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const (
	titleSize      = 6.5
	nameWidth      = 65.0 // of the line for a pupil's name
	examplePadding = 2.0
)

// heading is what stands at the top of every page of a part, broken into lines.
type heading struct {
	page                 fpdf.SizeType
	title, task, example []string
	taskTop              float64 // the baseline of the task's first line
	bottom               float64
}

func (d document) layOutHeading(p part, page fpdf.SizeType) heading {
	width := page.Wd - 2*margin
	titleWidth := width
	if p.forPupil {
		titleWidth -= nameWidth + 4*p.textSize
	}
	h := heading{page: page}
	d.font("B", titleSize)
	h.title = d.SplitText(p.title, titleWidth)
	h.taskTop = titleLine(len(h.title)-1) + 2*p.textSize
	d.font("", p.textSize)
	h.task = d.SplitText(p.task, width)
	for _, paragraph := range p.example {
		h.example = append(h.example, d.wrap(paragraph, width-2*examplePadding)...)
	}
	h.bottom = h.taskTop + float64(len(h.task)+len(h.example))*p.lead()
	if len(h.example) > 0 {
		h.bottom += 2 * examplePadding
	}
	return h
}

func titleLine(i int) float64 { return margin + 5 + float64(i)*1.25*titleSize }

func (d document) startPage(p part, h heading) {
	right := h.page.Wd - margin
	d.AddPageFormat("P", h.page)
	d.font("B", titleSize)
	for i, line := range h.title {
		d.Text(margin, titleLine(i), line)
	}
	d.font("", p.textSize)
	d.SetLineWidth(0.2)
	if p.forPupil {
		d.Text(right-nameWidth-d.GetStringWidth("Name "), titleLine(0), "Name")
		d.Line(right-nameWidth, titleLine(0)+0.5, right, titleLine(0)+0.5)
	}
	y := h.taskTop
	for _, line := range h.task {
		d.Text(margin, y, line)
		y += p.lead()
	}
	if len(h.example) > 0 {
		d.RoundedRect(margin, y-p.lead()/2, right-margin, float64(len(h.example))*p.lead()+examplePadding, examplePadding, "1234", "D")
	}
	for _, line := range h.example {
		d.Text(margin+examplePadding, y+examplePadding, line)
		y += p.lead()
	}
	d.font("", rebuildSize)
	d.centre(strconv.Itoa(d.PageNo()), h.page.Wd/2, h.page.Ht-margin+2)
}
