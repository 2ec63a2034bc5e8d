package term

// watchSuspend does nothing on Windows, where Ctrl-Z does not stop a program.
func (t *Terminal) watchSuspend(<-chan struct{}) {}
