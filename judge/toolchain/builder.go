package toolchain

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/semaphore"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// Builder builds sources. Set its fields, and then use it concurrently.
type Builder struct {
	Box     *sandbox.Box
	Cache   *cache.Cache
	Slots   *semaphore.Weighted // a compiler takes one while it runs
	Private []string            // paths that no toolchain may expose

	CompileLimits sandbox.Limits // on every run of a compiler; generous ones if zero

	installs memo[*install]
	flags    memo[[]string]
	aids     memo[string]
	proofs   memo[struct{}]
	demand   demand
	goStd    goLibrary
}

// memo computes each value once, however many ask for it at the same time.
type memo[T any] struct{ once sync.Map }

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, _ := m.once.LoadOrStore(key, sync.OnceValues(compute))
	return once.(func() (T, error))()
}

func (b *Builder) install(ctx context.Context, l *Language) (*install, error) {
	return b.installs.get(l.Name, func() (*install, error) { return b.findInstall(ctx, l) })
}

// Key identifies what Build would make of a source: its files, the commands and
// the compilers.
func (b *Builder) Key(ctx context.Context, s Source) (string, error) {
	parts := []string{s.Hash(), string(b.Box.Level())}
	for _, l := range s.Languages {
		in, err := b.install(ctx, l)
		if err != nil {
			return "", err
		}
		parts = append(parts, in.id)
	}
	return cache.Key(parts...), nil
}

func (b *Builder) buildKey(ctx context.Context, s Source) (string, error) {
	key, err := b.Key(ctx, s)
	return cache.Key("build", key), err
}

// built is a cache entry.
type built struct {
	Report Report
	Values values
	Files  []File
}

// maxCachedBuild keeps a program with an enormous initialised array out of the
// judge's memory.
const maxCachedBuild = 16 << 20

// Build returns the program for a source, in a folder of its own. Close it.
func (b *Builder) Build(ctx context.Context, s Source) (*Program, error) {
	key, err := b.buildKey(ctx, s)
	if err != nil {
		return nil, err
	}
	if entry, found := cache.Load[built](b.Cache, key); found {
		return b.restore(ctx, s, entry)
	}
	if entry, found := b.fromBatch(ctx, s); found {
		cache.Save(b.Cache, key, entry)
		return b.restore(ctx, s, entry)
	}
	p, err := b.compileAny(ctx, s)
	if err != nil {
		return nil, err
	}
	// How long a compiler takes depends on the day.
	if files, small := p.files(); small && !p.overLimit {
		cache.Save(b.Cache, key, built{p.Report, p.values, files})
	}
	return p, nil
}

func (b *Builder) restore(ctx context.Context, s Source, entry built) (*Program, error) {
	p := &Program{Report: entry.Report, values: entry.Values, box: b.Box}
	var err error
	for _, l := range s.Languages {
		if l.Name == p.Language {
			p.install, err = b.install(ctx, l)
			if err != nil {
				return nil, err
			}
		}
	}
	p.dir, err = b.folderWith(entry.Files)
	return p, err
}

func (b *Builder) folderWith(files []File) (string, error) {
	dir, err := b.Box.Folder()
	for i := 0; err == nil && i < len(files); i++ {
		err = place(dir, files[i])
	}
	if err != nil {
		_ = os.RemoveAll(dir)
		return "", fmt.Errorf("preparing a build folder: %w", err)
	}
	return dir, nil
}

// place writes a file that any user can read and run, whatever the umask.
func place(dir string, f File) error {
	if !filepath.IsLocal(f.Name) {
		return fmt.Errorf("the name %q leaves its folder", f.Name)
	}
	path := filepath.Join(dir, f.Name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(path, f.Data, 0o755); err != nil {
		return err
	}
	for ; path != dir; path = filepath.Dir(path) {
		if err := os.Chmod(path, 0o755); err != nil {
			return err
		}
	}
	return nil
}

// files returns what the program's folder holds, if that is small.
func (p *Program) files() (files []File, small bool) {
	if !p.Built {
		return nil, true
	}
	var total int64
	folder := os.DirFS(p.dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		total += info.Size()
		if total > maxCachedBuild {
			return fs.SkipAll
		}
		data, err := fs.ReadFile(folder, name)
		files = append(files, File{name, data})
		return err
	})
	return files, err == nil && total <= maxCachedBuild
}
