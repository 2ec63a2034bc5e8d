package web

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

var errNoFiles = errors.New("the page cannot name a file; use the prompt for that")

// transfer is the files that come and go with one request. They are the only files that a command
// from the page can name. Those that it may write go in a temporary folder, which lasts as long
// as the request.
type transfer struct {
	uploads  map[string][]byte // by the name that a command gives them
	writable []string          // the names of the files that the command may write
	folder   string            // "" until a command needs it
}

// download is a file that a command wrote, on its way to the browser.
type download struct {
	Name    string       `json:"name"`
	Address template.URL `json:"address"` // it holds the content itself
}

// receive reads the files in the body of a request, if it has any.
func (t *transfer) receive(r *http.Request) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil
	}
	t.uploads = map[string][]byte{}
	for {
		part, err := parts.NextPart()
		if err == io.EOF {
			return nil
		}
		if err == nil {
			t.uploads[gamepage.FileName(part.FileName())], err = io.ReadAll(part)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return fmt.Errorf("the page takes at most %d MiB at a time; choose something smaller", maxUploadMiB)
		} else if err != nil {
			return err
		}
	}
}

func (t *transfer) Open(name string) (io.ReadCloser, error) {
	content, found := t.uploads[name]
	if !found {
		return nil, errNoFiles
	}
	return io.NopCloser(bytes.NewReader(content)), nil
}

func (t *transfer) Path(name string) (path string, err error) {
	if name == "" || !slices.Contains(t.writable, name) {
		return "", errNoFiles
	}
	if t.folder == "" {
		t.folder, err = os.MkdirTemp("", "crosslide-")
	}
	return filepath.Join(t.folder, filepath.Base(name)), err
}

func (t *transfer) removeFolder() { os.RemoveAll(t.folder) } // With no folder it does nothing.

// written returns the files that the command wrote.
func (t *transfer) written() (written []download) {
	if t.folder == "" {
		return nil
	}
	for _, path := range t.writable {
		name := filepath.Base(path)
		content, err := os.ReadFile(filepath.Join(t.folder, name))
		if err != nil {
			continue // the command did not write this one
		}
		written = append(written, download{name, template.URL("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(content))})
	}
	return written
}

// plainNames takes the folder that gamepage.FileName added off the names of the request's files.
func (t *transfer) plainNames(text string) string {
	for _, name := range slices.AppendSeq(slices.Clip(t.writable), maps.Keys(t.uploads)) {
		text = strings.ReplaceAll(text, name, path.Base(name))
	}
	return text
}

// inPageWords returns a copy of a reply as the page shows it.
func (t *transfer) inPageWords(reply view.Reply) *view.Reply {
	reply.Message = reply.Message.ForPage()
	for i, paragraph := range reply.Message {
		reply.Message[i].Text = t.plainNames(paragraph.Text)
	}
	reply.Tables = slices.Clone(reply.Tables)
	for i, table := range reply.Tables {
		reply.Tables[i].Rows = make([][]string, len(table.Rows))
		for j, row := range table.Rows {
			for k, cell := range row {
				if onPage := table.Columns[k].OnPage; onPage != nil {
					cell = onPage(cell)
				}
				reply.Tables[i].Rows[j] = append(reply.Tables[i].Rows[j], t.plainNames(cell))
			}
		}
	}
	return &reply
}
