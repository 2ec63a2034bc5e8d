package options

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// This file reads and writes the values of the size, the grade and the programmer options.

func isSize(word string) bool {
	startsWithDigit := strings.IndexAny(strings.TrimLeft(word, dashes), "0123456789") == 0
	return startsWithDigit && !strings.Contains(word, "=") && !isRange(word)
}

// readSize reads 6, or 4x3 for a board that is 4 wide and 3 high.
func readSize(o *Options, word string) error {
	word = strings.NewReplacer("×", "x", "*", "x").Replace(word)
	width, height, found := strings.Cut(word, "x")
	if !found || width == "0" { // 0xC is one number, in hex
		width, height = word, word
	}
	var widthErr, heightErr error
	o.Width, widthErr = parseBetween("the size", width, cross.MinSize, cross.MaxSize)
	o.Height, heightErr = parseBetween("the size", height, cross.MinSize, cross.MaxSize)
	return cmp.Or(widthErr, heightErr)
}

func sizeWord(o Options) string {
	if o.Width == o.Height {
		return wordIf(o.Width != 0, cross.FormatNumber(o.Width, 10))
	}
	return fmt.Sprintf("%dx%d", o.Width, o.Height)
}

func gradeWord(o Options) string {
	if o.Grade == 0 {
		return ""
	}
	return o.Grade.String()
}

func readOps(o *Options, word string) error {
	var chosen []*cross.Operator
	for _, char := range strings.ReplaceAll(valueOf(word), ",", "") {
		op := programmer.Spelled(char)
		if op == nil {
			return fmt.Errorf("%q is not a sign; ops= takes a choice of %s, or of +-x÷", string(char), Symbols(programmer.All()))
		}
		chosen = append(chosen, op)
	}
	if !slices.ContainsFunc(chosen, func(op *cross.Operator) bool { return !op.Unary }) {
		return Refuse("%s needs a sign that goes between two numbers, such as + or &", Named("ops="))
	}
	o.Ops = programmer.InOrder(chosen)
	o.Programmer = false
	return nil
}

func readModulus(o *Options, word string) (err error) {
	o.Mod, err = parseBetween("the modulus", valueOf(word), programmer.MinModulus, programmer.MaxModulus)
	return err
}

var baseWords = map[int]string{2: "bin", 8: "oct", 10: "dec", 16: "hex"}

func readBase(o *Options, word string) (err error) {
	o.Base, err = ParseBase(valueOf(word))
	return err
}

// baseWord returns the word for a base. Decimal needs none.
func baseWord(base int) string {
	return wordIf(base != 0 && base != 10, cmp.Or(baseWords[base], "base="+cross.FormatNumber(base, 10)))
}

// ParseBase reads a base, by number or by name.
func ParseBase(word string) (int, error) {
	named := namedBase(strings.ToLower(word))
	if named != 0 {
		return named, nil
	}
	base, err := parseBetween("the base", word, programmer.MinBase, programmer.MaxBase)
	if err != nil {
		return 0, fmt.Errorf("the base is %d to %d, bin, oct, dec or hex, not %q", programmer.MinBase, programmer.MaxBase, word)
	}
	return base, nil
}

// namedBase returns the base that a word such as hex or binary names, or 0.
func namedBase(word string) int {
	for base, short := range baseWords {
		if word == short || word == cross.BaseName(base) {
			return base
		}
	}
	return 0
}

func parseBetween(what, word string, low, high int) (int, error) {
	n, err := cross.ParseNumber(word, 10)
	if err != nil {
		return 0, fmt.Errorf("%s is %d to %d, not %q", what, low, high, word)
	}
	if n < int64(low) || n > int64(high) {
		return 0, fmt.Errorf("%s is %d to %d, not %s", what, low, high, word)
	}
	return int(n), nil
}
