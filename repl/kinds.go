package repl

// Kinds lists the games that the shell can play. The caller must not change them.
func (s *Shell) Kinds() []*Kind { return s.config.Kinds }
