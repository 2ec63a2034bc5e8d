package workspace

import (
	"sync"
	"time"
)

// Clock measures playing time. It has a lock of its own, because the last player can walk away in the
// middle of a command.
type Clock struct {
	stopwatch func() time.Time

	mutex  sync.Mutex
	heldAt time.Time     // zero while it runs
	lost   time.Duration // the time for which it has been held
}

// read returns a time that is good only for subtracting from another reading.
func (c *Clock) read() (now time.Time, running bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.heldAt.IsZero() {
		return c.stopwatch().Add(-c.lost), true
	}
	return c.heldAt.Add(-c.lost), false
}

// Hold stops the clock while nobody can be playing, or lets it run again.
func (c *Clock) Hold(held bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch {
	case held && c.heldAt.IsZero():
		c.heldAt = c.stopwatch()
	case !held && !c.heldAt.IsZero():
		c.lost += c.stopwatch().Sub(c.heldAt)
		c.heldAt = time.Time{}
	}
}
