package workspace

import (
	"sync"
	"time"
)

// Clock measures playing time. It stands still while the program is suspended or nobody is there.
// It has a lock of its own, because those things can happen in the middle of a command.
type Clock struct {
	wall func() time.Time

	mutex     sync.Mutex
	holds     int
	present   map[string]bool // by front end
	stoppedAt time.Time       // zero while it runs
	lost      time.Duration   // the time for which it has stood still
}

// read returns a time that is good only for subtracting from another reading.
func (c *Clock) read() (now time.Time, running bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.stoppedAt.IsZero() {
		return c.wall().Add(-c.lost), true
	}
	return c.stoppedAt.Add(-c.lost), false
}

// Hold stops the clock until release is called.
func (c *Clock) Hold() (release func()) {
	c.update(func() { c.holds++ })
	return func() { c.update(func() { c.holds-- }) }
}

// SetPresent notes whether anyone is at a front end. The clock stands still when every front end
// that has reported is empty.
func (c *Clock) SetPresent(frontEnd string, present bool) {
	c.update(func() { c.present[frontEnd] = present })
}

func (c *Clock) update(change func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change()
	anyone := len(c.present) == 0
	for _, present := range c.present {
		anyone = anyone || present
	}
	shouldRun := anyone && c.holds == 0
	switch {
	case shouldRun && !c.stoppedAt.IsZero():
		c.lost += c.wall().Sub(c.stoppedAt)
		c.stoppedAt = time.Time{}
	case !shouldRun && c.stoppedAt.IsZero():
		c.stoppedAt = c.wall()
	}
}
