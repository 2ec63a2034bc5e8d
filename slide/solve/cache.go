package solve

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"crosslide/slide/solve/internal/fifteen"
)

const cacheName = "fifteen.tables"

func readCache(dir string) (*fifteen.Tables, error) {
	if dir == "" {
		return nil, os.ErrNotExist
	}
	file, err := os.Open(filepath.Join(dir, cacheName))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return fifteen.Read(file)
}

func writeCache(dir string, tables *fifteen.Tables) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, cacheName), bytes.NewReader(tables.Bytes()))
}
