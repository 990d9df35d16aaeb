package toolchain

import (
	"context"
	_ "embed" // the driver
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"firejudge/judge/cache"
)

//go:embed JavacBatch.java
var javacDriver []byte

// A batch is Java sources that are compiled in one JVM, since starting javac
// costs ten times what a solution does. Each has its own folder and class path.
// Only successes count: any other source is then compiled alone, so one that
// exhausts the batch's limits costs the others nothing but time.
type batch struct {
	sources []Source
	once    sync.Once
	built   map[string]built // by the source's hash
}

const largestBatch = 24

// batches returns the batch of each source that can be in one, by its hash.
func batches(sources []Source) map[string]*batch {
	of := map[string]*batch{}
	var last *batch
	for _, s := range sources {
		l := s.Languages[0]
		if l.Prepare != "java" || len(l.Compile) == 0 || filepath.Base(l.Compile[0]) != "javac" || len(l.Link) > 0 || of[s.Hash()] != nil {
			continue
		}
		if last == nil || len(last.sources) == largestBatch || last.sources[0].Languages[0] != l {
			last = new(batch)
		}
		last.sources = append(last.sources, s)
		of[s.Hash()] = last
	}
	return of
}

// fromBatch compiles the source's batch, if no one has, and returns its build.
func (b *Builder) fromBatch(ctx context.Context, s Source) (entry built, found bool) {
	b.demand.Lock()
	own := b.demand.batches[s.Hash()]
	b.demand.Unlock()
	if own == nil {
		return built{}, false
	}
	own.once.Do(func() {
		wanted := slices.DeleteFunc(own.sources, func(s Source) bool {
			key, _ := b.buildKey(ctx, s) // the caller's has just succeeded, with the same compiler
			_, cached := cache.Load[built](b.Cache, key)
			return cached
		})
		const worthwhile = 3
		if len(wanted) >= worthwhile {
			own.built, _ = b.compileBatch(ctx, wanted) // compiling alone meets any fault that matters
		}
	})
	entry, found = own.built[s.Hash()]
	return entry, found
}

func (b *Builder) compileBatch(ctx context.Context, sources []Source) (map[string]built, error) {
	in, err := b.install(ctx, sources[0].Languages[0])
	if err != nil {
		return nil, err
	}
	if err := b.Slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer b.Slots.Release(1)
	files := []File{{"JavacBatch.java", javacDriver}}
	var args []string
	programs := make([]*Program, len(sources))
	layouts := make([]*layout, len(sources))
	for i, s := range sources {
		var laid *layout
		programs[i], laid, err = b.layOut(ctx, in, s, recipe{standard: in.standard()})
		if err != nil {
			return nil, err
		}
		layouts[i] = laid
		folder := strconv.Itoa(i) // which no package can be named
		for _, f := range laid.files {
			files = append(files, File{path.Join(folder, f.Name), f.Data})
		}
		args = append(args, "-cp", folder)
		for _, word := range in.tool(in.Compile, laid.values, "").Args[1:] {
			if word == "." || strings.HasPrefix(word, "./") {
				word = path.Join(folder, word)
			}
			if !strings.HasPrefix(word, "-J") {
				args = append(args, word)
			}
		}
		args = append(args, "")
	}
	dir, err := b.folderWith(files)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	java := []string{"{home}/bin/java"}
	for _, word := range in.Compile {
		if option, found := strings.CutPrefix(word, "-J"); found {
			java = append(java, option)
		}
	}
	c := in.tool(append(java, files[0].Name), values{}, dir)
	c.Args = append(c.Args, args...)
	exit, err := b.Box.Run(ctx, c)
	if err != nil {
		return nil, err
	}
	entries := map[string]built{}
	succeeded := strings.Split(string(exit.Stdout), "\n")
	for i, p := range programs {
		p.dir = filepath.Join(dir, strconv.Itoa(i))
		p.Built = p.Messages == "" && slices.Contains(succeeded, strconv.Itoa(i))
		p.account(sources[i], layouts[i])
		if made, small := p.files(); p.Built && small {
			entries[sources[i].Hash()] = built{p.Report, p.values, made}
		}
	}
	return entries, nil
}
