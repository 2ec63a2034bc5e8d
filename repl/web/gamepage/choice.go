package gamepage

import "strconv"

// Choice is one button of a field, as the template "choices" draws it.
type Choice struct {
	Value  string // what the form sends
	Text   string // what the button shows
	Label  string // a longer name for it, if it needs one
	Chosen bool
}

// Numbers returns a choice for each number from low to high.
func Numbers(low, high, chosen int) (choices []Choice) {
	for _, n := range Span(low, high) {
		choices = append(choices, Choice{Value: strconv.Itoa(n), Text: strconv.Itoa(n), Chosen: n == chosen})
	}
	return choices
}

// Span lists the numbers from low to high.
func Span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
