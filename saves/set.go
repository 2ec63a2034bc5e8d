package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// MaxSet is the most games in a set.
const MaxSet = 500

// A file that is handed out or in holds one save, or all those of a set. Each of those then follows YAML's
// line for the start of a document.
const documentStart = "---"

// EncodeAll returns the file for one game, or for a whole set in order.
func EncodeAll(games []Game) ([]byte, error) {
	var file []byte
	for _, game := range games {
		text, err := game.Encode()
		if err != nil || game.Set == nil {
			return text, err
		}
		file = fmt.Appendf(file, "%s\n%s\n", documentStart, text)
	}
	if len(file) > maxSaveMiB<<20 {
		return nil, errTooLarge(maxSaveMiB)
	}
	return bytes.TrimSpace(file), nil
}

// ReadGames reads a file that holds one save, or a whole set.
func ReadGames(r io.Reader) ([]*File, error) {
	text, err := ReadText(r, maxSaveMiB)
	if err != nil {
		return nil, err
	}
	return parseAll(text)
}

// ReadGamesAt is ReadGames for the file at a path.
func ReadGamesAt(disk Disk, path string) ([]*File, error) {
	text, err := readWhole(disk, path, maxSaveMiB)
	if err != nil {
		return nil, err
	}
	return parseAll(text)
}

func parseAll(text []byte) (files []*File, err error) {
	text, hasDocuments := bytes.CutPrefix(bytes.TrimSpace(text), []byte(documentStart))
	documents := [][]byte{text}
	if hasDocuments {
		documents = bytes.Split(text, []byte("\n"+documentStart))
	}
	for i, document := range documents {
		file, err := parseFile(document)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
		isSet := hasDocuments && (file.Set != nil || len(documents) > 1)
		if isSet && (file.Set == nil || file.Set.Number != i+1 || file.Set.Of != len(documents) || file.Set.ID != files[0].Set.ID) {
			return nil, errors.New("it is cut off, or some puzzles of its set are missing")
		}
	}
	return files, nil
}
