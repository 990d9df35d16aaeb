package toolchain

import (
	"context"
	"os"
	"sync"

	"firejudge/judge/cache"
)

// A Plan builds the sources of one batch. Knowing them all, it can tell which compiler
// cache files are worth making, and what to compile together. Any number of plans can
// be in use at once.
type Plan struct {
	builder     *Builder
	size        int
	users       map[string]int        // how many sources would use each compiler cache file
	javaBatches map[string]*javaBatch // by the hash of a source
	cacheFiles  memo[string]          // their paths, or "" for those that this batch does without

	mutex   sync.Mutex
	folders []string // to remove when the batch ends
}

// Plan prepares to build some sources. Close it.
func (b *Builder) Plan(sources []Source) *Plan {
	return &Plan{builder: b, size: len(sources), users: countUsers(sources), javaBatches: javaBatches(sources)}
}

// Close removes the plan's own folders, once its builds have returned. Its programs can still run.
func (plan *Plan) Close() {
	for _, dir := range plan.folders {
		_ = os.RemoveAll(dir)
	}
}

// Build returns the program for a source, in a folder of its own. Close it.
func (plan *Plan) Build(ctx context.Context, s Source) (*Program, error) {
	b := plan.builder
	key, err := b.Key(ctx, s)
	if err != nil {
		return nil, err
	}
	if entry, found := cache.Load[cachedBuild](b.Cache, key); found {
		return b.restore(ctx, s, entry)
	}
	if entry, found := plan.javaBatches[s.Hash()].build(ctx, b, s); found {
		cache.Save(b.Cache, key, entry)
		return b.restore(ctx, s, entry)
	}
	p, err := plan.compileAny(ctx, s)
	if err != nil {
		return nil, err
	}
	// A compiler that was stopped may finish on a less busy day.
	if entry, small := p.forCache(); small && !p.overLimit {
		cache.Save(b.Cache, key, entry)
	}
	return p, nil
}
