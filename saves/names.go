package saves

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters in the name of a player or a save.
const MaxNameLength = 64

// CheckName refuses what cannot name a player or a save.
func CheckName(name string) error {
	hidden := func(char rune) bool {
		// Persian, the scripts of India and emoji need the joiners.
		return char == utf8.RuneError || !unicode.IsGraphic(char) && !unicode.Is(unicode.Join_Control, char)
	}
	switch {
	case strings.TrimSpace(name) == "":
		return fmt.Errorf("a name cannot be empty")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fmt.Errorf("a name has at most %d characters", MaxNameLength)
	case strings.ContainsFunc(name, hidden):
		return fmt.Errorf("the name %+q has a character that cannot be shown", name)
	}
	return nil
}

// Fold returns the form in which names are compared: letter case and the way an accent was typed do not count.
// It goes by way of capitals because Greek has two small sigmas.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

// fileName turns a name into one that is safe in any folder on any system. A plain name stays
// itself; any other keeps its letters and gains a hash, so that no two meet.
func fileName(name string) string {
	const maxPlain, maxKept = 100, 80 // bytes
	name = Fold(name)
	plain := strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.L, unicode.M, unicode.Nd) || char == '-' {
			return char
		}
		return '_'
	}, name)
	windowsDevice := slices.Contains([]string{"con", "prn", "aux", "nul"}, plain) ||
		len(plain) == 4 && (plain[:3] == "com" || plain[:3] == "lpt") && unicode.IsDigit(rune(plain[3]))
	if plain == name && len(plain) <= maxPlain && !windowsDevice {
		return plain
	}
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s-%x", strings.ToValidUTF8(plain[:min(len(plain), maxKept)], ""), hash[:6])
}

// MaxSeedLength is the most characters in a seed.
const MaxSeedLength = 64

// ParseSeed reads the value of seed=, which is any one word. Letter case and the way in which
// accents are encoded do not count, so that everyone who types the same word gets the same puzzle.
// Unlike Fold, it never changes a word that is in lower case already: that may be on a printed sheet.
func ParseSeed(word string) (string, error) {
	unfit := func(char rune) bool {
		return unicode.IsSpace(char) || unicode.IsControl(char) || char == utf8.RuneError
	}
	if word == "" || strings.ContainsFunc(word, unfit) || utf8.RuneCountInString(word) > MaxSeedLength {
		return "", fmt.Errorf("a seed is one word of at most %d characters, such as year7", MaxSeedLength)
	}
	// Unicode would give İ an i with a second dot, which nobody types.
	word = strings.ReplaceAll(norm.NFC.String(word), "İ", "i")
	return norm.NFC.String(cases.Lower(language.Und).String(word)), nil
}
