package propagate

import "context"

// checkEvery is the work between two checks of the context: well under a millisecond.
const checkEvery = 1 << 15

// Meter counts work against a limit. One unit is about one operator applied.
type Meter struct {
	Spent, Limit int64

	ctx       context.Context
	nextCheck int64
	err       error
}

// NewMeter returns a meter that also runs out when ctx ends.
func NewMeter(ctx context.Context, limit int64) *Meter {
	return &Meter{Limit: limit, ctx: ctx, err: ctx.Err()}
}

// Out reports whether work must stop.
func (m *Meter) Out() bool {
	if m.Spent >= m.nextCheck {
		m.nextCheck = m.Spent + checkEvery
		m.err = m.ctx.Err()
	}
	return m.Spent > m.Limit || m.err != nil
}

// Allow sets the limit to so much more work.
func (m *Meter) Allow(work int64) { m.Limit = m.Spent + work }

// Err returns the context's error, if the meter has seen it end.
func (m *Meter) Err() error { return m.err }
