package worksheet

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
)

// The font families, as a document knows them.
const (
	family     = "go"
	monoFamily = "gomono"
)

// checkPrintable refuses a text by the first of its letters that the font cannot draw. what names the text.
func checkPrintable(what, text string) error {
	font, _ := sfnt.Parse(goregular.TTF) // It is built in.
	for _, char := range text {
		glyph, _ := font.GlyphIndex(nil, char)
		if glyph == 0 || view.Unprintable(char) {
			return fmt.Errorf("a worksheet cannot print %q in the %s: its font lacks that letter (%U)", char, what, char)
		}
	}
	return nil
}

func (d document) font(style string, size float64) {
	d.SetFont(family, style, 0)
	d.SetFontUnitSize(size)
}

// centre writes a text with the middle of its digits at x, y.
func (d document) centre(text string, x, y float64) {
	_, size := d.GetFontSize()
	d.Text(x-d.GetStringWidth(text)/2, y+0.36*size, text)
}

// signInProse matches a times or a minus, but neither the x nor the hyphen of a word.
var signInProse = regexp.MustCompile(`\bx\b|\B-`)

func typesetProse(text string) string {
	return signInProse.ReplaceAllStringFunc(text, crossboard.Typeset)
}

// wrap typesets prose and breaks it into lines. It breaks a sum only to fill half a line at least,
// since a part such as "3 = 18" reads as false.
func (d document) wrap(prose string, width float64) (lines []string) {
	isSign := func(word string) bool { return strings.Trim(word, "=+−×÷/%&|^") == "" }
	for words := strings.Fields(typesetProse(prose)); len(words) > 0; {
		fit := 1
		for fit < len(words) && d.GetStringWidth(strings.Join(words[:fit+1], " ")) <= width {
			fit++
		}
		for cut := fit; fit < len(words) && cut > fit/2; cut-- {
			if !isSign(words[cut-1]) && !isSign(words[cut]) {
				fit = cut
				break
			}
		}
		lines = append(lines, strings.Join(words[:fit], " "))
		words = words[fit:]
	}
	return lines
}
