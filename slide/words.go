package slide

// This file splits the text of a position into rows of words. tiles.go makes a board of them.

import (
	"regexp"
	"slices"
	"strings"
)

var (
	tableRule = regexp.MustCompile(`^[\s|+:=\x{2500}-\x{257f}-]*$`)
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
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for _, line := range lines {
		line = punctuation.Replace(label.ReplaceAllString(line, ""))
		if len(lines) > 1 && (tableRule.MatchString(line) || isTitle(line)) {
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
	return rows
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
