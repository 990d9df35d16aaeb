package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/docker/go-units"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// HelloSource returns the language's smallest program.
func (l *Language) HelloSource() Source {
	return Source{Files: []File{{"hello" + l.Extensions[0], []byte(l.Hello)}}, Languages: []*Language{l}}
}

// canCompile fails if the toolchain cannot build even its Hello.
func (b *Builder) canCompile(ctx context.Context, in *install) error {
	if in.Hello == "" {
		return nil
	}
	p, err := b.compile(ctx, in, in.HelloSource(), recipe{standard: in.standard()})
	if err != nil {
		return err
	}
	p.Close()
	if !p.Built {
		return fmt.Errorf("the %s toolchain cannot build even a trivial program here: %.400s", in.Name, p.Messages)
	}
	return nil
}

// Prove fails if a trivial program in the language cannot run under the limits,
// in which case no solution's failure is its own. It returns the compiler's version.
func (b *Builder) Prove(ctx context.Context, l *Language, limits sandbox.Limits) (string, error) {
	in, err := b.install(ctx, l)
	if err != nil {
		return "", err
	}
	_, err = b.proofs.get(fmt.Sprint(l.Name, limits), func() (struct{}, error) {
		if l.Hello == "" {
			return struct{}{}, nil
		}
		p, err := b.Build(ctx, l.HelloSource())
		if err != nil {
			return struct{}{}, err
		}
		defer p.Close()
		return struct{}{}, b.greet(ctx, p, limits)
	})
	return in.version, err
}

func (b *Builder) greet(ctx context.Context, p *Program, limits sandbox.Limits) error {
	if err := b.Slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer b.Slots.Release(1)
	exit, err := p.Run(ctx, nil, limits)
	switch {
	case err != nil:
		return err
	case exit.PeakRSS > limits.Memory:
		return fmt.Errorf("even a trivial %s program needs more than %s; raise the memory limit", p.Language, units.BytesSize(float64(limits.Memory)))
	case exit.CPU > limits.CPU:
		return fmt.Errorf("even a trivial %s program needs more than %v here; raise the time limit", p.Language, limits.CPU)
	case exit.Failed() || strings.TrimSpace(string(exit.Stdout)) != "ok":
		return fmt.Errorf("even a trivial %s program fails here (status %d, signal %d): %.300s", p.Language, exit.Code, exit.Signal, p.Reword(slices.Concat(exit.Stderr, exit.Stdout)))
	}
	return nil
}

// fasterFlags returns those of the language's optional flags with which its
// Hello builds and runs on this machine.
func (b *Builder) fasterFlags(ctx context.Context, in *install) ([]string, error) {
	if len(in.Faster) == 0 || in.Hello == "" {
		return nil, nil
	}
	return b.flags.get(in.Name, func() ([]string, error) {
		// Installing or removing a linker changes these folders.
		key := cache.Key("flags", in.id, stamp("/usr/bin"), stamp(in.home+"/bin"), string(b.Box.Level()))
		flags, found := cache.Load[[]string](b.Cache, key)
		if found {
			return flags, nil
		}
		flags, err := b.tryFlags(ctx, in)
		err = cmp.Or(err, ctx.Err())
		if err == nil {
			cache.Save(b.Cache, key, flags)
		}
		return flags, err
	})
}

func (b *Builder) tryFlags(ctx context.Context, in *install) (flags []string, err error) {
	work := func(flags []string) bool {
		var p *Program
		p, err = b.compile(ctx, in, in.HelloSource(), recipe{standard: in.standard(), flags: flags})
		if err != nil {
			return false
		}
		defer p.Close()
		return p.Built && b.greet(ctx, p, in.limits) == nil
	}
	// Usually the first of every group works, and one try shows it.
	var firsts []string
	for _, group := range in.Faster {
		firsts = append(firsts, group[:min(1, len(group))]...)
	}
	if work(firsts) {
		return firsts, nil
	}
	for _, group := range in.Faster {
		for _, flag := range group {
			if with := append(slices.Clip(flags), flag); err == nil && work(with) {
				flags = with
				break
			}
		}
	}
	return flags, err
}
