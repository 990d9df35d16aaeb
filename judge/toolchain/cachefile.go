package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// A compilerCacheFile makes a compiler faster and changes nothing else: it is a
// precompiled header, or an archive of javac's own classes. It is made from no
// one's source, and compilers can only read it.
type compilerCacheFile struct {
	name     string   // unique within its language
	minUsers int      // how many builds in one batch repay making it
	inputs   []File   // beside it when it is made and when it is used
	output   string   // the name under which the compiler writes and finds it
	command  []string // that makes it
	flags    []string // that use it, put before the others
	path     string   // where it is now
}

func possibleCacheFile(s Source, l *Language) *compilerCacheFile {
	if l.Prepare == "java" {
		return classArchive(l)
	}
	return precompiledHeader(s, l)
}

// cacheFileFor returns the file for a source, if there is one and it exists or is worth
// making. Each batch looks in the cache anew, so one that was trimmed is made again.
func (plan *Plan) cacheFileFor(ctx context.Context, in *install, s Source) *compilerCacheFile {
	b := plan.builder
	f := possibleCacheFile(s, in.Language)
	// The user nobody cannot reach the cache.
	if f == nil || b.Box.Level().OtherUser() || string(s.Files[0].Data) == in.Hello {
		return nil
	}
	key := cache.Key("compiler cache file", in.id, f.name)
	// After an error, compiling goes on without the file, and meets any fault that matters.
	f.path, _ = plan.cacheFiles.get(ctx, key, func() (string, error) {
		if path, found := b.Cache.File(key); found {
			return path, nil
		}
		// Someone who comes back for it with a file or two is editing, and will come again.
		_, askedBefore := cache.Load[bool](b.Cache, key)
		editing := askedBefore && plan.size > 0 && plan.size < 4
		if !editing && plan.users[in.Name+f.name] < f.minUsers {
			cache.Save(b.Cache, key, true)
			return "", nil
		}
		return plan.makeCacheFile(ctx, in, f, key)
	})
	if f.path == "" {
		return nil
	}
	return f
}

// makeCacheFile returns the file's path, or "" if the compiler cannot make it.
func (plan *Plan) makeCacheFile(ctx context.Context, in *install, f *compilerCacheFile, key string) (string, error) {
	b := plan.builder
	dir, err := b.folderWith(f.inputs)
	if err != nil {
		return "", err
	}
	// The file stays in this folder if the cache cannot take it.
	plan.mutex.Lock()
	plan.folders = append(plan.folders, dir)
	plan.mutex.Unlock()
	standard, _, _ := strings.Cut(in.standard(), " ")
	exit, err := b.runInSlot(ctx, in.tool(f.command, values{Standard: standard}, dir))
	if err != nil || exit.Failed() {
		return "", err
	}
	made := filepath.Join(dir, f.output)
	if info, _ := os.Stat(made); info == nil {
		return "", nil
	}
	return b.Cache.PutFile(key, made), nil
}

// attach makes a compile command use the file.
func (f *compilerCacheFile) attach(c *sandbox.Command) error {
	// If another judge has trimmed it from the cache, the compiler does without.
	_ = os.Symlink(f.path, filepath.Join(c.Dir, f.output))
	c.Read = slices.Concat(c.Read, sandbox.Readable(f.path))
	c.Args = slices.Concat(c.Args[:1], f.flags, c.Args[1:])
	return writeFiles(c.Dir, f.inputs...)
}
