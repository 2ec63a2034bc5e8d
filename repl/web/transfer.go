package web

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"

	"crosslide/repl/web/gamepage"
)

// uploadFolder is the name by which a command reads all the files of a request at once.
const uploadFolder = "./uploads"

var errNoFiles = errors.New("the page cannot name a file; use the prompt for that")

// transfer is the files that come and go with one request. They are the only files that a command
// from the page can name. One that needs a real path gets it in a temporary folder, which lasts
// as long as the request.
type transfer struct {
	uploads  map[string][]byte // by the name that a command gives them
	download string            // the name of the file that the command may write, if any
	folder   string            // "" until a command needs it
}

// download is a file that a command wrote, on its way to the browser.
type download struct {
	Name    string       `json:"name"`
	Address template.URL `json:"address"` // it holds the content itself
}

// receive reads the files in the body of a request, if it has any.
func (t *transfer) receive(r *http.Request) (err error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil
	}
	t.uploads = map[string][]byte{}
	for err == nil {
		err = t.receiveOne(parts)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fmt.Errorf("the page takes at most %d MiB at a time; choose something smaller", maxUploadMiB)
	}
	if err == io.EOF {
		return nil
	}
	return err
}

func (t *transfer) receiveOne(parts *multipart.Reader) error {
	part, err := parts.NextPart()
	if err != nil {
		return err
	}
	t.uploads[gamepage.FileName(part.FileName())], err = io.ReadAll(part)
	return err
}

func (t *transfer) Open(name string) (io.ReadCloser, error) {
	content, found := t.uploads[name]
	if !found {
		return nil, errNoFiles
	}
	return io.NopCloser(bytes.NewReader(content)), nil
}

func (t *transfer) Path(name string) (string, error) {
	isUploads := name == uploadFolder && len(t.uploads) > 0
	if !isUploads && (name == "" || name != t.download) {
		return "", errNoFiles
	}
	if t.folder == "" {
		if err := t.makeFolder(); err != nil {
			return "", err
		}
	}
	return filepath.Join(t.folder, filepath.Base(name)), nil
}

func (t *transfer) makeFolder() (err error) {
	if t.folder, err = os.MkdirTemp("", "crosslide-"); err != nil {
		return err
	}
	uploads := filepath.Join(t.folder, uploadFolder)
	if err := os.Mkdir(uploads, 0o700); err != nil {
		return err
	}
	for name, content := range t.uploads {
		if err := os.WriteFile(filepath.Join(uploads, filepath.Base(name)), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// finish returns the file that the command wrote, or nil, and removes the temporary folder.
func (t *transfer) finish() *download {
	if t.folder == "" {
		return nil
	}
	defer os.RemoveAll(t.folder)
	name := filepath.Base(t.download)
	content, err := os.ReadFile(filepath.Join(t.folder, name))
	if err != nil {
		return nil // the command wrote none
	}
	return &download{name, template.URL("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(content))}
}
