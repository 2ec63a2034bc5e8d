package web

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"crosslide/cross/typed"
)

const smallPuzzle = "_ + _ = 7\nx -\n_ + 2 = 4\n= =\n8 1"

// promptWords matches what only the prompt says: a range with dots, an option with its value, a path, a
// game's made-up name, and option words that are not plain English.
var promptWords = regexp.MustCompile(`\w\.\.-?\w|\w=\S|\./|\.txt|(cross|slide)-\w{5}\b|\b(distinct|java|flagging|(with|widen) (mod|within))\b|\b(add|type) (repeats|written|programmer)|\bLoaded\b`)

// wantPageWords checks all the text on the screen but the line that rebuilds the puzzle.
func (b *tab) wantPageWords(where string) {
	b.Helper()
	shown := evaluate[string](b, `[document.body.innerText.replace(document.querySelector(".footnote code")?.innerText, ""),
		...[...document.querySelectorAll("#screen [title], dialog[open] [placeholder]")].map((e) => e.title + e.placeholder)].join("\n")`)
	want(b, "the prompt's words in "+where, promptWords.FindAllString(shown, -1), nil)
}

// paste brings a puzzle or a position to a game's tab of New game, and presses Play.
func (b *tab) paste(game, text string) {
	b.Helper()
	b.menu("File", "New game")
	b.clickText("#dialog .tabs button", game)
	b.clickText("#dialog button", "Bring your own")
	evaluate[string](b, `document.querySelector("textarea").value = %q`, text)
	b.click("#dialog [type=submit]")
}

func TestEveryButtonThatAMessageNamesIsOnItsScreen(t *testing.T) {
	b := served(t).browse()
	type screen struct {
		after, message string
		buttons        []string
	}
	var screens []screen
	named := map[string]bool{}
	for _, line := range []string{
		"new 3 hard seed=q20", "nudge", "hint", "why", "hint", "check on", "set 1 1 9", "undo", "redo", "base 2", "restart", "pause", "resume",
		"save one", "hint", "load one", "end", "solve", "replay 0", "replay next", "replay next", "save two", "show", "restart",
		"new 2 easy seed=a check", "again", "import classic", "row 1 1 1 1", "row 2 1 1 1", "row 3 1 1 1", "daily", "clock off",
		"slide new 3 picture", "nudge", "hint", "why", "show picture", "numbers off", "mode picture", "restart", "solve", "replay next", "show",
		"slide from 1 2 3/4 5 6/7 0 8", "hint", "replay 0", "player Ben",
	} {
		evaluate[bool](b, `import("./assets/commands.js").then(({command}) => command(%q)).then(() => true)`, line)
		now := screen{line, b.text("#message") + "\n" + b.text("#toast"), evaluate[[]string](b, `[...document.querySelectorAll("#screen button:not(.square, .tile, .key)")]
			.filter((e) => e.checkVisibility() || e.matches("[role=menu] :enabled")).map((e) => e.textContent.trim().replace("…", ""))`)}
		screens = append(screens, now)
		for _, button := range now.buttons {
			named[button] = true
		}
		b.wantPageWords("the screen after " + line)
	}
	// A message names a button by its capital letter, or in quotation marks. These phrases only begin like one.
	notButtons := strings.NewReplacer("Back at", "", "Step 1 of", "", "Step 2 of", "", "Flags are", "", "Numbers are", "", "Numbers from", "")
	delete(named, "Undo") // A working begins sentences with it, so it is looked for as "Undo returns".
	names := regexp.MustCompile(`“[^”]+”|\b(Undo returns|` + strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(named)), "|"), "?", "") + `)\b`)
	found := 0
	for _, s := range screens {
		for _, name := range names.FindAllString(notButtons.Replace(s.message), -1) {
			found++
			name = strings.TrimSuffix(strings.Trim(name, "“”"), " returns")
			if !slices.Contains(s.buttons, name) && !slices.Contains(s.buttons, name+"?") {
				t.Errorf("after %s there is no button %q, which this names:\n%s", s.after, name, s.message)
			}
		}
	}
	want(t, "messages that name buttons were met", found > 5, true)
}

