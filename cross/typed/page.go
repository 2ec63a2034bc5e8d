package typed

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// page is the text as lines of cells. Plain typing has one cell a line.
type page struct {
	lines        []line // all but the empty ones, the numbers lines and the comments
	withComments []line // the same lines and the comments, since # also fills the gaps of a crossword
	numbersLines []line
	sideNotes    []line // the prose that stood beside rows of the board
	emptyLines   []int  // their numbers, in order
	printout     printout
	separator    rune // 0: each line shows its own
	scanner      lex.Scanner
	scanned      map[int][]token // by line number
	buffer       *bufio.Reader
}

type line struct {
	number int
	text   string
}

// maxLines is far more than a puzzle and its notes take. Refusing more keeps junk cheap.
const maxLines = 5000

// colourCode matches what a terminal's colours leave in a saved copy of its screen.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var drawnBars = strings.NewReplacer("│", "|", "┃", "|", "║", "|")

func newPage(text string) *page {
	p := &page{}
	text = lineEnds.Replace(lex.Plain(colourCode.ReplaceAllString(text, "")))
	text, p.printout = rewritePrinted(text)
	text = drawnBars.Replace(text)
	number := 0
	for text := range strings.SplitSeq(text, "\n") {
		number++
		row, note := cutSideNote(text)
		if note != "" {
			p.sideNotes = append(p.sideNotes, line{number, strings.TrimFunc(note, isPadding)})
		}
		bare := strings.TrimFunc(row, isPadding)
		switch {
		case bare == "":
			p.emptyLines = append(p.emptyLines, number)
		case len(p.withComments)+len(p.numbersLines) > maxLines:
			return p
		case isNumbersLine(bare):
			p.numbersLines = append(p.numbersLines, line{number, bare})
		default:
			p.withComments = append(p.withComments, line{number, row})
			p.noteSeparator(strings.Trim(row, ` "`))
		}
	}
	if p.separator == '|' {
		for _, l := range p.withComments {
			if strings.Trim(l.text, "| ") == "" {
				p.emptyLines = append(p.emptyLines, l.number)
			}
		}
		slices.Sort(p.emptyLines)
		p.withComments = slices.DeleteFunc(p.withComments, isBorder)
	}
	return p
}

// isPadding reports whether a character can stand around text without meaning anything.
func isPadding(char rune) bool {
	return unicode.IsSpace(char) || char == ',' || char == ';' || char == '"' || char == endOfFile
}

// endOfFile is the Ctrl-Z that old Windows programs leave at the end.
const endOfFile = 0x1A

// noteSeparator looks for Excel's sep= line, and for a row of a table drawn with bars. A bar is also a sign,
// but no row of squares begins with a sign or has three signs in a row.
func (p *page) noteSeparator(text string) {
	name, value, _ := strings.Cut(text, "=")
	if strings.EqualFold(name, "sep") && utf8.RuneCountInString(value) == 1 {
		p.separator, _ = utf8.DecodeRuneInString(value)
	}
	bars := strings.Count(text, "|")
	hasEdges := strings.HasPrefix(text, "|") && bars > 2*cross.MinSize && strings.ContainsAny(text, "0123456789")
	if hasEdges || bars > 1 && tableRow.MatchString(text) {
		p.separator = '|'
	}
}

// tableRow matches a square and a sign in cells of their own, an = in one, or Markdown's line under the header.
var tableRow = regexp.MustCompile(`[0-9_?□] *\| *[-+xX*×÷/:–−] *\||\| *[-+xX*×÷/:–−] *\| *[0-9?□]|\| *= *\||--:? *\| *:?--`)

// shortRule matches Markdown's line under the header, with one dash a cell. A row of minus signs has empty cells too.
var shortRule = regexp.MustCompile(`^ *\|?( *:?-:? *\|){4,} *(:?-:? *)?$`)

// isBorder reports whether a line of a table drawn with bars is only part of the drawing.
func isBorder(l line) bool {
	if shortRule.MatchString(l.text) {
		return true
	}
	drawing := strings.TrimFunc(l.text, func(char rune) bool { return strings.ContainsRune(" +-=|:", char) || '─' <= char && char <= '╿' })
	return drawing == "" && (strings.Contains(l.text, "--") || strings.Contains(l.text, "==") || !strings.ContainsAny(l.text, "+-=:"))
}

// setBase makes the lines ready to be read as tokens.
func (p *page) setBase(base int) {
	p.scanner = lex.Scanner{Base: base, ZeroTimes: base == 10}
	p.scanned = map[int][]token{}
	p.lines = slices.DeleteFunc(slices.Clone(p.withComments), p.isComment)
}

// cells splits a line at its separator.
func (p *page) cells(text string) []string {
	separator := p.separator
	if separator == 0 || !strings.ContainsRune(text, separator) {
		separator = separatorOf(text)
	}
	if separator == 0 {
		return []string{strings.Trim(text, ` "`)}
	}
	if p.buffer == nil {
		p.buffer = bufio.NewReader(nil)
	}
	p.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(p.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, !unicode.IsSpace(separator)
	cells, err := reader.Read()
	if err != nil {
		return []string{text}
	}
	return cells
}

// separatorOf returns the commonest of tab, semicolon and comma in a line, or 0. Commas as in
// 1,234 count only where nothing else parts the line.
func separatorOf(text string) rune {
	commas := strings.Count(text, ",")
	loose := commas
	for i := range len(text) {
		if text[i] == ',' && i > 0 && digitsAt(text[i-1:i]) == 1 && digitsAt(text[i+1:]) == 3 {
			loose--
		}
	}
	tabs, semicolons := strings.Count(text, "\t"), strings.Count(text, ";")
	switch {
	case tabs > 0 && tabs >= max(semicolons, loose):
		return '\t'
	case semicolons > 0 && semicolons >= loose:
		return ';'
	case loose > 0 || commas > 0 && !strings.ContainsAny(strings.TrimSpace(text), " ="):
		return ','
	}
	return 0
}

func digitsAt(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
