package typed

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// This file lists the puzzles that a text would give under other rules, for a caller that can solve them.

// Doubt is a rule that some unread words may state. It is worth a question only if it changes the answer.
type Doubt struct {
	Sentence Sentence
	Question string
	Yes, No  string        // the option words that settle it
	Puzzle   *cross.Puzzle // as it would be with Yes
	// Faint says that the words are only a range, which in print often means each of its numbers once. That is
	// worth a question only if it leaves one solution of several.
	Faint bool
}

// Each pattern finds words that seem to speak of a rule. A pattern never sets a rule, so it may well find too much.
var (
	speaksOfOnce = keywords(`\w*repeat\w*|repetitions?|duplicate[sd]?|re (- )?us\w+|reus\w+|recur\w*|distinct|doubl\w+ up|permutation`,
		`(like|in) sudoku|sudoku (rule|style)\w*|einmal|seule fois|sola v\w+`,
		`(use|using|place|need) (all|each|every)|(each|every|all) (of )?(the )?(\w+ )?NUMBER|one of (each|every)|no (doubles|two)|(cross|tick|strike) (\w+ ){0,3}(off|out)|(all|each) of (the NUMBERS )?\d+\.\.\d+`,
		`THING .*SINGLY|SINGLY .*THING|recycl\w+|replacement|(arrange|shuffle|share out) .*(NUMBER|cards)`,
		`(no|none) (NUMBER |is )?(left )?(out|over|unused)|THING .*(gone|spent|taken|unavailable)`)
	speaksOfAgain = keywords(`\w*repeat\w*|repetitions?|duplicate[sd]?|re (- )?us\w+|reus\w+|than once|once or|twice|(many|of|multiple|several|more|two|three) times|us\w+ .*again|as (often|many)|not .*once|unlimited`,
		`recycl\w+|replacement|doubles|run out|THING back|(two|several) (squares|boxes|places)`)
	// These three take back or change a rule that another sentence has set.
	speaksOfExceptions = keywords(`except\w*|apart from|not (here|today|this|any ?more)|but not|(does not|no longer) appl\w+|^not|(is|are|appears?|comes?|goes) (used )?twice|(may|can) .*(twice|again)`)
	speaksOfWritten    = keywords(`left (- )?to (- )?right|as written|straight|as they come|order (written|given|shown|they)`)
	speaksOfMore       = keywords(`(also (use|need)|(MAY|will) (use|need)) (zero|0|\d+ (,|and|too))|also (use|need) (the NUMBER \d+|\d+\.\.\d+)|(zero|0) (is|MAY) .*(allowed|used)|(use|need) (zero|\d+) (too|as well)`)
	speaksOfFewer      = keywords(`(\d+( s)?|NUMBER \d+) (is|are|does|do|must|MAY|will) (not|never) (be )?(used|allowed|needed|appear)|\d+ (is|are) (left out|missing|banned)`,
		`(except( for)?|apart from|but not|without|(leav|miss)\w+ out|omit\w*|exclud\w+|(not|never) us(e|ing)|there (is|are) no) (the |a |any )?(NUMBER )?\d+`,
		`(only|just|no|use|using|all|are|be) (the )?(odd|even|prime) NUMBER|(NUMBER|answers) (are|is|must be) (all )?(odd|even|prime)`)
	speaksOfOrder = keywords(`\w*(dmas|mdas)|gems|precedence|priorit\w+|hierarchy|aunt sally|punkt vor|algebra\w*|scientific calculator|[bp] [oie] d m a s|p e m d a s`,
		`(brackets|parentheses|except|apart from|unless|but) .*TIMES|rules? (\w+ ){1,3}(maths?|arithmetic|calculations?)|then (add (and|or|,)|subtract|do the add\w+)|\d+ [-+] \d+ ([x×÷/] )?\d+ (=|is|as|makes|gives|equals)`,
		`order of (the )?(operat|calculat|arithm)\w+|operat\w+ .*order|in which order`,
		`(usual|normal|standard|correct|proper|right|conventional|mathematical|algebraic) (\w+ )?(order|rules?|conventions?)`,
		`TIMES .*(before|first|ahead|prior|precedes?|then|\w*ranks?|beats?|wins?|binds?|stronger|higher|earlier)`,
		`first (.* )?(multiply|multiplying|divide|dividing|the TIMES)|(start|begin)\w* (with|by) .*TIMES`,
		`(before|after) .*TIMES|(add|subtract|plus)\w* .*(last|after|afterwards|waits?|until|later)`,
		`(not|never|no|than|instead|dont|wrong|mistake|avoid|forget|ignore) .*(left (- )?to (- )?right|order|sequence|as written)`)
	speaksOfNegatives = keywords(`LIMIT .*NEGATIVES|NEGATIVES .*LIMIT|non (- )?negative|LIMIT .*(take|subtract) .*(bigger|larger|greater|more|enough)|(>|≥) (= )?0|STEP .*0 or more|into (the red|debt|minus)`)
	speaksOfPositives = keywords(`LIMIT .*(positive|natural|counting numbers?|(above|than) zero)|positive .*LIMIT`)
	speaksOfFractions = keywords(`LIMIT .*(fraction\w*|remainders?|decimals?|whole|integers?)|(fraction\w*|remainders?|decimals?|whole|integers?) .*LIMIT`,
		`divi\w+ .*(exact|exactly|evenly|cleanly|left over)|left over .*divi\w+|exact divi\w+`)
	speaksOfBounds = keywords(`STEP .*(exceeds?|above|over|beyond|past|within|up to|at most|(more|greater|larger|bigger|higher) than) (?P<top>\d+)`,
		`(exceeds?|above|over|beyond|past|within) (?P<top2>\d+) .*STEP|STEP .*?(?P<range>-?\d+\.\.-?\d+)`)

	// labels matches numbers that only label a sheet, and names of school topics that sound like rules.
	labels = lazily(`\b(years?|grades?|lessons?|pages?|weeks?|puzzles?|levels?|ages?|stages?|units?|chapters?|questions?|answers?|solution) (, )?(-?\d[\d.]* (, |and )?)+|` +
		`(times|multiplication) tables?|repeated (addition|subtraction)|cross numbers|^(stay|be|think) positive $|how you \w+ (each|every|all)|check (\w+ ){1,2}twice`)
	anyRange = lazily(`\d\.\.-?\d`)
	anyList  = lazily(shorthands.Replace(`(^| )LIST `))
)

