package slide

// This file splits the text of a position into rows of words. tiles.go makes a board of them.

import (
	"regexp"
	"slices"
	"strings"
)

var (
	tableRule = regexp.MustCompile(`^[\s|+:=\x60\x{2500}-\x{257f}-]*$`)
	digits    = regexp.MustCompile(`\d+`)
	// pageNumber matches a last number that an empty line sets apart. One that touches the rows may be a stray tile.
	pageNumber = regexp.MustCompile(`\n\s*\n\s*\d\d?\s*$`)
	// label matches a name before the tiles, as in "start: " or "board = ".
	label = regexp.MustCompile(`^\s*\pL[\pL\d _]*[:=]`)
	// prose matches three letters in a row, of which one cannot be a hex digit or the gap.
	prose = regexp.MustCompile(`(?i)[^\PLa-fx]\pL\pL|\pL[^\PLa-fx]\pL|\pL\pL[^\PLa-fx]`)

	// punctuation turns the ends of rows into / and the ends of cells into |, and drops the rest.
	punctuation = strings.NewReplacer("]", "/", ")", "/", "}", "/", "[", " ", "(", " ", "{", " ", `"`, " ", "'", " ", "│", "|", ":", " ")
	cellEnds    = strings.NewReplacer(",", "|", ";", "|", "\t", "|")
)

// emptyCell stands among the words of a row for a cell with nothing in it.
const emptyCell = ""

// splitRows returns the words of each row. In a text of several lines it passes over titles and rules.
func splitRows(text string) [][]string {
	var rows [][]string
	isOneLine := !strings.Contains(strings.TrimSpace(text), "\n")
	for _, line := range markSpaceGap(strings.Split(text, "\n")) {
		line = punctuation.Replace(label.ReplaceAllString(line, ""))
		if !isOneLine && (tableRule.MatchString(line) || isTitle(line)) {
			continue
		}
		for _, row := range splitAtRowEnds(line) {
			var words []string
			for cell := range strings.SplitSeq(cellEnds.Replace(row), "|") {
				if strings.TrimSpace(cell) == "" {
					words = append(words, emptyCell)
				}
				words = append(words, strings.Fields(cell)...)
			}
			if strings.Join(words, "") != "" {
				rows = append(rows, words)
			}
		}
	}
	if last := len(rows) - 1; last > 1 && len(rows[last-1]) > 2 && pageNumber.MatchString(text) {
		return rows[:last]
	}
	return rows
}

// markSpaceGap finds a row of numbers that is one short of the widest, and lines up with all the full rows but
// for one place. It rewrites that row with an empty cell there.
func markSpaceGap(lines []string) []string {
	if len(lines) > 10*MaxSide {
		return lines // no board is so long, and junk must stay cheap
	}
	spans := make([][][]int, len(lines))
	width := 0
	for i, line := range lines {
		if strings.Trim(line, " 0123456789") == "" {
			spans[i] = digits.FindAllStringIndex(line, MaxSide+1)
			width = max(width, len(spans[i]))
		}
	}
	for i, short := range spans {
		for gap := 0; short != nil && len(short) == width-1 && gap < width; gap++ {
			linesUp := true
			for _, full := range spans {
				for column := 0; len(full) == width && column < len(short); column++ {
					under := slices.Concat(full[:gap], full[gap+1:])[column]
					linesUp = linesUp && short[column][0] < under[1] && under[0] < short[column][1]
				}
			}
			if linesUp {
				lines[i] = strings.Join(slices.Insert(strings.Fields(lines[i]), gap, emptyCell), ",")
				break
			}
		}
	}
	return lines
}

func isTitle(line string) bool {
	return slices.ContainsFunc(splitWords(line), func(word string) bool { return prose.MatchString(word) && !gapMark.MatchString(word) })
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|/", r) })
}

// splitAtRowEnds splits a line at each /. It also splits at | and ; where they part rows and not single tiles.
func splitAtRowEnds(line string) []string {
	line = strings.Trim(line, " ")
	if strings.HasPrefix(line, "|") {
		line = strings.TrimSuffix(line[1:], "|") // the edges of a table
	}
	var rows []string
	for row := range strings.SplitSeq(line, "/") {
		parts := strings.FieldsFunc(row, func(r rune) bool { return r == '|' || r == ';' })
		if len(parts) > 1 && len(splitWords(parts[1])) > 1 {
			rows = append(rows, parts...)
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// withoutMargins drops the columns of a table that are empty in every row.
func withoutMargins(rows [][]string) [][]string {
	trimmed := make([][]string, len(rows))
	for column := range 2 * MaxSide * MaxSide { // room for a flat list
		isUsed := slices.ContainsFunc(rows, func(row []string) bool { return column < len(row) && row[column] != emptyCell })
		for i, row := range rows {
			if isUsed && column < len(row) {
				trimmed[i] = append(trimmed[i], row[column])
			}
		}
	}
	return trimmed
}

// replaceEmptyCells returns a copy of rows with each empty cell replaced by the words given, if any.
func replaceEmptyCells(rows [][]string, with ...string) [][]string {
	replaced := make([][]string, len(rows))
	for i, row := range rows {
		for _, word := range row {
			if word == emptyCell {
				replaced[i] = append(replaced[i], with...)
			} else {
				replaced[i] = append(replaced[i], word)
			}
		}
	}
	return replaced
}
