package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/docker/go-units"

	"firejudge/judge/sandbox"
)

var defaultCompileLimits = sandbox.Limits{
	CPU:       30 * time.Second,
	Wall:      40 * time.Second,
	Memory:    2 << 30,
	Output:    1 << 20,
	Processes: 64,
}

// A recipe is one way to try compiling.
type recipe struct {
	standard  string             // its name, and then any flags that go with it
	checked   bool               // with the language's run-time checks
	flags     []string           // after the language's own
	cacheFile *compilerCacheFile // such as a precompiled header; nil for none
}

// command returns the words of the compile command, with their placeholders.
func (r recipe) command(l *Language) []string {
	_, withStandard, _ := strings.Cut(r.standard, " ")
	words := slices.Concat(l.Compile, strings.Fields(withStandard), r.flags)
	if r.checked {
		words = append(words, l.Checked...)
	}
	return words
}

// compileAny tries each language and standard, and returns the first program
// that builds, or else the failure that got furthest.
func (plan *Plan) compileAny(ctx context.Context, s Source) (*Program, error) {
	b := plan.builder
	var failure *Program
	for _, l := range s.Languages {
		in, err := b.install(ctx, l)
		if err != nil {
			return nil, err
		}
		recipes, err := plan.recipes(ctx, in, s)
		if err != nil {
			return nil, err
		}
		for _, r := range recipes {
			p, err := b.compileWithSpares(ctx, in, s, r)
			// Rivals are two versions of one helper file. No other recipe would choose between them.
			if err != nil || p.Built || p.Rivals != nil {
				return p, err
			}
			// What fails with a cache file is tried again without, so that those files decide nothing.
			if (failure == nil || p.getsFurther(failure)) && (r.cacheFile == nil || p.overLimit) {
				failure = p
			}
			if p.overLimit {
				break
			}
		}
	}
	// A failure is the source's only if the toolchain had room, and works right now.
	if failure.hostUlimitTooLow {
		const advice = `start the judge without "ulimit -f", "-v" or "-d"`
		err := fmt.Errorf("the compiler failed, perhaps for this shell's limits; %s:\n%s", advice, failure.Messages)
		return nil, err
	}
	return failure, b.canCompile(ctx, failure)
}

func (plan *Plan) recipes(ctx context.Context, in *install, s Source) ([]recipe, error) {
	cacheFile := plan.cacheFileFor(ctx, in, s) // first, since making one is the longest step of a cold start
	flags, err := plan.builder.fasterFlags(ctx, in)
	if err != nil {
		return nil, err
	}
	var recipes []recipe
	if cacheFile != nil {
		recipes = append(recipes, recipe{standard: in.standard(), flags: flags, cacheFile: cacheFile})
	}
	for _, standard := range in.standards() {
		recipes = append(recipes, recipe{standard: standard, flags: flags})
	}
	return recipes, nil
}

func (l *Language) standards() []string {
	if len(l.Standards) == 0 {
		return []string{""}
	}
	return l.Standards
}

func (l *Language) standard() string { return l.standards()[0] }

// BuildChecked builds a program again with its compiler's run-time checks. It
// returns nil if the language has none, or they are not installed.
func (b *Builder) BuildChecked(ctx context.Context, s Source, like *Program) (*Program, error) {
	if len(like.install.Checked) == 0 {
		return nil, nil
	}
	s.added = like.values.Added
	p, err := b.compileWithRetry(ctx, like.install, s, recipe{standard: like.values.Dialect, checked: true})
	if err != nil || !p.Built {
		return nil, err
	}
	return p, nil
}

// compile makes one attempt. Only a program that was built keeps its folder.
func (b *Builder) compile(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	if err := b.Slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer b.Slots.Release(1)
	p, err := b.newProgramInFolder(ctx, in, s, r)
	if err != nil {
		return nil, err
	}
	err = p.runSteps(ctx, r)
	p.recordUnused(s)
	if err != nil || !p.Built {
		p.Close()
	}
	return p, err
}

