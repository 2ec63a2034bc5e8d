package test

import (
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLargePrintHasSoManyPuzzlesToAPage(t *testing.T) {
	const millimetre = 72 / 25.4
	for _, c := range []struct {
		words          string
		pages, squares int
		leastSide      float64
	}{
		{"3 perpage=1", 4, 9, 25}, {"3 PERPAGE=2, letter", 2, 18, 17}, {"4 bank perpage=1", 4, 16, 18}, {"6 perpage=1 letter", 4, 36, 15},
	} {
		_, pages := newHome(t).worksheet(c.words + " count=4 seed=a")
		want(t, c.words+": pages, with one of answers", len(pages), c.pages+1)
		for _, page := range pages[:c.pages] {
			want(t, c.words+": squares on a page", len(page.squares), c.squares)
			for _, s := range page.squares {
				if left, bottom := s[0], s[1]+s[3]; min(left, bottom) < 10*millimetre || min(s[2], -s[3]) < c.leastSide*millimetre {
					t.Fatalf("%s: a square is at %v", c.words, s)
				}
			}
		}
	}
}

func TestTheReplySaysWhenPrintCannotBeLarge(t *testing.T) {
	for words, tooBig := range map[string]bool{"12 perpage=1": true, "crossword perpage=2": true, "crossword perpage=1": false, "12": false} {
		h := newHome(t)
		message, _ := h.sheetPuzzles("worksheet " + h.dir + "/a.pdf easy count=2 seed=a " + words)
		want(t, words, strings.Contains(message, "too big for large print"), tooBig)
	}
}

// Go's constants are exact and multiply first, as school does. Each printed line is read alone, as a pupil might.
func TestEveryEquationOfAnExampleIsTrueAtSchool(t *testing.T) {
	equation := regexp.MustCompile(`((?:\w+ (?:mod|[-+*/%&|^]) )*!?\w+) = (-?\w+)`)
	inGo := strings.NewReplacer("×", "*", "÷", "/", "−", "-")
	checked := 0
	for _, words := range []string{
		"2", "crossword", "3", "3 perpage=1", "3 perpage=2 letter", "3 bodmas perpage=1", "3 ops=-", "3 ops=÷", "3 ops=x÷", "3 ops=-x bodmas",
		"3 within=0..10", "3 1..20 within=10..99", "3 programmer", "3 programmer java mod=7 perpage=1", "3 0..15 hex", "3 0..7 bin",
	} {
		_, pages := newHome(t).worksheet(words + " easy count=2 seed=a")
		wantIn(t, strings.Join(pages[0].texts, " "), "Example")
		for _, line := range pages[0].texts {
			for _, found := range equation.FindAllStringSubmatch(inGo.Replace(line), -1) {
				claim := strings.NewReplacer(" mod ", " % ", " / ", ".0 / ").Replace(found[1]) + " == " + found[2]
				truth, err := types.Eval(token.NewFileSet(), nil, token.NoPos, claim)
				if err != nil || strings.ContainsAny(found[1], "%&|^!") || !constant.BoolVal(truth.Value) {
					t.Errorf("%s: %q has %s", words, line, found[0])
				}
				checked++
			}
		}
	}
	want(t, "most sheets had equations", checked > 20, true)
}

// A map is drawn just before its step, with a text for each square.
func TestAWorkedStepShowsItsLettersInTheirSquares(t *testing.T) {
	finding := regexp.MustCompile(`^Row (\d), column (\d) is \d\.$`)
	letter := regexp.MustCompile(`\b[B-H]\b`) // A could start a sentence
	_, pages := newHome(t).worksheet("3 hard worked count=3 seed=a")
	var texts, onMap []string
	for _, page := range pages[1:] {
		texts = append(texts, page.texts...)
	}
	mentions := 0
	for i, text := range texts {
		if found := finding.FindStringSubmatch(text); found != nil {
			onMap = texts[i-9 : i]
			want(t, text+" Its square has a letter", onMap[3*(found[1][0]-'1')+found[2][0]-'1'] != "", true)
		}
		for _, name := range letter.FindAllString(text, -1) {
			if text != name {
				want(t, text+" Its map has "+name, slices.Contains(onMap, name), true)
				mentions++
			}
		}
	}
	want(t, "the workings have several letters", mentions > 0, true)
}
