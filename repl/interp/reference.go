package interp

import (
	"fmt"
	"strings"
)

// Reference returns the manual's page of commands, in Markdown, from the verb table.
func (t *Table[C]) Reference() string {
	var page strings.Builder
	page.WriteString("# Commands\n\nThis page is made from the verb table, as `help` is. `go test ./test -run Docs -update` rewrites it.\n\n")
	writeMarkdown(&page, typingTopic.Text)
	for group, verbs := range t.byGroup {
		fmt.Fprintf(&page, "## %s\n\n", group)
		for _, verb := range verbs {
			fmt.Fprintf(&page, "### %s\n\n", verb.Name)
			writeMarkdown(&page, strings.Join(indent(verb.Usage), "\n")+"\n"+verb.description())
			fmt.Fprintf(&page, "Examples: `%s`\n\n", strings.Join(verb.Examples, "`, `"))
		}
	}
	return strings.TrimSuffix(page.String(), "\n")
}

// writeMarkdown writes help text, whose indented lines become code blocks.
func writeMarkdown(page *strings.Builder, text string) {
	inBlock := false
	for line := range strings.SplitSeq(text+"\n", "\n") {
		code, isCode := strings.CutPrefix(line, "  ")
		if isCode != inBlock {
			page.WriteString(map[bool]string{true: "```\n", false: "```\n\n"}[isCode])
			inBlock = isCode
		}
		if isCode {
			page.WriteString(code + "\n")
		} else if line != "" {
			page.WriteString(strings.NewReplacer("_", `\_`, "*", `\*`).Replace(line) + "\n\n")
		}
	}
}
