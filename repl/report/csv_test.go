package report

import "testing"

func TestCSVKeepsTextAsText(t *testing.T) {
	file, _ := newSheet("Zoë", "=1+1", " @x", "-5", "a;=b", "a-b", `say "hi", Bo`, "\x1b", "").CSV()
	got := string(file)
	want := "\ufeff" + `Zoë,'=1+1,' @x,'-5,a;'=b,a-b,"say ""hi"", Bo",\x1b,` + "\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
