package test

import (
	"compress/zlib"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// printedPage is the texts on a page, in the order drawn, and where its squares are, in points.
type printedPage struct {
	texts   []string
	squares [][4]float64 // left, top, width and (downward, so negative) height
}

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	pdfText   = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\)])*)\) Tj`)
	pdfSquare = regexp.MustCompile(`(\S+) (\S+) (\S+) (\S+) re [SB]`)
)

func (h *home) worksheet(words string) (pdf string, pages []printedPage) {
	path := h.TempDir() + "/sheet.pdf"
	h.play("worksheet " + path + " " + words)
	pdf = h.read(path)
	return pdf, printedPages(pdf)
}

func printedPages(pdf string) (pages []printedPage) {
	for _, stream := range pdfStream.FindAllStringSubmatch(pdf, -1) {
		inflater, err := zlib.NewReader(strings.NewReader(stream[1]))
		if err != nil {
			continue
		}
		content, _ := io.ReadAll(inflater)
		var page printedPage
		for _, drawn := range pdfText.FindAllStringSubmatch(string(content), -1) {
			plain := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r").Replace(drawn[1])
			text, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(plain)
			page.texts = append(page.texts, text)
		}
		for _, drawn := range pdfSquare.FindAllStringSubmatch(string(content), -1) {
			var square [4]float64
			for i := range square {
				square[i], _ = strconv.ParseFloat(drawn[i+1], 64)
			}
			page.squares = append(page.squares, square)
		}
		if page.texts != nil {
			pages = append(pages, page)
		}
	}
	return pages
}

func TestWorksheetCarriesLinesThatRebuildItsPuzzlesAndAnswers(t *testing.T) {
	h := newHome(t)
	pdf, pages := h.worksheet("count=30 3 1..9 distinct hard seed=(Año)")
	wantIn(t, pdf, "/MediaBox [0 0 595.28 841.89]")
	want(t, "pages", len(pages), 5+2)
	third, answers := strings.Join(pages[2].texts, " "), strings.Join(slices.Concat(pages[5].texts, pages[6].texts), " ")
	const rebuild = "new 3 1..9 hard distinct seed=(año)-17"
	wantIn(t, third, "Name", "numbers 1..9, none of them twice", "17.  hard", rebuild)

	solved := h.play(rebuild + "; solve").Cross
	var numbers, rowTargets, columnTargets string
	for i, row := range solved.Cells {
		numbers += fmt.Sprint(*row[0], *row[1], *row[2]) + " "
		rowTargets += fmt.Sprint(solved.Rows[i].Target, " ")
		columnTargets += fmt.Sprint(solved.Columns[i].Target, " ")
	}
	targets := strings.ReplaceAll(rowTargets+columnTargets, "-", "−")
	wantIn(t, third, targets+rebuild)
	wantIn(t, answers, "Answers", numbers+targets+"18.  hard")
	want(t, "the answer is on the pupil's page", strings.Contains(third, numbers), false)
}

func TestWorksheetSquaresAreOnThePageAndLargeEnough(t *testing.T) {
	const millimetre = 72 / 25.4
	for _, c := range []struct {
		words               string
		width, height       float64
		squares             int
		leastSideMillimetre float64
	}{
		{"2 count=12", 595, 841, 12 * 4, 11}, {"6 letter", 612, 792, 2 * 36, 9}, {"12 count=1", 595, 841, 144, 8}, {"12 0..255 bin easy count=1", 841, 595, 144, 6.5},
	} {
		_, pages := newHome(t).worksheet(c.words + " seed=a")
		want(t, c.words+": squares on the first page", len(pages[0].squares), c.squares)
		for _, s := range pages[0].squares {
			left, top, width, height := s[0], s[1], s[2], -s[3]
			if min(left, top-height, c.width-left-width, c.height-top) < 10*millimetre || min(width, height) < c.leastSideMillimetre*millimetre {
				t.Fatalf("%s: a square is at %v", c.words, s)
			}
		}
	}
}
