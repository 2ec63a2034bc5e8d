package web

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"crosslide/repl/interp"
)

const (
	maxUploadMiB = 64
	maxHeader    = 4 * interp.MaxLine // room for the longest command, with every byte escaped
)

// policy lets the page load only what this server gives it. styles is any further source of style.
func policy(styles string) string {
	return "default-src 'none'; script-src 'self'; style-src 'self'" + styles +
		"; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

// guard passes on only what comes from the page itself.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy(""))
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		key, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		switch {
		case r.Host != "127.0.0.1:"+s.port && r.Host != "localhost:"+s.port:
			http.Error(w, "this page answers only at the address that gui printed", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(key), []byte(s.key)) != 1:
			http.Error(w, "the key in this address is wrong; type gui in the shell to see the whole address", http.StatusForbidden)
		case origin != "http://"+r.Host && (origin != "" || !reads):
			http.Error(w, "only the page itself may send this request", http.StatusForbidden)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, maxUploadMiB<<20)
			next.ServeHTTP(w, r)
		}
	})
}
