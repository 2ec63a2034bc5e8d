package typed

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Sentence is some words that stand round a board.
type Sentence struct {
	Line int
	Text string
	// Words are the option words that it stands for. A list of numbers among them is a bank.
	Words []string

	normal  string
	isKnown bool
}

func (s Sentence) String() string { return fmt.Sprintf("line %d (%.100q)", s.Line, s.Text) }

// forms is every wording that sets a rule, with the option words that it stands for. A sentence counts only if
// it is made of these from end to end, so no word can stand in it that changes their sense.
var forms = compile([][2]string{
	{`(use |using |with |fill in |choose from |(place|put|enter|write) the |the missing (values|numbers) are )?(only )?(the )?(whole )?NUMBERS (, )?RANGE|(use|using|with) (only )?RANGE`, "RANGE"},
	{`(use|using|place) (each of |all |all of )?(the )?(NUMBERS )?RANGE (, )?(each )?ONCE`, "RANGE distinct"},
	{`(each|every) (blank|square|box) (is|holds|takes) a (whole )?number RANGE`, "RANGE"},
	{`(use|using|place|choose from) (only |each of )?(these |the |the following )?(NUMBERS )?(, )?LIST( (, )?(each )?ONCE)?`, "LIST"},
	{`(numbers|numbers to (place|use)|available numbers|number bank|bank|tiles) (, )?LIST|bank (, )?(?P<list>-?\d+)`, "LIST"},

	{`(you (may|can|must) (only )?)?(use|using|place) (each|every|all) (of )?(the )?(NUMBER )?ONCE`, "distinct"},
	{`(are )?(each|every) (NUMBER )?((is |(may|can|must) (only )?be )?used |appears )?ONCE|once each`, "distinct"},
	{`no NUMBER (MAY )?(repeats?|(be|is) repeated|((appears?|be used|is used) )?(twice|more than once))`, "distinct"},
	{`no (repeats|duplicates)( allowed)?|(repeats|duplicates) are not allowed|do not repeat (a |any )?NUMBER|without repeating (a |any )?NUMBER`, "distinct"},
	{`NUMBERS (MAY|must|do) not (repeat|be repeated|be reused)|all (the )?(NUMBERS (must be|are) )?different`, "distinct"},
	{`(NUMBERS |they |each NUMBER |a NUMBER )?MAY (repeat|be repeated|be reused|be used more than once)|you MAY use a NUMBER more than once`, "repeats"},
	{`repeats (are )?allowed|with repeats`, "repeats"},

	{`(use|follow|apply|remember|do not forget) BODMAS|BODMAS applies`, "java"},
	{`multiply( and divide)? (first|before you add( (and|or) subtract)?)|do multiplication( and division)? first`, "java"},
	{`multiplication and division (comes?|are done|are performed) (first|before addition and subtraction)`, "java"},
	{`(ignore|do not use|no) BODMAS|BODMAS does not apply`, "written"},
	{`(work|working|calculate|go) (from )?left to right( (, )?(and )?(from )?top to bottom)?|(work|calculate) in the order written|, left to right`, "written"},

	{`no step MAY (give|be) (a fraction or NEGATIVE|NEGATIVE or a fraction)`, "within=0.."},
	{`(each|every) step must (be whole and not negative|give a whole number from 0 up)`, "within=0.."},
	{`(each|every) step must (give|be) a positive whole number`, "within=1.."},
	{`(each|every) (step|result) (is|gives|must be|must give) a whole number RANGE`, "within=RANGE"},
	{`(each|every) division is exact|all divisions are exact|(each|every) step must give a whole number|no remainders`, "within=" + anyWhole},

	// These lead into a rule or follow one, and set nothing.
	{`,|and|please|in(to)? the (empty |blank )?(blanks|boxes|squares|cells|grid)|(rules?|instructions|how to play|note|name|date|class) ,|(remember|do not forget)( that)?`, ""},
	{`(to )?(fill( in)?|complete|solve) (the|this) (empty |four |six )?(blanks|boxes|squares|grid|puzzle|equations)`, ""},
	{`(so that|to make) (each|every|all|(all )?the) (row and column|rows and columns|equations?|sums?) (is |are )?(correct|true|right)`, ""},
})

// anyWhole is the bounds of a rule that asks only for whole steps, since within needs a floor.
const anyWhole = "-1000000.."

