package picture

import (
	"strings"
	"testing"
)

func TestAnIPhonesPhotoIsNamed(t *testing.T) {
	for start, want := range map[string]error{
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic": errHEIC,
		"\x00\x00\x00\x24ftypheix\x00\x00\x00\x00mif1heix": errHEIC,
		"\x00\x00\x00\x18ftypmif1\x00\x00\x00\x00mif1heic": errHEIC,
		"\x00\x00\x00\x14ftypqt  \x00\x00\x00\x00qt  ":     errNoPicture,
	} {
		if _, err := Read(t.Context(), "IMG_0001.jpg", strings.NewReader(start+strings.Repeat("\x00", 100))); err != want {
			t.Errorf("%q gives %v", start, err)
		}
	}
}
