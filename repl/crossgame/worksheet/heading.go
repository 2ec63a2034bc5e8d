package worksheet

import (
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const (
	titleSize      = 6.5
	leastTitleSize = 4.5
	nameWidth      = 65.0 // of the line for a pupil's name
	nameRoom       = nameWidth + 16
	examplePadding = 2.0
)

// heading is what stands at the top of every page of a part, broken into lines.
type heading struct {
	page                 fpdf.SizeType
	titleSize            float64
	title, task, example []string
	bottom               float64
}

// layOutHeading makes a long title smaller, and then breaks it.
func (d document) layOutHeading(p part, page fpdf.SizeType) heading {
	width := page.Wd - 2*margin
	titleWidth := width
	if p.forPupil {
		titleWidth -= nameRoom
	}
	h := heading{page: page}
	d.font("B", titleSize)
	h.titleSize = max(leastTitleSize, titleSize*min(1, 0.97*titleWidth/d.GetStringWidth(p.title)))
	d.font("B", h.titleSize)
	h.title = d.SplitText(p.title, titleWidth)
	d.font("", textSize)
	h.task = d.SplitText(p.task, width)
	for _, paragraph := range p.example {
		h.example = append(h.example, d.SplitText(typesetProse(paragraph), width-2*examplePadding)...)
	}
	h.bottom = h.taskTop() + float64(len(h.task)+len(h.example))*textLead
	if len(h.example) > 0 {
		h.bottom += 2 * examplePadding
	}
	return h
}

func (h heading) titleLine(i int) float64 { return margin + 5 + float64(i)*1.25*h.titleSize }

// taskTop returns the baseline of the task's first line.
func (h heading) taskTop() float64 { return h.titleLine(len(h.title)-1) + 7 }

func (d document) startPage(p part, h heading) {
	right := h.page.Wd - margin
	d.AddPageFormat("P", h.page)
	d.font("B", h.titleSize)
	for i, line := range h.title {
		d.Text(margin, h.titleLine(i), line)
	}
	d.font("", textSize)
	d.SetLineWidth(0.2)
	if p.forPupil {
		d.Text(right-nameWidth-d.GetStringWidth("Name "), h.titleLine(0), "Name")
		d.Line(right-nameWidth, h.titleLine(0)+0.5, right, h.titleLine(0)+0.5)
	}
	y := h.taskTop()
	for _, line := range h.task {
		d.Text(margin, y, line)
		y += textLead
	}
	if len(h.example) > 0 {
		d.RoundedRect(margin, y-textLead/2, right-margin, float64(len(h.example))*textLead+examplePadding, examplePadding, "1234", "D")
	}
	for _, line := range h.example {
		d.Text(margin+examplePadding, y+examplePadding, line)
		y += textLead
	}
	d.font("", rebuildSize)
	d.centre(strconv.Itoa(d.PageNo()), h.page.Wd/2, h.page.Ht-margin+2)
}
