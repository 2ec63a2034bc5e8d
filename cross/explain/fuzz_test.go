package explain_test

import (
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/calc"
	"crosslide/cross/explain"
	"crosslide/cross/options"
)

// A typed line may hold what no board does: brackets, any mix of signs, and huge numbers.
func FuzzSolveLine(f *testing.F) {
	for _, line := range []string{
		"_ x 9223372036854775807 + _ = 5", "mod=7 -(_ + 3) x _ = 2", "(_ ÷ _) ÷ (_ - _) = 0", "within=0..9 _ x 0 - _ = 0",
		"-5..5 !_ % _ / _ = -1", "hex (_ & _) | (_ ^ 4611686018427387) = 3", "0..9 0 ÷ _ + _ x 0 = 0", "_ = 3", "1..999 _ x _ - _ x _ = 77",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		optionWords, lineWords := calc.SplitOptions(strings.Fields(line))
		o, err := options.Parse(optionWords)
		if err != nil {
			return
		}
		r, err := calc.Work(o.Rules(), strings.Join(lineWords, " "))
		if err != nil || r.Blanks == nil || r.Target == nil {
			return
		}
		typed := explain.TypedLine{Tree: r.Tree, Numbers: r.Numbers, Blanks: r.Blanks, Target: *r.Target, Range: cross.Range{Low: -2, High: 9}}
		if o.Range != nil {
			typed.Range = *o.Range
		}
		working, _, err := explain.SolveLine(t.Context(), o.Rules(), typed)
		text := strings.Join(working.Texts(), "\n")
		if err == nil && (text == "" || strings.Contains(text, "%!")) {
			t.Errorf("the working is %q", text)
		}
	})
}
