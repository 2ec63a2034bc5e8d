package saves

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"
)

const maxSaveMiB = 16

// Endings are the ways in which the name of a save may end.
var Endings = []string{extension, ".yml"}

const (
	lineWidth = 72        // short enough that mail leaves the lines whole
	bodyKey   = "\ngame:" // what follows the header
)

// Header is the part of a save that a list of games needs.
type Header struct {
	Format   int              `yaml:"format"`
	Name     string           `yaml:"name"`
	Kind     string           `yaml:"kind"`
	Title    string           `yaml:"title"`
	Progress string           `yaml:"progress"`
	State    string           `yaml:"state"`
	Player   string           `yaml:"player"`
	Played   time.Time        `yaml:"played"`
	Tally    `yaml:",inline"` // the total of the game's visits

	// ID is the name that the game first had. Its snapshots, and the games that carry on from them, share it.
	ID string `yaml:"id"`
	// Revision changes with each saved move, which is how one shell notices another.
	Revision string `yaml:"revision"`
	// Visit names the latest of the game's visits.
	Visit string `yaml:"visit"`

	Set *Set `yaml:"set,omitempty"`

	Snapshot bool `yaml:"snapshot,omitempty"`
	Practice bool `yaml:"practice,omitempty"`
	ByScript bool `yaml:"by-script,omitempty"`
}

// Set is a game's place in a set of homework.
type Set struct {
	ID     string `yaml:"id"` // the same for every copy of the set
	Title  string `yaml:"title"`
	Number int    `yaml:"number"` // from 1
	Of     int    `yaml:"of"`
}

// The words among a save's moves that take the last move back, and make it again.
const (
	Undo = "undo"
	Redo = "redo"
)

// Game is a save: a starting puzzle, whose form is the game's own, and the moves made on it.
type Game struct {
	Header
	Visits  Visits
	Body    any
	Board   []string // where the moves lead: for people to read, and to check the moves by
	Moves   []string // all that the player did, Undo and Redo too; each is one printable word
	Picture []byte
}

// Audience is who a save is for.
type Audience int

// The audiences. A file for others leaves out what is private, such as the path of a photo.
const (
	ForPlayer Audience = iota
	ForOthers
)

type gameFields[Body any] struct {
	Header `yaml:",inline"`
	Body   Body     `yaml:"game"`
	Board  []string `yaml:"board"`
	Undone int      `yaml:"undone,omitempty"` // before format 3, how many of the last moves were taken back
	Visits Visits   `yaml:"visits,flow"`
}

// Encode returns the save as YAML.
func (g Game) Encode() ([]byte, error) {
	g.Format = Format
	var fields bytes.Buffer
	encoder := yaml.NewEncoder(&fields)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(gameFields[any]{g.Header, g.Body, g.Board, 0, g.Visits}), encoder.Close()); err != nil {
		return nil, err
	}
	var moves, picture []byte
	lineStart := 0
	for _, move := range g.Moves {
		if len(moves) > 0 && len(moves)-lineStart+len(move) > lineWidth {
			moves[len(moves)-1] = '\n'
			lineStart = len(moves)
		}
		moves = append(append(moves, move...), ' ')
	}
	for chunk := range slices.Chunk(g.Picture, base64.StdEncoding.DecodedLen(lineWidth)) {
		picture = append(base64.StdEncoding.AppendEncode(picture, chunk), '\n')
	}
	text := appendBlock(fields.Bytes(), "moves", bytes.TrimSpace(moves))
	text = append(appendBlock(text, "picture", picture), ending...)
	if len(text) > maxSaveMiB<<20 {
		return nil, fmt.Errorf("the game has grown past the limit of %d MiB for a save", maxSaveMiB)
	}
	return text, nil
}

// File is a save that has been read, and whose header is sound.
type File struct {
	Header
	text []byte
}

func parseFile(text []byte) (*File, error) {
	header, err := decodeHeader(text)
	return &File{header, text}, cmp.Or(err, checkEnding(text))
}

// PictureText returns the save's picture as it is written, or "". It is far quicker than Decode.
func (f *File) PictureText() string {
	_, text, _ := bytes.Cut(f.text, []byte("\npicture:"))
	return string(text)
}

// decodeHeader reads the header from the start of a save.
func decodeHeader(text []byte) (Header, error) {
	head, _, found := bytes.Cut(text, []byte(bodyKey))
	var header Header
	err := yaml.Unmarshal(head, &header)
	switch {
	case header.Format > Format:
		return header, checkFormat(header.Format)
	case !found:
		return header, errCutOff
	}
	if header.Format == 1 {
		header.Visit = header.ID // Format 1 kept one tally for a game, under its id.
	}
	return header, cmp.Or(damage(err), checkFormat(header.Format), header.check())
}

func (h Header) check() error {
	if h.Set != nil && (h.Set.Number < 1 || h.Set.Number > h.Set.Of || h.Set.Of > MaxSet) {
		return errors.New("it is damaged: its place in its set makes no sense")
	}
	handedOut := h.Set != nil && h.Player == "" && h.Visit == "" // Nobody has opened it yet.
	if CheckName(h.Name) != nil || CheckName(h.ID) != nil || !handedOut && (CheckName(h.Visit) != nil || CheckName(h.Player) != nil) || h.Played.Year() < 1970 || h.Played.Year() > 9000 {
		return errors.New("it is damaged: it lacks a sound name, id, player or date")
	}
	return h.Tally.check()
}

// Decode reads the whole save, with a Body of the given type.
func Decode[Body any](f *File) (Game, Body, error) {
	var record struct {
		Fields  gameFields[Body] `yaml:",inline"`
		Moves   string           `yaml:"moves"`
		Picture string           `yaml:"picture"`
		End     string           `yaml:"end"`
	}
	fields := &record.Fields
	if err := decode(f.text, &record); err != nil {
		return Game{}, fields.Body, err
	}
	game := Game{
		Header: f.Header, Visits: fields.Visits, Body: fields.Body, Board: fields.Board,
		Moves: strings.Fields(record.Moves),
	}
	if f.Format == 1 {
		game.Visits = Visits{f.Visit: f.Tally}
	}
	for _, tally := range game.Visits {
		if err := tally.check(); err != nil {
			return Game{}, fields.Body, err
		}
	}
	var err error
	game.Picture, err = base64.StdEncoding.DecodeString(record.Picture)
	if err != nil {
		return Game{}, fields.Body, errors.New("it is damaged: its picture cannot be read")
	}
	if fields.Undone < 0 || fields.Undone > len(game.Moves) {
		return Game{}, fields.Body, errors.New("it is damaged: it has undone more moves than it holds")
	}
	game.Moves = append(game.Moves, slices.Repeat([]string{Undo}, fields.Undone)...)
	return game, fields.Body, nil
}

// File returns the save as it would be read back.
func (g Game) File() (*File, error) {
	text, err := g.Encode()
	if err != nil {
		return nil, err
	}
	return parseFile(text)
}
