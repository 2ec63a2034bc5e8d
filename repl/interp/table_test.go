package interp

import (
	"fmt"
	"strings"
	"testing"
)

// testTable's handlers take the arguments themselves.
func testTable() *Table[[]string] {
	t := new(Table[[]string])
	t.AddGroups("Drawing")
	t.AddTopics(Topic{"rules", "One."}, Topic{"rules", "Two."})
	t.Add(&Verb[[]string]{
		Name: "plot", Aliases: []string{"dot"}, Near: []string{"point"}, Group: "Drawing", Basic: true,
		Usage: []string{"plot X Y"}, Summary: "Draw a pixel", Examples: []string{"plot 1 2"},
		MinArgs: 2, MaxArgs: 2, Commas: true,
		Complete: func(args []string, _ string) []string { return []string{fmt.Sprint("1", len(args)), "bad\x1b"} },
	}, &Verb[[]string]{Name: "pen", Group: "Drawing", Summary: "Lift the pen"})
	return t
}

func digitsPlot(word string) string {
	if strings.ContainsAny(word, "0123456789") {
		return "plot"
	}
	return ""
}

func TestResolve(t *testing.T) {
	for command, want := range map[string]string{
		"PLOT 1,2":  "plot [1 2]",
		"dot 1 2":   "plot [1 2]",
		"1 2":       "plot [1 2]",
		"plot 1":    "usage: plot X Y; help plot says more",
		"pen up":    "pen takes nothing after it",
		"point 1 2": `"point" is not a command; did you mean plot 1 2?`,
		"rules":     `"rules" is not a command; did you mean help rules?`,
		"polt":      `"polt" is not a command; did you mean plot?`,
		"zzz":       `"zzz" is not a command; help lists them`,
	} {
		verb, args, err := testTable().Resolve(strings.Fields(command), digitsPlot)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(verb.Name, " ", args)
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", command, got, want)
		}
	}
}

func TestComplete(t *testing.T) {
	for line, want := range map[string]string{
		"P": "0 [pen plot]", "pen; pl": "5 [plot]", "plot ": "5 [10]", "plot 3,4 ": "9 [12]", "1": "0 [10]", "7 ": "2 [11]",
		"pen ": "4 []", "plot # ": "7 []", "plot b": "5 []",
	} {
		start, words := testTable().Complete(line, digitsPlot, func(args []string) []string { return args })
		if got := fmt.Sprint(start, words); got != want {
			t.Errorf("%q gives %s, want %s", line, got, want)
		}
	}
}

func TestHelp(t *testing.T) {
	for args, want := range map[string]string{
		"rules": "One.||Two.",
		"all":   "Drawing:|  plot       Draw a pixel|  pen        Lift the pen",
		"point": "Usage:|  plot X Y||Draw a pixel.||Examples:|  plot 1 2",
		"": "To play:|  plot       Draw a pixel|All commands:|  Drawing              plot pen|" +
			"help VERB gives its forms and examples, and help all sums up every command.|Topics: rules, typing.",
	} {
		lines, err := testTable().Help(strings.Fields(args))
		if got := strings.Join(lines, "|"); got != want || err != nil {
			t.Errorf("help %s gives %q, %v", args, got, err)
		}
	}
}

func TestAClashOfNamesFailsAtOnce(t *testing.T) {
	defer func() {
		if got := recover(); got != `two verbs are called "dot"` {
			t.Errorf("recovered %v", got)
		}
	}()
	testTable().Add(&Verb[[]string]{Name: "dot"})
}