// shorthands are what the capitals stand for in forms and in doubts. A longer name goes before one that it begins with.
var shorthands = strings.NewReplacer(
	"NUMBERS", `(numbers|digits|integers)`,
	"NUMBER", `(numbers?|digits?|integers?|tiles?)`,
	"RANGE", `(from )?(?P<range>-?\d+\.\.-?\d+)( inclusive)?`,
	"LIST", `(?P<list>-?\d+(\.\d+)?( (, )?(and |or )?-?\d+(\.\d+)?)+)`,
	"ONCE", `(only |exactly |just |at most )?(once|one time)( only| each| and only once)?`,
	"MAY", `(may|can)`,
	"BODMAS", `(b[oie]dmas|pemdas|(the )?(usual |normal |standard )?(order of operations|operator precedence))`,
	"NEGATIVE", `a (negative( number)?|number (under|below) zero)`,
)

type form struct {
	pattern *regexp.Regexp
	words   string
}

// compile puts off its work until a text has words, since it would slow every start of the program.
func compile(rows [][2]string) func() []form {
	return sync.OnceValue(func() (forms []form) {
		for _, r := range rows {
			pattern := regexp.MustCompile(`^(?:` + shorthands.Replace(r[0]) + `) `)
			pattern.Longest()
			forms = append(forms, form{pattern, r[1]})
		}
		return forms
	})
}

var anyNumber = lazily(`-?\d+(\.\d+)?`)

// matchForms reads a normal sentence as a run of forms, taking the longest each time.
func matchForms(sentence string) (words []string, isKnown bool) {
	for sentence != "" {
		var longest []int
		var chosen form
		for _, f := range forms() {
			if match := f.pattern.FindStringSubmatchIndex(sentence); match != nil && (longest == nil || match[1] > longest[1]) {
				longest, chosen = match, f
			}
		}
		if longest == nil {
			return nil, false
		}
		part := func(name string) string { return string(chosen.pattern.ExpandString(nil, "$"+name, sentence, longest)) }
		list := strings.Join(anyNumber().FindAllString(part("list"), -1), " ")
		words = append(words, strings.Fields(strings.NewReplacer("RANGE", part("range"), "LIST", list).Replace(chosen.words))...)
		sentence = sentence[longest[1]:]
	}
	return words, true
}

var (
	// spelledOutRange matches 1, 2, ..., 9.
	spelledOutRange = lazily(`\b([01]),\s*[12](?:,\s*\d)*,?\s*(?:\.\.+|…),?\s*(\d+)`)
	thousands       = lazily(`((?:^| )-?\d),(\d{3}(?:, |\.? *$| ))`)
	zeroDecimals    = lazily(`(\d)\.00?\b`)
	shortRange      = lazily(`(\d)(?:\s*(?:\.\.+|…|\bto\b|\bthrough\b)\s*|-|\s+-\s+)(-?\d)|between (-?\d+) and (-?\d)`)
	bullet          = lazily(`^([-*•#>\s]*\s|\d+[.)]\s+|#+)`)
	boxedNumber     = lazily(`\[(-?\d+)\]`)
	normalWord      = lazily(`-?\d+(\.+-?\d+)?|\pL+|[^\s*_"'.!]`)
	plainSpellings  = strings.NewReplacer("n't", " not", "n’t", " not", "cannot", "can not", "–", "-", "−", "-", "—", ",", " - ", ",",
		";", ",", ":", ",", "(", ",", ")", ",", "{", ",", "}", ",", "|", ",")
	// sentenceEnd leaves out a row of dots, after which the same sentence may go on.
	sentenceEnd = lazily(`([^.][.!?])[!?*_")]*(\s+|$)`)
	// bracketed matches a number in brackets. One alone in a sentence is a count or some marks, and no part of a list.
	bracketed = lazily(`[(\[]\d+[)\]]`)
	// onlyNumbers matches a line that may be a bank, or the rest of one.
	onlyNumbers = lazily(`^[\[({]?-?\d([\dA-F]|[\s,;|()\[\]{}]-?)*\.?$`)
	// Where a sentence is wrapped, these words may stand before and after the break in any letter case.
	beforeBreak = lazily(`(?i)(\b(not|never|to|the|use|of|and|or|in|no)|n['’]t|,)$`)
	afterBreak  = lazily(`(?i)^(in|per|or|unless|except|but|for|if|when)\b`)
)

