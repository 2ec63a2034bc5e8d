package typed

import (
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosslide/cross/lex"
)

// page is the text as lines.
type page struct {
	lines     []line // all but the empty ones and a table's borders
	separator rune   // of cells; 0 means that each line shows its own
	printout  printout
	fault     error
}

type line struct {
	number     int
	text       string // what may be part of a board: all but a comment or a note at the side
	words      string // its prose, if it has any
	afterEmpty bool   // an empty line stands above it
}

func (l line) quoted() string { return lex.Quote(strings.TrimFunc(l.text, isPadding)) }

// maxLines is far more than a puzzle and its notes take. Refusing more keeps junk cheap.
const maxLines = 5000

var (
	// colourCode matches what a terminal's colours leave in a saved copy of its screen.
	colourCode = lazily("\x1b\\[[0-9;]*m")
	// lineEnds also drops the Ctrl-Z that old Windows programs leave at the end.
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "")
	drawnBars = strings.NewReplacer("│", "|", "┃", "|", "║", "|")

	// separatorLine is how Excel names a separator.
	separatorLine = lazily(`(?im)^[ "]*sep=(.)[ "]*$`)
	// tableRow matches a square and a sign in cells of their own, Markdown's line under the header, or a row with
	// edges. A bar is also a sign, but no row of squares begins with a sign or has three signs in a row.
	tableRow = lazily(`(?m)[\d_?□] *\| *[-+xX*×÷/:–−] *\||\| *[-+xX*×÷/:–−] *\| *[\d?□]|--:? *\| *:?--|^ *\|[^\d\n]*\d.*\|`)
	// border matches a line that only draws a table. A row of minus signs has empty cells, and no dashes that meet.
	border = lazily(`^[-+=|: ─-╿]*(--|==|[─-╿])[-+=|: ─-╿]*$|^ *\|?( *:?-:? *\|){4,} *(:?-:? *)?$`)
)

func newPage(text string) *page {
	p := &page{}
	text = lineEnds.Replace(lex.Plain(colourCode().ReplaceAllString(text, "")))
	text = drawnBars.Replace(p.rewritePrinted(text))
	if match := separatorLine().FindStringSubmatch(text); match != nil {
		p.separator, _ = utf8.DecodeRuneInString(match[1])
		text = strings.Replace(text, match[0], "", 1)
	} else if strings.Contains(text, "|") && tableRow().MatchString(text) {
		p.separator = '|'
	}
	afterEmpty := false
	for i, text := range strings.Split(text, "\n") {
		switch {
		case p.trim(text) == "":
			afterEmpty = true
		case p.separator == '|' && border().MatchString(text):
		case len(p.lines) == maxLines:
			p.fault = errorAt(0, "it has more than %d lines of text; keep one puzzle to a file", maxLines)
			return p
		default:
			text, words := cutWords(text)
			p.lines = append(p.lines, line{i + 1, text, p.trim(words), afterEmpty})
			afterEmpty = false
		}
	}
	return p
}

// isPadding reports whether a character can stand around text without meaning anything.
func isPadding(char rune) bool {
	return unicode.IsSpace(char) || char == ',' || char == ';' || char == '"'
}

// trim drops the padding and the empty cells around a text.
func (p *page) trim(text string) string {
	return strings.TrimFunc(text, func(char rune) bool { return isPadding(char) || char == p.separator })
}

// proseStart returns where a line's first word of two or more letters begins, or -1. Hex digits and
// times signs make no word.
func proseStart(text string) int {
	start := 0
	for word := range strings.FieldsFuncSeq(text, func(char rune) bool { return !unicode.IsLetter(char) }) {
		start += strings.Index(text[start:], word)
		if utf8.RuneCountInString(word) > 1 && strings.Trim(word, "xXabcdefABCDEF") != "" {
			return start
		}
		start += len(word)
	}
	return -1
}

// cutWords parts a line's prose from a row of the board. Words beside a row follow a #, a wide space or the end
// of a cell. Any other line with words is returned as both, since it may be a row with a slip in it.
func cutWords(text string) (row, words string) {
	start := proseStart(text)
	if start < 0 {
		return text, ""
	}
	before := text[:start]
	hash := strings.LastIndex(before, "#")
	if hash >= 0 && (strings.Count(before, "#") == 1 || !strings.Contains(before[hash:], "=")) {
		return strings.TrimRight(text[:hash], "#"), text[hash:]
	}
	cut := max(strings.LastIndexAny(before, "\t,;|"), strings.LastIndex(before, "  "), strings.LastIndex(before, " ("))
	isGap := func(char rune) bool { return isPadding(char) || char == '|' }
	if cut < 0 || len(strings.Fields(text[start:])) < 2 || len(strings.FieldsFunc(text[:cut], isGap)) < 2 {
		return text, text // what comes first is at most a bullet, or the number of a rule
	}
	return text[:cut], text[cut+1:]
}

// cells splits a line at its separator. Plain typing has one cell a line.
func (p *page) cells(text string) []string {
	separator := p.separator
	if separator == 0 || !strings.ContainsRune(text, separator) {
		separator = separatorOf(text)
	}
	if separator == 0 {
		return []string{text}
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, !unicode.IsSpace(separator)
	cells, err := reader.Read()
	if err != nil {
		return []string{text}
	}
	return cells
}

// thousandsComma matches the comma of 1,234.
var thousandsComma = lazily(`\d,\d\d\d\b`)

// separatorOf returns the commonest of tab, semicolon and comma in a line, or 0. Commas as in
// 1,234 count only where nothing else parts the line.
func separatorOf(text string) rune {
	commas, tabs, semicolons := strings.Count(text, ","), strings.Count(text, "\t"), strings.Count(text, ";")
	loose := strings.Count(thousandsComma().ReplaceAllString(thousandsComma().ReplaceAllString(text, "0"), "0"), ",")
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