// newProgram returns a program that is yet to be built, and has no folder.
func (b *Builder) newProgram(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	build := newLayout(s, in.Language)
	build.values.Dialect = r.standard
	build.values.Standard, _, _ = strings.Cut(r.standard, " ")
	if prepare := Preparations[in.Prepare]; prepare != nil {
		prepare(build)
	}
	if in.Prepare == "java" {
		build.previewShortMain(in.version)
	}
	if in.Prepare == "go" {
		if err := b.goStd.provide(ctx, b.Box, in, build); err != nil {
			return nil, fmt.Errorf("compiling Go's standard library: %w", err)
		}
	}
	report := Report{
		Language: in.Name,
		Compiler: in.version,
		Standard: build.values.Standard,
		Command:  build.values.expand(r.command(in.Language)),
		Messages: build.problem,
	}
	return &Program{Report: report, box: b.Box, install: in, layout: build, values: build.values}, nil
}

func (b *Builder) newProgramInFolder(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	p, err := b.newProgram(ctx, in, s, r)
	if err == nil {
		p.dir, err = b.folderWith(p.layout.files)
	}
	return p, err
}

func (p *Program) runSteps(ctx context.Context, r recipe) error {
	in := p.install
	for _, step := range [][]string{r.command(in.Language), in.Link} {
		if len(step) == 0 {
			continue
		}
		c := in.tool(step, p.values, p.dir)
		c.Read = slices.Concat(c.Read, p.layout.read)
		if r.cacheFile != nil {
			if err := r.cacheFile.attach(&c); err != nil {
				return err
			}
		}
		exit, err := p.box.Run(ctx, c)
		if err != nil {
			return err
		}
		if exit.Failed() {
			return p.recordFailure(exit)
		}
	}
	// A problem that was known beforehand, such as a missing main, waits until here so
	// that the compiler's own errors come first.
	if p.Messages != "" {
		return nil
	}
	if made, local := strings.CutPrefix(in.Run[0], "./"); local {
		made = filepath.Join(p.dir, made)
		if os.Chmod(made, 0o755) != nil && os.Chmod(made+".exe", 0o755) != nil {
			p.Messages = "The compiler made no program from this source."
			return nil
		}
	}
	p.Built = true
	return nil
}

// A compiler's time goes partly to page faults, so its heap grows in huge pages and never shrinks.
const mallocTuning = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608:" +
	"glibc.malloc.trim_threshold=1073741824:glibc.malloc.mmap_threshold=33554432"

// tool fills in a command of the compiler's, which may write in dir.
func (in *install) tool(words []string, v values, dir string) sandbox.Command {
	c := in.command(words, v, dir, in.limits)
	c.Read = in.toolRead
	c.Writes = true
	c.Env = append(c.Env, mallocTuning)
	return c
}

// hostFaults are what compilers say when the machine, not the source, is at fault.
var hostFaults = []string{
	"No space left on device", "no space left on device", "Disk quota exceeded",
	"Too many open files", "Killed signal terminated",
}

// recordFailure records why the compiler gave up, or returns an error if the host is to blame.
func (p *Program) recordFailure(exit *sandbox.Exit) error {
	const most = 8 << 10
	said := slices.Concat(exit.Stdout[:min(len(exit.Stdout), most)], exit.Stderr)
	for _, fault := range hostFaults {
		inSource := func(f File) bool { return bytes.Contains(f.Data, []byte(fault)) }
		reported := bytes.Contains(said, []byte(fault)) || bytes.Contains(exit.StderrTail, []byte(fault))
		if reported && !slices.ContainsFunc(p.layout.files, inSource) {
			return fmt.Errorf("the %s compiler failed for a reason of this machine's: %s", p.Language, fault)
		}
	}
	stopped := ""
	limits := p.install.limits
	switch exit.Exceeded(limits) {
	case sandbox.MemoryLimit:
		stopped = "The compiler was stopped at " + units.BytesSize(float64(limits.Memory)) + " of memory.\n"
	case sandbox.CPULimit, sandbox.WallLimit:
		stopped = fmt.Sprintf("The compiler was stopped after %v.\n", limits.CPU)
	}
	p.overLimit = stopped != ""
	// A script that starts the compiler passes on signal n as 128+n, and has 126 and 127 if it cannot start it.
	p.crashed = !p.overLimit && (exit.Signal != 0 || exit.Code >= 126 && exit.Code < 160)
	p.complained = len(bytes.TrimSpace(said)) > 0
	silent := fmt.Sprintf("The compiler failed with status %d and said nothing.", exit.Code)
	p.Messages = cmp.Or(strings.TrimSpace(stopped+p.Reword(said)), silent)
	p.hostUlimitTooLow = exit.HostUlimitTooLow
	return nil
}