func TestNoDialogHasThePromptsWords(t *testing.T) {
	r := served(t, "new 2 2..12 easy distinct within=0..20 ops=+-x÷ java")
	r.winByHints()
	r.enter("slide new 2 goal=spiral", "save mine")
	b := r.browse()
	dialogs := maps.Clone(dialogLines)
	dialogs["help"] = []string{"help score"}
	for name, lines := range dialogs {
		evaluate[bool](b, `import("./assets/commands.js").then(async ({press}) => {
			const button = document.createElement("button");
			Object.assign(button.dataset, {dialog: %q, send: %q});
			await press(button);
			document.querySelector("#dialog .more")?.toggleAttribute("open", true);
			return true;
		})`, name, strings.Join(lines, ""))
		b.wantPageWords("the dialog " + name)
		if name == "scores" {
			wantIn(t, b.text(".ranking"), "2 to 12, none twice, signs +−×÷, multiplying and dividing first, every step a whole number from 0 to 20")
		}
	}
}

func TestNoRefusalOfAFormHasThePromptsWords(t *testing.T) {
	r := served(t)
	for form, refusal := range map[string]string{
		"cross/new&range=9&range2=5":                                           "The range 9 to 5 runs backwards; try 5 to 9",
		"cross/new&range=5&range2=5":                                           "5 to 5 has one",
		"cross/new&range=1&range2=2000":                                        "1 to 2000 has 2000",
		"cross/new&size=5&distinct=distinct&within=within%3D0..10":             "“No number twice” needs 25 numbers, and 1 to 25 has too few that “Every step gives” allows",
		"cross/new&choice+of+signs=÷&modulus=7":                                "does not mix with a modulus",
		"cross/new&range=1&range2=20&modulus=5":                                "the numbers of 1 to 20 apart; try the range 0 to 4",
		"cross/new&seed=two+words":                                             "such as year7",
		"cross/new&range=5&range2=9&choice+of+signs=%2B&within=within%3D0..10": "widen “Every step gives”",
		"cross/worksheet&count=1&grade=easy&grade=hard":                        "2 grades need at least 2 puzzles, not 1",
	} {
		query, err := url.ParseQuery("form=" + form)
		r.must(err)
		said := r.post(query, nil).Error
		wantIn(t, said, refusal)
		want(t, "the prompt's words in "+said, promptWords.FindAllString(said, -1), nil)
	}
	wantIn(t, r.post(url.Values{"form": {"cross/worksheet"}, "size": {"2"}, "count": {"1"}}, nil).Screen, "to worksheet.pdf")
}

func TestWhatIsPastedIsAskedAboutAndRefusedInThePagesWords(t *testing.T) {
	b := served(t).browse()
	b.paste("Sliding", "2 8 3\n1 6 4\n7 0 5")
	wantIn(t, b.text("#dialog .fault"), "Your text: this position is unsolvable", "with the spiral or snake goal")
	b.wantPageWords("an unsolvable position")
	b.click("#dialog [data-close]")

	b.paste("Cross", "Mind your BODMAS, my dears\n"+strings.TrimPrefix(typed.Classic, "numbers 1..9\n"))
	b.wantPageWords("the question about numbers")
	b.keys("1 to 9 once each" + kb.Enter)
	wantIn(t, b.text("#question[open]"), "Do x and ÷ come before + and -?")
	b.wantPageWords("the question about a rule")
	b.clickText("#question button", "Yes")
	wantIn(t, b.text("#dialog[open] .fault"), "Your text: no solution under these rules", "under “More choices”")
	b.wantPageWords("a puzzle with no solution")

	b.click("#dialog .more summary")
	b.clickText("#dialog .chip", "1 to 9")
	b.click("#dialog [type=submit]")
	b.clickText("#question button", "No")
	wantIn(t, b.text("h1"), "Cross Numbers 3x3")
	b.wantPageWords("a puzzle that was brought")
}
