package app

import (
	"context"
	"time"
)

// poll calls changed now, and again whenever state has settled on another value.
// It spends at most a tenth of its idle time looking.
func poll(ctx context.Context, state func() string, changed func() error) error {
	var handled, seen string
	for first := true; ; first = false {
		started := time.Now()
		now := state()
		pause := max(100*time.Millisecond, 10*time.Since(started))
		// A file that is still being saved differs from one look to the next.
		if first || now != handled && now == seen {
			handled = now
			if err := changed(); err != nil {
				return err
			}
		}
		seen = now
		if seen != handled {
			pause /= 4
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}