// plainNumbers rewrites the numbers of a range or a list as options take them: "1, 2, ..., 9" becomes
// 1..9, and 5.00 becomes 5. Where a comma and a space part the numbers, 1,200 is one number.
func plainNumbers(text string) string {
	text = spelledOutRange().ReplaceAllString(text, "$1..$2")
	if strings.Contains(text, ", ") {
		text = thousands().ReplaceAllString(text, "$1$2")
	}
	return zeroDecimals().ReplaceAllString(text, "$1")
}

// normal writes a sentence as forms are written: in lower case, with a space after each word, each range as
// 1..9, and a comma for any punctuation that only parts words. A ? stays, since a question states nothing.
func normal(sentence string) string {
	sentence = strings.NewReplacer("–", "-", "−", "-").Replace(strings.ToLower(sentence))
	sentence = shortRange().ReplaceAllString(boxedNumber().ReplaceAllString(sentence, " $1 "), "$1$3..$2$4")
	words := normalWord().FindAllString(plainSpellings.Replace(sentence), -1)
	words = slices.CompactFunc(words, func(a, b string) bool { return a == "," && b == "," })
	return strings.Join(append(words, ""), " ")
}

// notes returns the words round a board, with the lines of a wrapped sentence or of a long list joined. A line of
// numbers that goes on with the numbers line is added to its list.
func (s *source) notes(p *page) []line {
	numbers := &s.numbers
	var notes []line
	previous := line{number: -1}
	for _, l := range p.lines {
		isList := l.words == "" && onlyNumbers().MatchString(p.trim(l.text)) && (l.number < s.rows[0].number || l.number > s.rows[len(s.rows)-1].number)
		isNext := !l.afterEmpty && l.number <= previous.number+2
		last := len(notes) - 1
		goesOn := isNext && last >= 0 && previous.words != "" && len(notes[last].words) < longestNote
		if isList {
			l.words = p.trim(l.text)
		}
		listed := len(numbers.list)
		if goesOn {
			listed = len(anyNumber().FindAllString(notes[last].words, -1))
		}
		switch {
		case isList && isNext && isLone(l) && !isLone(previous) && listed >= s.board.Givens.Blanks() && (goesOn || previous.number == numbers.listLine):
			s.spare = Sentence{Line: l.number, Text: anyNumber().FindString(l.words)}
		case isList && previous.number == numbers.listLine && (isNext || len(numbers.list) < s.board.Givens.Blanks()):
			numbers.list, numbers.listLine = append(numbers.list, optionWords(strings.ReplaceAll(l.words, "|", " "))...), l.number
			l.words = ""
		case l.words == "" || strings.HasPrefix(l.words, "#") && numbersLabel().MatchString(strings.TrimLeft(l.words, "#")) && strings.Contains(l.words, ".."):
		case goesOn && continues(notes[last].words, l.words, isList):
			notes[last].words += " " + l.words
		default:
			notes = append(notes, l)
		}
		previous = l
	}
	return notes
}

func isLone(l line) bool { return len(strings.FieldsFunc(l.text, isPadding)) == 1 }

// continues reports whether a line goes on with the note above it.
func continues(note, next string, nextIsList bool) bool {
	if nextIsList {
		_, isKnown := matchForms(normal(note + " " + next))
		return isKnown || onlyNumbers().MatchString(note) || strings.HasSuffix(note, ":")
	}
	first := []rune(next)[0]
	return !onlyNumbers().MatchString(note) && !strings.ContainsAny(note[len(note)-1:], ".!?") && !bullet().MatchString(next) &&
		(unicode.IsLower(first) || unicode.IsDigit(first) || beforeBreak().MatchString(note) || afterBreak().MatchString(next))
}

// readSentences cuts the notes into sentences, and reads those of known form.
func readSentences(notes []line) []Sentence {
	var sentences []Sentence
	underHeading := false // such as "You must not:", which changes the sense of the lines under it
	for _, note := range notes {
		underHeading = underHeading && !note.afterEmpty
		text := sentenceEnd().ReplaceAllString(plainNumbers(bullet().ReplaceAllString(note.words, "")), "$1\n")
		for text := range strings.Lines(text) {
			s := Sentence{Line: note.number, Text: strings.Trim(text, " \n.*_"), normal: normal(text)}
			if !underHeading && len(bracketed().FindAllString(text, 2)) != 1 {
				s.Words, s.isKnown = matchForms(s.normal)
			}
			underHeading = underHeading || !s.isKnown && strings.HasSuffix(s.Text, ":")
			sentences = append(sentences, s)
		}
	}
	return sentences
}
