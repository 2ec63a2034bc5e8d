package saves

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestEachOperationWaitsForAProgramThatKeepsTheFileToItself(t *testing.T) {
	disk := SystemDisk{}
	for name, operation := range map[string]func(path string) error{
		"read": func(path string) error {
			_, _, err := readStart(disk, path, 10)
			return err
		},
		"lock": func(path string) error {
			unlock, err := disk.Lock(t.Context(), path)
			unlock()
			return err
		},
		"replace": func(path string) error { return replace(disk, path, []byte("new"), access{}) },
		"remove":  disk.Remove,
	} {
		path := filepath.Join(t.TempDir(), "game.yaml")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		const shareNothing = 0
		holder, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, shareNothing, nil, windows.OPEN_EXISTING, 0, 0)
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(100*time.Millisecond, func() { windows.CloseHandle(holder) })
		if err := operation(path); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
