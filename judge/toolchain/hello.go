package toolchain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/docker/go-units"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// helloSource returns the language's smallest program.
func (l *Language) helloSource() Source {
	return Source{Files: []File{{"hello" + l.Extensions[0], []byte(l.Hello)}}, Languages: []*Language{l}}
}

// canCompile fails if the toolchain that refused a source cannot build even its Hello.
func (b *Builder) canCompile(ctx context.Context, failure *Program) error {
	in := failure.install
	if in.Hello == "" {
		return b.readsSources(ctx, failure)
	}
	p, err := b.compile(ctx, in, in.helloSource(), recipe{standard: in.standard()})
	if err != nil {
		return err
	}
	p.Close()
	if !p.Built {
		return fmt.Errorf("the %s toolchain cannot build even a trivial program here: %.400s", in.Name, p.Messages)
	}
	return nil
}

// readsSources stands in for Hello. It fails if the compiler crashed, or if it gives the
// same complaint about an empty file and about nonsense as it gave about the source.
func (b *Builder) readsSources(ctx context.Context, failure *Program) error {
	in := failure.install
	const advice = `a trivial program under "hello" in the config would show whether it works at all`
	if failure.crashed {
		return fmt.Errorf("the %s compiler crashed; %s: %.400s", in.Name, advice, failure.Messages)
	}
	if failure.overLimit || !failure.complained {
		return nil
	}
	for _, text := range []string{"", "\n\n)} ? \"no program\n"} {
		control := in.helloSource()
		control.Files[0].Data = []byte(text)
		p, err := b.compile(ctx, in, control, recipe{standard: in.standard()})
		if err != nil {
			return err
		}
		p.Close()
		if p.Messages != failure.Messages {
			return nil
		}
	}
	return fmt.Errorf("the %s compiler fails alike on any source; %s: %.400s", in.Name, advice, failure.Messages)
}

// Check fails if a trivial program in the language cannot run under the limits,
// in which case no solution's failure is its own. It returns the compiler's version.
func (b *Builder) Check(ctx context.Context, l *Language, limits sandbox.Limits) (string, error) {
	in, err := b.install(ctx, l)
	if err != nil {
		return "", err
	}
	_, err = b.runHello(ctx, in, limits)
	return in.version, err
}

// RuntimeDenials returns what the sandbox refuses even a trivial program in the language.
// Its runtime asks for those things, and no solution is to blame for them.
func (b *Builder) RuntimeDenials(ctx context.Context, l *Language, limits sandbox.Limits) ([]sandbox.Denial, error) {
	in, err := b.install(ctx, l)
	if err != nil {
		return nil, err
	}
	return b.runHello(ctx, in, limits)
}

// runHello runs Hello once for these limits, and returns what it was refused.
func (b *Builder) runHello(ctx context.Context, in *install, limits sandbox.Limits) ([]sandbox.Denial, error) {
	return b.hellos.get(ctx, fmt.Sprint(in.id, limits), func() ([]sandbox.Denial, error) {
		if in.Hello == "" {
			return nil, nil
		}
		p, err := b.Build(ctx, in.helloSource())
		if err != nil {
			return nil, err
		}
		defer p.Close()
		exit, err := b.runInSlot(ctx, p.Invocation(nil, limits))
		if err != nil {
			return nil, err
		}
		return exit.Denied, p.helloFailure(exit, limits)
	})
}

// helloFailure says what was wrong with a run of Hello, if anything.
func (p *Program) helloFailure(exit *sandbox.Exit, limits sandbox.Limits) error {
	subject := "even a trivial " + p.Language + " program"
	switch exit.Exceeded(limits) {
	case sandbox.MemoryLimit:
		memory := units.BytesSize(float64(limits.Memory))
		return fmt.Errorf("%s needs more than %s; raise the memory limit", subject, memory)
	case sandbox.CPULimit:
		return fmt.Errorf("%s needs more than %v here; raise the time limit", subject, limits.CPU)
	}
	if exit.Failed() || strings.TrimSpace(string(exit.Stdout)) != "ok" {
		said := p.Reword(slices.Concat(exit.Stderr, exit.Stdout))
		return fmt.Errorf("%s fails here (status %d, signal %d): %.300s", subject, exit.Code, exit.Signal, said)
	}
	return nil
}

// fasterFlags returns those of the language's optional flags with which its
// Hello builds and runs on this machine.
func (b *Builder) fasterFlags(ctx context.Context, in *install) ([]string, error) {
	if len(in.Faster) == 0 || in.Hello == "" {
		return nil, nil
	}
	return b.flags.get(ctx, in.id, func() ([]string, error) {
		// Installing or removing a linker changes these folders.
		key := cache.Key("flags", in.id, stamp("/usr/bin"), stamp(in.home+"/bin"), string(b.Box.Level()))
		flags, found := cache.Load[[]string](b.Cache, key)
		if found {
			return flags, nil
		}
		flags, err := b.tryFlags(ctx, in)
		if err == nil {
			cache.Save(b.Cache, key, flags)
		}
		return flags, err
	})
}

// A C++ library that was built for a glibc before 2.34 has only weak references to the
// thread functions. A static link leaves some out, and std::thread then crashes.
const refuseOldGlibc = `#include <limits.h>
#if __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#error
#endif
`

// worksWith reports whether Hello builds and runs with the flags.
func (b *Builder) worksWith(ctx context.Context, in *install, flags []string) (bool, error) {
	hello := in.helloSource()
	if slices.Contains(flags, "-static") && syntaxOf(hello.Files[0].Name).linker == objectLinker {
		if condaPrefix(in.programs[in.Compile[0]]) != "" {
			return false, nil // conda builds its library for an old glibc, whichever is installed
		}
		hello.Files[0].Data = []byte(refuseOldGlibc + in.Hello)
	}
	p, err := b.compile(ctx, in, hello, recipe{standard: in.standard(), flags: flags})
	if err != nil || !p.Built {
		return false, err
	}
	defer p.Close()
	exit, err := b.runInSlot(ctx, p.Invocation(nil, in.limits))
	return err == nil && p.helloFailure(exit, in.limits) == nil, err
}

func (b *Builder) tryFlags(ctx context.Context, in *install) ([]string, error) {
	// Usually the first of every group works, and one try shows it.
	var firsts []string
	for _, group := range in.Faster {
		firsts = append(firsts, group[:min(1, len(group))]...)
	}
	if works, err := b.worksWith(ctx, in, firsts); works || err != nil {
		return firsts, err
	}
	var flags []string
	for _, group := range in.Faster {
		for _, flag := range group {
			works, err := b.worksWith(ctx, in, append(slices.Clip(flags), flag))
			if err != nil {
				return nil, err
			}
			if works {
				flags = append(flags, flag)
				break
			}
		}
	}
	return flags, nil
}
