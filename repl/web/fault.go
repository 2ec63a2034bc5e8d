package web

import (
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
)

// faultText is what the page says of a panic. The terminal gets the details.
const faultText = "That failed, through a fault in crosslide. Your game is kept, and the terminal has the details"

// catchPanics answers a request whose handler has panicked, and reports the panic. Every lock is
// released by a deferred call, so play goes on.
func (s *Server) catchPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			fault := recover()
			if fault == nil {
				return
			}
			s.Report(fmt.Sprintf("%v\n%s", fault, debug.Stack()))
			if r.Header.Get("Sec-Fetch-Mode") == "navigate" {
				http.Error(w, faultText+".", http.StatusInternalServerError)
				return
			}
			// With the version, a tab does not ask again and again for a screen that cannot be drawn.
			latest, _ := s.feed.read()
			writeJSON(w, update{Version: latest.version, Error: faultText})
		}()
		next.ServeHTTP(w, r)
	})
}

// errorLog passes on what net/http itself has to complain of.
type errorLog func(fault string)

func (report errorLog) Write(line []byte) (int, error) {
	report(strings.TrimSpace(string(line)))
	return len(line), nil
}
