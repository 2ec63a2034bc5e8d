package editor

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/repl/view"
)

// Inside this package a key is a string. It holds the bytes that make readline do one thing, or else a
// run of pasted text, which is always longer than longestKey.
const (
	keyHome      = "\x01"
	keyLeft      = "\x02"
	keyInterrupt = "\x03"
	keyEOF       = "\x04"
	keyEnd       = "\x05"
	keyRight     = "\x06"
	keyCancel    = "\x07"
	keyCtrlH     = "\x08"
	keyTab       = "\t"
	keyLineFeed  = "\n"
	keyClear     = "\x0c"
	keyEnter     = "\r"
	keyDown      = "\x0e"
	keyUp        = "\x10"
	keySuspend   = "\x1a"
	keyEscape    = "\x1b"
	keyBackspace = "\x7f"
	keyDelete    = "\x1b[3~"
	keyBackTab   = "\x1b[Z"

	// A terminal puts these round pasted text, once it has been asked to.
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"

	// controlKeys are the control characters that have a use. The last six only mean something to
	// readline: Ctrl-K, R, S, U, W and Y. Ctrl-T is left out because it can make readline panic.
	controlKeys = keyHome + keyLeft + keyInterrupt + keyEOF + keyEnd + keyRight + keyCancel + keyCtrlH + keyTab + keyLineFeed +
		keyClear + keyEnter + keyDown + keyUp + keySuspend + keyBackspace + "\x0b\x12\x13\x15\x17\x19"

	longestKey = 16
)

// sequences gives the key for the bytes that follow an Escape. Any other sequence is dropped.
var sequences = map[string]string{
	"[A": keyUp, "[B": keyDown, "[C": keyRight, "[D": keyLeft, "OA": keyUp, "OB": keyDown, "OC": keyRight, "OD": keyLeft,
	"[H": keyHome, "OH": keyHome, "[1~": keyHome, "[7~": keyHome, "[F": keyEnd, "OF": keyEnd, "[4~": keyEnd, "[8~": keyEnd,
	"[3~": keyDelete, "[Z": keyBackTab, "OM": keyEnter, "b": "\x1bb", "f": "\x1bf", "d": "\x1bd", "\x7f": "\x1b\x7f",
	"[1;5D": "\x1bb", "[1;5C": "\x1bf", "[1;3D": "\x1bb", "[1;3C": "\x1bf", "[200~": pasteStart, "[201~": pasteEnd,
	"\t":     keyBackTab,                 // the Linux console
	"\x1b[D": "\x1bb", "\x1b[C": "\x1bf", // Alt and an arrow in rxvt
}

// decode reads the first key of some input, and returns how many bytes it took up. The key is "" if it
// has no use here. The size is 0 if the input ends before the key does.
func decode(input []byte) (key string, size int) {
	if !utf8.FullRune(input) {
		return "", 0
	}
	// Readline redraws the whole line for each key, so pasted text goes in as one.
	if run := typeableRun(input); run > longestKey {
		return string(input[:run]), run
	}
	char, size := utf8.DecodeRune(input)
	switch {
	case char == '\x1b':
		return decodeEscape(input)
	case typeable(char) || strings.ContainsRune(controlKeys, char):
		return string(char), size
	}
	return "", size
}

// decodeEscape is decode for input that starts with an Escape.
func decodeEscape(input []byte) (key string, size int) {
	for end := 1; end < len(input); end++ {
		char, sequence := input[end], string(input[1:end+1])
		switch {
		case slices.Contains(openings, sequence):
		case end == 1 && char < ' ' && char != '\t', end == 2 && input[1] == '\x1b':
			return keyEscape, 1
		case end > 1 && char < ' ':
			return "", end
		case end == 1 || char >= '@' || char == '$': // rxvt ends a shifted key with a dollar.
			return sequences[sequence], end + 1
		}
	}
	return "", 0
}

// openings are what may follow an Escape without ending the key. The Linux console starts F1 to F5 with two
// brackets, and for Alt rxvt puts another Escape before a key.
var openings = []string{"[", "O", "[[", "\x1b", "\x1b[", "\x1bO"}

// typeableRun returns the number of bytes of plain text at the start of the input.
func typeableRun(input []byte) int { return len(input) - len(bytes.TrimLeftFunc(input, typeable)) }

func typeable(char rune) bool { return char != utf8.RuneError && !view.Unprintable(char) }
