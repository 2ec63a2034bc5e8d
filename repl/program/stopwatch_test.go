package program

import (
	"testing"
	"time"
)

func TestTheStopwatchSkipsSleep(t *testing.T) {
	now := time.Unix(0, 0)
	s := &stopwatch{now: func() time.Time { return now }, last: now}
	start := s.read()
	for _, gap := range []time.Duration{heartbeat, heartbeat, 8 * time.Hour, heartbeat} {
		now = now.Add(gap)
		s.read()
	}
	if got := s.read().Sub(start); got != 5*heartbeat {
		t.Errorf("three heartbeats and a night's sleep count as %v", got)
	}
}
