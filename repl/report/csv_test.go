package report

import "testing"

func TestCSVKeepsTextAsText(t *testing.T) {
	got := string(newSheet("Zoë", "=1+1", " @x", "-5", "a;=b", "a-b", `say "hi", Bo`, "\x1b", "").CSV())
	want := "\ufeff" + `Zoë,'=1+1,' @x,'-5,a;'=b,a-b,"say ""hi"", Bo",\x1b,` + "\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
