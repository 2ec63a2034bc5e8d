package program

import (
	"sync"
	"time"
)

// heartbeat is how often the stopwatch makes sure that the program is running.
const heartbeat = 200 * time.Millisecond

// stopwatch is a clock that stands while the program is suspended or the computer sleeps. No system
// tells of both, and Windows' own clock counts sleep. So it is read at every heartbeat, and a longer gap
// between two readings is time in which the program did not run.
type stopwatch struct {
	now func() time.Time

	mutex   sync.Mutex
	last    time.Time
	skipped time.Duration
}

func startStopwatch() *stopwatch {
	s := &stopwatch{now: time.Now, last: time.Now()}
	go func() {
		for range time.Tick(heartbeat) {
			s.read()
		}
	}()
	return s
}

func (s *stopwatch) read() time.Time {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	now := s.now()
	s.skipped += max(0, now.Sub(s.last)-2*heartbeat)
	s.last = now
	return now.Add(-s.skipped)
}
