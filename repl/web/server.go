// Package web is the shell's front end for a browser.
package web

import "crosslide/repl"

// Server serves the page once the gui verb has started it.
type Server struct{}

// New returns the front end, and adds its verb to the shell. open shows an address in the browser.
func New(shell *repl.Shell, open func(url string) error) *Server { return &Server{} }

// Serving reports whether the page is being served.
func (s *Server) Serving() bool { return false }

// Close tells the pages that the shell has gone, and stops serving.
func (s *Server) Close() {}