// keywords compiles patterns for a normal sentence, when they are first needed.
func keywords(patterns ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^| )(` + shorthands.Replace(wordClasses.Replace(strings.Join(patterns, "|"))) + `) `)
	})
}

var wordClasses = strings.NewReplacer(
	"THING", `(NUMBER|figures?|values?|numerals?|cards?|letters?|squares?|box|boxes|cells?|entry|entries|each|every|all|none|them|nothing|\d+\.\.\d+)`,
	"SINGLY", `(once|twice|(one|two|second|another) (times?|uses?|turns?|squares?|box|boxes|places?|cells?)|its own|already|elsewhere|used up|single|differ\w*|unique|same|alike|match|again|apiece)`,
	"TIMES", `(multipl\w+|divi\w+|times|products?|x|×|÷)`,
	"LIMIT", `(no|not|never|none|nothing|dont|must|should|only|avoid|without|every|each|all|always|keep|stays?|remains?|forbidden|banned)`,
	"NEGATIVES", `(negatives?|minus (numbers?|results?)|zero|nought|(below|under|than|least|past) (0|nothing)|owe|0 or (more|above|greater|higher))`,
	"STEP", `(steps?|results?|(sub)?totals?|stages?|point|intermediate|partial|midway|along the way|answers?)`,
)

func (s Sentence) unlabelled() string { return labels().ReplaceAllString(s.normal, "") }

// changesNumbers reports whether a sentence seems to add numbers to a range, or to take some out of it.
func (s Sentence) changesNumbers() bool {
	return speaksOfMore().MatchString(s.normal) || speaksOfFewer().MatchString(s.normal)
}

// list returns any list of numbers in a sentence.
func (s Sentence) list() []string {
	return anyNumber().FindAllString(anyList().FindString(s.unlabelled()), -1)
}

// Doubts lists the rules that are not in force, but that the unread words may state. The numbers line and the
// command's words leave no doubt about what they settle.
func (r Reading) Doubts() []Doubt {
	var doubts []Doubt
	p := r.Puzzle
	tried := map[string]bool{}
	raise := func(seems bool, d Doubt) {
		const mostTries = 20 // more than any puzzle's words raise, and few enough to keep junk cheap
		if !seems || tried[d.Yes] || len(tried) == mostTries || r.source.settles(topicOf(d.Yes)) {
			return
		}
		tried[d.Yes] = true
		if d.Puzzle = r.with(d.Yes); d.Puzzle != nil && !loosensSteps(p, d.Puzzle) {
			doubts = append(doubts, d)
		}
	}
	anySteps := "within=any"
	if within := p.Rules.Within(); within != nil {
		anySteps = "within=" + within.Format(10)
	}
	for _, s := range r.Unread {
		words := s.unlabelled()
		ask := func(seems bool, question, yes, no string) {
			raise(seems, Doubt{Sentence: s, Question: question, Yes: yes, No: no})
		}
		ask(p.Bank == nil && speaksOfOnce().MatchString(words), "Must all its numbers be different?", "distinct", "repeats")
		ask(p.Bank != nil && speaksOfAgain().MatchString(words) && !slices.Contains(r.source.words, exact.BankWord),
			"May a number of its list be used more than once?", "repeats", exact.BankWord)
		ask(speaksOfOrder().MatchString(words), "Do x and ÷ come before + and -?", "precedence", "written")
		takesBack := speaksOfExceptions().MatchString(words)
		ask(p.Distinct && takesBack, "May a number be used more than once?", "repeats", "distinct")
		ask(r.Options.Java && (takesBack || speaksOfWritten().MatchString(words)), "Is each line worked in the order written?", "written", "precedence")
		if match := speaksOfBounds().FindStringSubmatchIndex(words); match != nil {
			bounds := string(speaksOfBounds().ExpandString(nil, "$top$top2$range", words, match))
			if !strings.Contains(bounds, "..") {
				bounds = "0.." + bounds
			}
			ask(true, "Must every step give a whole number from "+strings.Replace(bounds, "..", " to ", 1)+"?", "within="+bounds, anySteps)
		}
		ask(speaksOfPositives().MatchString(words), "Must every step give a whole number from 1 up?", "within=1..", anySteps)
		ask(speaksOfNegatives().MatchString(words), "Must every step give a whole number from 0 up?", "within=0..", anySteps)
		ask(speaksOfFractions().MatchString(words) && slices.Contains(exact.Operators(p.Lines), cross.Divide), "Must every step give a whole number?", "within="+anyWhole, anySteps)
		ask(p.Bank == nil && proseStart(s.Text) >= 0 && len(s.list()) > 2, "Are those the numbers to place?", exact.BankWord, p.Range.Format(10))
	}
	raise(r.source.spare.Line > 0, Doubt{Sentence: r.source.spare, Question: "Is it one of the numbers to place?", Yes: exact.BankWord, No: "an empty line above it"})
	for _, s := range r.Rules {
		raise(len(about("range", s.Words)) > 0 && !heading().MatchString(s.Text) && p.Bank == nil && !r.mayRepeat,
			Doubt{Sentence: s, Question: "Must all its numbers be different?", Yes: "distinct", No: "repeats", Faint: true})
		raise(slices.Contains(s.Words, "distinct") && len(p.Bank) > p.Givens.Blanks() && !slices.Contains(r.source.words, exact.BankWord),
			Doubt{Sentence: s, Question: "Must its numbers differ from the given ones too?", Yes: "distinct", No: exact.BankWord})
	}
	return doubts
}

// loosensSteps reports whether another puzzle allows every step that p does, and more.
func loosensSteps(p, other *cross.Puzzle) bool {
	was, is := p.Rules.Within(), other.Rules.Within()
	return was != nil && *is != *was && is.Low <= was.Low && is.High >= was.High
}

// with returns the puzzle that one more option word would give, or nil if it is refused or changes no equation.
func (r Reading) with(word string) *cross.Puzzle {
	s := r.source
	s.words = append(slices.DeleteFunc(slices.Clone(s.words), func(other string) bool { return topicOf(other) == topicOf(word) }), word)
	other, err := s.reading()
	if err != nil || reflect.DeepEqual(other.Puzzle, r.Puzzle) {
		return nil
	}
	regroups := slices.ContainsFunc(r.Puzzle.Lines, func(line cross.Line) bool {
		return !reflect.DeepEqual(cross.Tree(r.Puzzle.Rules, line.Signs), cross.Tree(other.Puzzle.Rules, line.Signs))
	})
	if topicOf(word) == "order" && !regroups {
		return nil
	}
	return other.Puzzle
}

// Variant is a puzzle with one rule changed.
type Variant struct {
	Puzzle *cross.Puzzle
	Change string // fits "it has a solution with ..."
	Advice string // what to do to get it, as "add java"
}

// Variants lists the changes of rule that may give a solution to a puzzle that has none.
func (r Reading) Variants() []Variant {
	return slices.DeleteFunc([]Variant{
		{r.withWholeList, "the given numbers left on its list", "list them after the words numbers bank"},
		{r.with("java"), "Java's order of precedence, where x comes before +", "add java"},
		{r.with("written"), "each line worked in the order written", "add written"},
		{r.with("repeats"), "repeats allowed", "add repeats"},
		{otherDivision(*r.Puzzle, cross.Divide, programmer.Quotient), "integer division, which drops the remainder", "add programmer and write any ÷ as /"},
		{otherDivision(*r.Puzzle, programmer.Quotient, cross.Divide), "ordinary division, where fractions may occur midway", "add ops=+-x÷"},
		{r.with("within=any"), "any number allowed midway", "add within=any"},
	}, func(v Variant) bool { return v.Puzzle == nil })
}

// otherDivision returns a puzzle with one kind of division in place of the other, or nil if it cannot have it.
func otherDivision(p cross.Puzzle, from, to *cross.Operator) *cross.Puzzle {
	hadIt := slices.Contains(exact.Operators(p.Lines), from)
	p.Lines = replaced(p.Lines, from, to)
	o := options.OfRules(p.Rules)
	o.Programmer, o.Ops = false, programmer.InOrder(append(exact.Operators(p.Lines), cross.Plus, cross.Minus, cross.Times))
	if p.Rules = o.Rules(); !hadIt || o.Validate() != nil {
		return nil
	}
	return &p
}

// InHalves returns a puzzle whose solutions, when halved, solve p with halves allowed in its blanks. It reports
// false if it cannot: doubling every number keeps only + and - true.
func InHalves(p *cross.Puzzle) (*cross.Puzzle, bool) {
	doubled := *p
	doubled.Rules, doubled.Range = cross.Classic{}, cross.Range{Low: 2 * p.Range.Low, High: 2 * p.Range.High}
	doubled.Givens, doubled.Lines = slices.Clone(p.Givens), slices.Clone(p.Lines)
	for square, n := range p.Givens {
		if p.Givens.Filled(square) {
			doubled.Givens[square] = 2 * n
		}
	}
	for i := range p.Lines {
		doubled.Lines[i].Target *= 2
	}
	onlyAdds := !slices.ContainsFunc(exact.Operators(p.Lines), func(op *cross.Operator) bool { return op != cross.Plus && op != cross.Minus })
	return &doubled, onlyAdds && p.Bank == nil && p.Rules.Modulus() == 0 && p.Rules.Within() == nil && doubled.Range.Count() <= cross.MaxNumbers
}

// lazily compiles a pattern when it is first used, since most runs read no typed puzzle.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
