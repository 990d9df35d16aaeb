package toolchain

import (
	"context"
	"regexp"
)

// linkFlags are flags for valid C and C++ that the usual ones cannot link. They
// take the place of the Faster flags, which must never decide what builds.
var linkFlags = []struct {
	complaint *regexp.Regexp
	flags     []string
}{
	// Arrays of over 2 GB are out of reach of 32-bit offsets.
	{
		anyOf(`relocation (truncated|overflow|\S+ out of range)`, `failed to convert GOTPCREL`),
		[]string{"-mcmodel=medium"},
	},
	// A name that the static C library also has, or a variable declared in a C
	// header without extern, which gcc allowed until version 10.
	{anyOf(`multiple definition of`, `duplicate symbol`), []string{"-fcommon"}},
}

// compileWithRetry compiles once more if linkFlags answer the linker's complaint. If that
// fails too, it returns the first failure.
func (b *Builder) compileWithRetry(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	p, err := b.compile(ctx, in, s, r)
	if err != nil || p.Built || p.overLimit {
		return p, err
	}
	for _, known := range linkFlags {
		if !known.complaint.MatchString(p.Messages) {
			continue
		}
		s.added = p.values.Added // as sources, to be compiled with the new flags too
		retried, err := b.compile(ctx, in, s, recipe{standard: r.standard, flags: known.flags})
		if err != nil || retried.Built {
			return retried, err
		}
		break
	}
	return p, nil
}
