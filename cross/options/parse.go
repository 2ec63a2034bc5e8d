package options

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// MaxSeedLength is the most characters in a seed.
const MaxSeedLength = 64

// Vocabulary lists the option words, for completion and for suggestions.
var Vocabulary = slices.Concat(cross.GradeNames, []string{
	"distinct", "repeats", "check", "seed=", "programmer", "ops=", "mod=", "java", "precedence", "written",
	"base=", "bin", "oct", "dec", "hex",
})

var baseWords = map[int]string{2: "bin", 8: "oct", 10: "dec", 16: "hex"}

// UnknownWordError is a word that is no option.
type UnknownWordError struct{ Word string }

func (e UnknownWordError) Error() string { return fmt.Sprintf("%q is not an option", e.Word) }

// Parse reads option words in any order and letter case. Two words that disagree are refused.
func Parse(words []string) (Options, error) { return Options{}.Override(words) }

// request is what one list of words asks for, with the words that switch an option off.
type request struct {
	Options
	repeats, written bool
}

// Override returns o with the words read over it. The word repeats undoes distinct, and written undoes java.
func (o Options) Override(words []string) (Options, error) {
	// The range comes last, since how it is read depends on the base.
	var given request
	var numbers []string
	for _, word := range joinRanges(tidy(words)) {
		if _, _, isRange := cutRange(word); isRange {
			numbers = append(numbers, word)
		} else if err := given.read(word); err != nil {
			return o, err
		}
	}
	switch {
	case given.Distinct && given.repeats:
		return o, errors.New("distinct and repeats disagree; give one of them")
	case given.Java && given.written:
		return o, errors.New("java and written disagree; give one of them")
	}
	o.take(given)
	for i, word := range numbers {
		r, err := parseRange(word, o.Base)
		if err != nil {
			return o, err
		}
		if i > 0 && r != *o.Range {
			return o, fmt.Errorf("the range is given twice: %s and %s", numbers[0], word)
		}
		o.Range = &r
	}
	return o, nil
}

// tidy puts words in lower case and drops the commas between them. A seed keeps its own.
func tidy(words []string) []string {
	var tidied []string
	for _, word := range words {
		bare := strings.ToLower(word)
		if !strings.HasPrefix(bare, "seed=") {
			bare = strings.TrimRight(bare, ",")
		}
		if bare != "" || word == "" {
			tidied = append(tidied, bare)
		}
	}
	return tidied
}

// take copies what other asks for.
func (o *Options) take(other request) {
	takeIfSet(&o.Width, other.Width)
	takeIfSet(&o.Height, other.Height)
	takeIfSet(&o.Grade, other.Grade)
	takeIfSet(&o.Check, other.Check)
	takeIfSet(&o.Seed, other.Seed)
	takeIfSet(&o.Mod, other.Mod)
	takeIfSet(&o.Base, other.Base)
	o.Distinct = other.Distinct || o.Distinct && !other.repeats
	o.Java = other.Java || o.Java && !other.written
	if other.Programmer || other.Ops != nil {
		o.Programmer, o.Ops = other.Programmer, other.Ops
	}
}

func takeIfSet[T comparable](field *T, value T) {
	var unset T
	if value != unset {
		*field = value
	}
}

// once sets a field that no earlier word may have set otherwise.
func once[T comparable](what string, field *T, value T, err error) error {
	var unset T
	if err == nil && *field != unset && *field != value {
		err = fmt.Errorf("the %s is given twice: %v and %v", what, *field, value)
	}
	*field = value
	return err
}

