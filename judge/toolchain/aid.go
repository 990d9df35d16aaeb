package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// An aid is a file that makes a compiler faster and changes nothing else: a
// precompiled header, or an archive of javac's own classes. It is made from no
// one's source, and compilers can only read it.
type aid struct {
	name    string // what it is an aid for, within its language
	worth   int    // how many builds in one run repay making it
	files   []File // beside it when it is made and when it is used
	output  string // the name under which the compiler writes and finds it
	making  []string
	using   []string // flags, put before the others
	located string   // where it is now
}

// demand is what is known of the sources that are about to be built.
type demand struct {
	sync.Mutex
	sources map[string]int // how many could use each aid
	batches map[string]*batch
	few     bool
}

func possibleAid(s Source, l *Language) *aid {
	if l.Prepare == "java" {
		return classArchive(l)
	}
	return precompiledHeader(s, l)
}

// Plan builds the sources of one batch. Close it.
type Plan struct{ *Builder }

// Plan prepares to build some sources.
func (b *Builder) Plan(sources []Source) *Plan {
	b.Expect(sources)
	return &Plan{b}
}

// Close forgets the batch.
func (p *Plan) Close() { p.Expect(nil) }

// Expect tells the builder of sources that are about to be built, so that it can
// decide which precompiled files are worth making, and what to compile together.
func (b *Builder) Expect(sources []Source) {
	b.demand.Lock()
	defer b.demand.Unlock()
	b.demand.sources = map[string]int{}
	b.demand.batches = batches(sources)
	b.demand.few = len(sources) < 4
	for _, s := range sources {
		for _, l := range s.Languages {
			if a := possibleAid(s, l); a != nil {
				b.demand.sources[l.Name+a.name]++
			}
		}
	}
}

// aidFor returns the aid for a source, if there is one and it exists or is worth making.
func (b *Builder) aidFor(ctx context.Context, in *install, s Source) *aid {
	a := possibleAid(s, in.Language)
	// The user nobody cannot reach the cache.
	if a == nil || b.Box.Level() == sandbox.SeparateUser || string(s.Files[0].Data) == in.Hello {
		return nil
	}
	key := cache.Key("aid", in.id, a.name)
	path, err := b.aids.get(key, func() (string, error) {
		if path, found := b.Cache.File(key); found {
			return path, nil
		}
		b.demand.Lock()
		wanted := b.demand.sources[in.Name+a.name]
		few := b.demand.few
		b.demand.Unlock()
		// Someone who comes back for it with a file or two is editing, and will again.
		if _, again := cache.Load[bool](b.Cache, key); wanted < a.worth && (!again || !few) {
			cache.Save(b.Cache, key, true)
			return "", errors.New("not worth making yet")
		}
		made, err := b.makeAid(ctx, in, a)
		if err != nil {
			return "", err
		}
		return b.Cache.PutFile(key, made), nil
	})
	if err != nil {
		return nil // compiling goes on without, and meets any fault that matters
	}
	a.located = path
	return a
}

func (b *Builder) makeAid(ctx context.Context, in *install, a *aid) (string, error) {
	if err := b.Slots.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer b.Slots.Release(1)
	dir, err := b.folderWith(a.files)
	if err != nil {
		return "", err
	}
	exit, err := b.Box.Run(ctx, in.tool(a.making, values{Standard: in.standard()}, dir))
	if err != nil {
		return "", err
	}
	made := filepath.Join(dir, a.output)
	if _, err := os.Stat(made); err != nil || exit.Failed() {
		return "", errors.New("the compiler cannot make it")
	}
	return made, nil
}

// attach makes a compile command use the aid.
func (a *aid) attach(c *sandbox.Command) error {
	for _, f := range a.files {
		if err := place(c.Dir, f); err != nil {
			return err
		}
	}
	// If another judge has trimmed it from the cache, the compiler does without.
	_ = os.Symlink(a.located, filepath.Join(c.Dir, a.output))
	c.Read = slices.Concat(c.Read, sandbox.Readable(a.located))
	c.Args = slices.Concat(c.Args[:1], a.using, c.Args[1:])
	return nil
}
