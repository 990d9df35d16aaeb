package toolchain

import (
	"context"
	"sync"
)

// A memo computes each value once, however many ask for it at the same time. It keeps
// no error, since that may be one caller's cancellation or a passing fault of the host:
// the next caller tries again.
type memo[T any] struct{ entries sync.Map }

type memoEntry[T any] struct {
	lock  chan struct{} // not a mutex, so that a caller who is cancelled can stop waiting
	value T
	known bool
}

func (m *memo[T]) get(ctx context.Context, key string, compute func() (T, error)) (value T, err error) {
	stored, _ := m.entries.LoadOrStore(key, &memoEntry[T]{lock: make(chan struct{}, 1)})
	entry := stored.(*memoEntry[T])
	select {
	case entry.lock <- struct{}{}:
		defer func() { <-entry.lock }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if !entry.known {
		entry.value, err = compute()
		entry.known = err == nil && ctx.Err() == nil
	}
	return entry.value, err
}
