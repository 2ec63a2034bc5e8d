package options

import (
	"fmt"
	"slices"
	"strings"
)

// UnknownWordError is a word that is no option.
type UnknownWordError struct{ Word string }

func (e UnknownWordError) Error() string { return fmt.Sprintf("%q is not an option", e.Word) }

// Parse reads option words in any order and letter case. Two words that disagree are refused.
func Parse(words []string) (Options, error) { return Options{}.Override(words) }

// Check refuses a word that is an option, but not one that the verb takes.
func (v Verb) Check(words []string) error {
	for _, word := range tidy(words) {
		option := optionFor(word)
		if option != nil && option.Verbs&v == 0 {
			return fmt.Errorf("%s does not take %q, which is an option of %s", v, word, New)
		}
	}
	return nil
}

// Override returns o with the words read over it. The word repeats undoes distinct, and written undoes java.
func (o Options) Override(words []string) (Options, error) {
	read, words := o, tidy(words)
	if slices.Contains(words, "programmer") {
		read.Ops = nil // it replaces an earlier choice of signs, though these words may make another
	}
	wordsFor := map[*Option][]string{}
	for _, word := range words {
		option := optionFor(word)
		if option == nil {
			return o, UnknownWordError{word}
		}
		wordsFor[option] = append(wordsFor[option], word)
	}
	// The table is read from the bottom up, because a range may be written in the base.
	for _, option := range slices.Backward(Table) {
		if err := read.readAll(option, wordsFor[option]); err != nil {
			return o, err
		}
	}
	return read, nil
}

// readAll reads the words of one option, which must all ask for the same thing.
func (o *Options) readAll(option *Option, words []string) error {
	for i, word := range words {
		key := strings.TrimSuffix(word, "=")
		if key+"=" == option.Prefix() {
			return fmt.Errorf("%s needs a value joined to it, as in %s", key, option.Example)
		}
		before := option.Word(*o)
		if err := option.read(o, word); err != nil {
			return err
		}
		if i > 0 && !strings.EqualFold(option.Word(*o), before) {
			return fmt.Errorf("%s and %s disagree; give one of them", words[0], word)
		}
	}
	return nil
}

// tidy puts words in lower case, drops the commas between them and joins a range typed with spaces.
// A seed stays as typed, after its key.
func tidy(words []string) []string {
	var tidied []string
	for _, word := range words {
		bare := strings.TrimRight(strings.ToLower(word), ",")
		if strings.HasPrefix(bare, "seed=") {
			bare = "seed=" + valueOf(word)
		}
		if bare != "" || word == "" {
			tidied = append(tidied, bare)
		}
	}
	return joinRanges(tidied)
}

// valueOf returns what follows the first = of a word, or the whole word if it has none.
func valueOf(word string) string { return word[strings.IndexByte(word, '=')+1:] }
