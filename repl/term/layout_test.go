package term

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosslide/repl/term/text"
	"crosslide/repl/view"

	"pgregory.net/rapid"
)

var smallBoard = text.Sketch{Lines: []string{"Title", "1 + 2 = 3", "+", "4", "=", "Status"}, Top: 1, Bottom: 5}

func passages(lines ...string) []text.Passage {
	var reply view.Reply
	reply.SayLines(lines...)
	return reply.Message.Passages(view.Plain)
}

func TestWhereAMessageStands(t *testing.T) {
	const sum = "Row 1 reads 10 + 20 + 30 = 60."
	for _, c := range []struct {
		name    string
		columns int
		message []string
		want    string
	}{
		{"a remark is under", 40, []string{"One.", "Two."}, "1 + 2 = 3|+|4|=|Status|One.|Two."},
		{"a working is beside, with its sums whole", 36, []string{"One.", sum, "Two."},
			"1 + 2 = 3 ┆ One.|+         ┆ Row 1 reads|4         ┆   10 + 20 + 30 = 60.|=         ┆ Two.|Status"},
		{"a narrow side is left empty", 31, []string{"One.", sum, "Two."}, "1 + 2 = 3|+|4|=|Status|One.|" + sum + "|Two."},
		{"it is in one piece if it can be", 36, []string{sum, sum, sum}, "1 + 2 = 3|+|4|=|Status|" + sum + "|" + sum + "|" + sum},
		{"a table is neither wrapped nor parted", 36, []string{"One.", "Two.", "  a", "  " + sum},
			"1 + 2 = 3 ┆ One.|+         ┆ Two.|4|=|Status|  a|  " + sum},
		{"the rest waits", 40, strings.Fields("a b c d e f g h"),
			"1 + 2 = 3 ┆ a|+         ┆ b|4         ┆ c|=         ┆ d|Status|e|f|m shows more (2 lines left)"},
	} {
		rows, _ := layout{text.Pen{Columns: c.columns}, smallBoard, 3, "m"}.page(passages(c.message...))
		if got := strings.Join(rows[1:], "|"); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestPagesFitAndShowEveryWordOnceInOrder(t *testing.T) {
	word := regexp.MustCompile(`w\d+`)
	rapid.Check(t, func(t *rapid.T) {
		var lines, words, shown []string
		for _, line := range rapid.SliceOfN(rapid.StringMatching(`(  )?w( (\+ )?w){0,25}`), 1, 30).Draw(t, "lines") {
			lines = append(lines, regexp.MustCompile("w").ReplaceAllStringFunc(line, func(string) string {
				words = append(words, fmt.Sprint("w", len(words)))
				return words[len(words)-1]
			}))
		}
		l := layout{text.Pen{Columns: rapid.IntRange(32, 130).Draw(t, "columns")}, smallBoard, rapid.IntRange(2, 12).Draw(t, "room"), "m"}
		for rest, pages := passages(lines...), 0; rest != nil && pages <= len(words); pages++ {
			var rows []string
			rows, rest = l.page(rest)
			page := strings.Join(rows, "\n")
			tooWide := func(row string) bool { return text.Width(row) > l.pen.Columns }
			if len(rows) > len(smallBoard.Lines)+l.room || slices.ContainsFunc(rows, tooWide) || strings.Contains(page, "shows more") != (rest != nil) {
				t.Fatalf("a wrong page:\n%s", page)
			}
			shown = append(shown, word.FindAllString(page, -1)...)
		}
		if !slices.Equal(shown, words) {
			t.Fatalf("the pages show %q", shown)
		}
	})
}
