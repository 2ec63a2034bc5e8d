//go:build !unix

package editor

// stopUntilResumed does nothing on a system that cannot stop a job.
func stopUntilResumed() {}