func (o *request) read(word string) error {
	key, value, hasValue := strings.Cut(word, "=")
	switch {
	case word == "distinct":
		o.Distinct = true
	case word == "repeats":
		o.repeats = true
	case word == "written":
		o.written = true
	case word == "check":
		o.Check = true
	case word == "programmer":
		o.Programmer = true
	case word == "java" || word == "precedence":
		o.Java = true
	case cross.GradeNamed(word) != 0:
		return once("grade", &o.Grade, cross.GradeNamed(word), nil)
	case slices.Contains(Vocabulary, key+"=") && value == "":
		return fmt.Errorf("%s needs a value joined to it, as in %s", key, examples[key])
	case key == "seed":
		seed, err := ParseSeed(value)
		return once("seed", &o.Seed, seed, err)
	case key == "ops":
		return o.readOps(value)
	case key == "mod":
		mod, err := parseWithin("mod", value, programmer.MinModulus, programmer.MaxModulus)
		return once("modulus", &o.Mod, mod, err)
	case key == "base":
		base, err := ParseBase(value)
		return once("base", &o.Base, base, err)
	case namedBase(word) != 0:
		return once("base", &o.Base, namedBase(word), nil)
	case !hasValue && strings.IndexAny(strings.TrimLeft(word, dashes), "0123456789") == 0:
		size, err := parseSize(word)
		o.Height = size
		return once("size", &o.Width, size, err)
	default:
		return UnknownWordError{word}
	}
	return nil
}

var examples = map[string]string{"seed": "seed=year7", "ops": "ops=+-x", "mod": "mod=16", "base": "base=7"}

func (o *Options) readOps(symbols string) error {
	var chosen []*cross.Operator
	for _, char := range strings.ReplaceAll(symbols, ",", "") {
		op := programmer.Spelled(char)
		if op == nil {
			return fmt.Errorf("%q is not a sign; ops= takes a choice of %s, or of +-x÷", string(char), Symbols(programmer.All()))
		}
		chosen = append(chosen, op)
	}
	if !slices.ContainsFunc(chosen, func(op *cross.Operator) bool { return !op.Unary }) {
		return errors.New("ops= needs a sign that goes between two numbers, as ops=&! has")
	}
	ops := programmer.InOrder(chosen)
	if o.Ops != nil && !slices.Equal(o.Ops, ops) {
		return fmt.Errorf("the signs are given twice: %s and %s", Symbols(o.Ops), Symbols(ops))
	}
	o.Ops = ops
	return nil
}

// ParseSeed reads a seed, which is any one word and ignores letter case.
func ParseSeed(word string) (string, error) {
	unfit := func(char rune) bool {
		return unicode.IsSpace(char) || unicode.IsControl(char) || char == utf8.RuneError
	}
	if word == "" || strings.ContainsFunc(word, unfit) || utf8.RuneCountInString(word) > MaxSeedLength {
		return "", fmt.Errorf("a seed is one word of at most %d characters, as in %s", MaxSeedLength, examples["seed"])
	}
	return strings.ToLower(word), nil
}

// ParseBase reads a base, by number or by name.
func ParseBase(word string) (int, error) {
	if base := namedBase(strings.ToLower(word)); base != 0 {
		return base, nil
	}
	base, err := parseWithin("the base", word, programmer.MinBase, programmer.MaxBase)
	if err != nil {
		return 0, fmt.Errorf("the base is %d to %d, bin, oct, dec or hex, not %q", programmer.MinBase, programmer.MaxBase, word)
	}
	return base, nil
}

func namedBase(word string) int {
	for base, short := range baseWords {
		if word == short || word == cross.BaseName(base) {
			return base
		}
	}
	return 0
}

// parseSize reads 6 or 6x6.
func parseSize(word string) (int, error) {
	word = strings.NewReplacer("×", "x", "*", "x").Replace(word)
	if width, height, found := strings.Cut(word, "x"); found && width != "0" {
		size, err := parseWithin("the size", width, cross.MinSize, cross.MaxSize)
		if err == nil && width != height {
			return 0, fmt.Errorf("a Cross Numbers board is square, so %q will not do; try %d", word, size)
		}
		return size, err
	}
	return parseWithin("the size", word, cross.MinSize, cross.MaxSize)
}

func parseWithin(what, word string, low, high int) (int, error) {
	n, err := cross.ParseNumber(word, 10)
	if err != nil {
		return 0, fmt.Errorf("%s is %d to %d, not %q", what, low, high, word)
	}
	if n < int64(low) || n > int64(high) {
		return 0, fmt.Errorf("%s is %d to %d, not %s", what, low, high, word)
	}
	return int(n), nil
}
