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

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

//go:embed JavacBatch.java
var javacDriver []byte

const javacDriverFile = "JavacBatch.java"

// A javaBatch is Java sources that are compiled in one JVM, since starting javac
// costs ten times what a solution does. Each has its own folder and class path.
// Only successes count: any other source is then compiled alone, so one that
// exhausts the batch's limits costs the others nothing but time.
type javaBatch struct {
	sources []Source
	builds  memo[map[string]cachedBuild] // by the hash of a source
}

const minJavaBatch, maxJavaBatch = 3, 24

// javaBatches returns the batch of each source that can be in one, by its hash.
func javaBatches(sources []Source) map[string]*javaBatch {
	batches := map[string]*javaBatch{}
	var last *javaBatch
	for _, s := range sources {
		l := s.Languages[0]
		usesJavac := l.Prepare == "java" && len(l.Compile) > 0 && filepath.Base(l.Compile[0]) == "javac"
		if !usesJavac || len(l.Link) > 0 || batches[s.Hash()] != nil {
			continue
		}
		if last == nil || len(last.sources) == maxJavaBatch || last.sources[0].Languages[0] != l {
			last = new(javaBatch)
		}
		last.sources = append(last.sources, s)
		batches[s.Hash()] = last
	}
	return batches
}

// build compiles the batch, if no one has, and returns one source's build. A nil batch has none.
func (batch *javaBatch) build(ctx context.Context, b *Builder, s Source) (cachedBuild, bool) {
	if batch == nil {
		return cachedBuild{}, false
	}
	// After an error the source is compiled alone, which meets any fault that matters.
	builds, _ := batch.builds.get(ctx, "", func() (map[string]cachedBuild, error) {
		wanted := slices.DeleteFunc(slices.Clone(batch.sources), func(s Source) bool {
			key, _ := b.Key(ctx, s) // the caller's has just succeeded, with the same compiler
			_, cached := cache.Load[cachedBuild](b.Cache, key)
			return cached
		})
		if len(wanted) < minJavaBatch {
			return nil, nil
		}
		return b.compileTogether(ctx, wanted)
	})
	entry, found := builds[s.Hash()]
	return entry, found
}

func (b *Builder) compileTogether(ctx context.Context, sources []Source) (map[string]cachedBuild, error) {
	in, err := b.install(ctx, sources[0].Languages[0])
	if err != nil {
		return nil, err
	}
	files := []File{{javacDriverFile, javacDriver}}
	var args []string
	programs := make([]*Program, len(sources))
	for i, s := range sources {
		p, err := b.newProgram(ctx, in, s, recipe{standard: in.standard()})
		if err != nil {
			return nil, err
		}
		programs[i] = p
		folder := strconv.Itoa(i) // which no package can be named
		for _, f := range p.layout.files {
			files = append(files, File{path.Join(folder, f.Name), f.Data})
		}
		args = append(args, "-cp", folder)
		_, own := splitJVMOptions(in.tool(in.Compile, p.values, "").Args[1:])
		for _, word := range own {
			if word == "." || strings.HasPrefix(word, "./") {
				word = path.Join(folder, word)
			}
			args = append(args, word)
		}
		args = append(args, "")
	}
	dir, err := b.folderWith(files)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	c, err := b.driverCommand(ctx, in, dir)
	if err != nil {
		return nil, err
	}
	c.Args = append(c.Args, args...)
	exit, err := b.runInSlot(ctx, c)
	if err != nil {
		return nil, err
	}
	entries := map[string]cachedBuild{}
	succeeded := strings.Split(string(exit.Stdout), "\n")
	for i, p := range programs {
		p.dir = filepath.Join(dir, strconv.Itoa(i))
		p.Built = p.Messages == "" && slices.Contains(succeeded, strconv.Itoa(i))
		p.recordUnused(sources[i])
		if entry, small := p.forCache(); p.Built && small {
			entries[sources[i].Hash()] = entry
		}
	}
	return entries, nil
}

// driverCommand returns what starts the driver, whose source is in dir.
func (b *Builder) driverCommand(ctx context.Context, in *install, dir string) (sandbox.Command, error) {
	options, _ := splitJVMOptions(in.Compile)
	java := append([]string{"{home}/bin/java"}, options...)
	tools := filepath.Join(in.home, "lib", "tools.jar")
	if info, _ := os.Stat(tools); info == nil {
		return in.tool(append(java, javacDriverFile), values{}, dir), nil
	}
	// Java 8 keeps its compiler in that jar, and cannot start a source.
	source := values{Sources: []string{javacDriverFile}, Standard: in.standard()}
	_, err := b.runInSlot(ctx, in.tool(slices.Concat(in.Compile, []string{"-cp", tools}), source, dir))
	classPath := "." + string(os.PathListSeparator) + tools
	return in.tool(append(java, "-cp", classPath, stemOf(javacDriverFile)), values{}, dir), err
}
