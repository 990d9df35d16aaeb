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

var defaultCompileLimits = sandbox.Limits{CPU: 30 * time.Second, Wall: 40 * time.Second, Memory: 2 << 30, Output: 1 << 20, Processes: 64}

// A recipe is one way to try compiling.
type recipe struct {
	standard string
	flags    []string // after the language's own
	aid      *aid
}

// compileAny tries each language and standard, and returns the first program
// that builds, or else the first failure.
func (b *Builder) compileAny(ctx context.Context, s Source) (*Program, error) {
	var failure *Program
	for _, l := range s.Languages {
		in, err := b.install(ctx, l)
		if err != nil {
			return nil, err
		}
		recipes, err := b.recipes(ctx, in, s)
		if err != nil {
			return nil, err
		}
		for _, r := range recipes {
			p, err := b.compileWithSpares(ctx, in, s, r)
			if err != nil || p.Built || p.Rivals != nil {
				return p, err
			}
			// What fails with an aid is tried again without, so that aids decide nothing.
			if failure == nil && (r.aid == nil || p.overLimit) {
				failure = p
			}
			if p.overLimit {
				break
			}
		}
	}
	// A failure is the source's only if the toolchain had room, and works right now.
	if failure.cramped {
		return nil, fmt.Errorf("the compiler failed, perhaps for this shell's limits; start the judge without \"ulimit -f\", \"-v\" or \"-d\":\n%s", failure.Messages)
	}
	return failure, b.canCompile(ctx, failure.install)
}

// compileOrRemedy returns the recipe's own failure if its remedy fails too.
func (b *Builder) compileOrRemedy(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	p, err := b.compile(ctx, in, s, r)
	if err != nil || p.Built || p.overLimit {
		return p, err
	}
	if remedy, found := r.remedy(p.Messages); found {
		s.added = p.values.Added // as sources, to be compiled with the remedy too
		if mended, err := b.compile(ctx, in, s, remedy); err != nil || mended.Built {
			return mended, err
		}
	}
	return p, nil
}

func (b *Builder) recipes(ctx context.Context, in *install, s Source) ([]recipe, error) {
	a := b.aidFor(ctx, in, s) // first, since making one is the longest step of a cold start
	flags, err := b.fasterFlags(ctx, in)
	if err != nil {
		return nil, err
	}
	var recipes []recipe
	if a != nil {
		recipes = append(recipes, recipe{in.standard(), flags, a})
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
	p, err := b.compile(ctx, like.install, s, recipe{standard: like.Standard, flags: like.install.Checked})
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
	p, laid, err := b.layOut(ctx, in, s, r)
	if err != nil {
		return nil, err
	}
	p.dir, err = b.folderWith(laid.files)
	if err != nil {
		return nil, err
	}
	err = b.runSteps(ctx, p, laid, r)
	p.account(s, laid)
	if err != nil || !p.Built {
		p.Close()
	}
	return p, err
}

// layOut returns a program that is yet to be built, and its files. The caller holds a slot.
func (b *Builder) layOut(ctx context.Context, in *install, s Source, r recipe) (*Program, *layout, error) {
	laid := lay(s, in.Language)
	laid.values.Standard = r.standard
	if prepare := Preparations[in.Prepare]; prepare != nil {
		if err := prepare(ctx, b, in, laid); err != nil {
			return nil, nil, err
		}
	}
	p := &Program{box: b.Box, install: in, values: laid.values}
	p.Report = Report{Language: in.Name, Compiler: in.version, Standard: laid.values.Standard, Messages: laid.problem}
	p.Command = laid.values.expand(slices.Concat(in.Compile, r.flags))
	return p, laid, nil
}

func (b *Builder) runSteps(ctx context.Context, p *Program, laid *layout, r recipe) error {
	in := p.install
	for _, step := range [][]string{slices.Concat(in.Compile, r.flags), in.Link} {
		if len(step) == 0 {
			continue
		}
		c := in.tool(step, p.values, p.dir)
		c.Read = slices.Concat(c.Read, laid.read)
		if r.aid != nil {
			if err := r.aid.attach(&c); err != nil {
				return err
			}
		}
		exit, err := b.Box.Run(ctx, c)
		if err != nil {
			return err
		}
		if exit.Failed() {
			return p.failed(exit, laid)
		}
	}
	if p.Messages != "" {
		return nil
	}
	if made, local := strings.CutPrefix(in.Run[0], "./"); local {
		if os.Chmod(filepath.Join(p.dir, made), 0o755) != nil && os.Chmod(filepath.Join(p.dir, made+".exe"), 0o755) != nil {
			p.Messages = "The compiler made no program from this source."
			return nil
		}
	}
	p.Built = true
	return nil
}

func (in *install) tool(words []string, v values, dir string) sandbox.Command {
	c := in.command(words, v, dir, in.limits)
	c.Read = in.toolRead
	c.Writes = true
	// A compiler's time goes partly to page faults, so its heap grows in huge pages and never shrinks.
	c.Env = append(c.Env, "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608:glibc.malloc.trim_threshold=1073741824:glibc.malloc.mmap_threshold=33554432")
	return c
}

// hostFaults are what compilers say when the machine, not the source, is at fault.
var hostFaults = []string{"No space left on device", "no space left on device", "Disk quota exceeded", "Too many open files", "Killed signal terminated"}

// failed records why the compiler gave up, or returns an error if the host is to blame.
func (p *Program) failed(exit *sandbox.Exit, laid *layout) error {
	const most = 8 << 10
	said := slices.Concat(exit.Stdout[:min(len(exit.Stdout), most)], exit.Stderr)
	for _, fault := range hostFaults {
		says := func(f File) bool { return bytes.Contains(f.Data, []byte(fault)) }
		if (says(File{Data: said}) || says(File{Data: exit.StderrTail})) && !slices.ContainsFunc(laid.files, says) {
			return fmt.Errorf("the %s compiler failed for a reason of this machine's: %s", p.Language, fault)
		}
	}
	stopped := ""
	limits := p.install.limits
	switch {
	case exit.PeakRSS > limits.Memory:
		stopped = "The compiler was stopped at " + units.BytesSize(float64(limits.Memory)) + " of memory.\n"
	case exit.CPU > limits.CPU, exit.Idle:
		stopped = fmt.Sprintf("The compiler was stopped after %v.\n", limits.CPU)
	}
	p.overLimit = stopped != ""
	p.Messages = cmp.Or(strings.TrimSpace(stopped+p.Reword(said)), fmt.Sprintf("The compiler failed with status %d and said nothing.", exit.Code))
	p.cramped = exit.HostUlimitTooLow
	return nil
}
