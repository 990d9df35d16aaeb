package toolchain

import (
	"context"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// A remedy is what makes gcc or clang take valid, or once valid, C and C++.
type remedy struct {
	complaint lazy.Pattern
	inlineC   bool // it is only for C that says "inline"
	flags     []string
}

var remedies = []remedy{
	// Arrays of over 2 GB are out of reach of 32-bit offsets.
	{
		complaint: anyOf(`relocation (truncated|overflow|\S+ out of range)`, `failed to convert GOTPCREL`),
		flags:     []string{"-mcmodel=medium"},
	},
	// A name that the static C library also has, or a variable declared in a C
	// header without extern, which gcc allowed until version 10.
	{complaint: anyOf(`multiple definition of`, `duplicate symbol`), flags: []string{"-fcommon"}},
	// Since C99 a plain inline function has no code of its own for the calls that are not inlined.
	{complaint: objectLinker.missing, inlineC: true, flags: []string{"-fgnu89-inline"}},
	// These were warnings in C until gcc 14.
	{
		complaint: anyOf(`error: .*\[-W(return-mismatch|declaration-missing-parameter-type)\]`),
		flags:     []string{"-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type"},
	},
	// The first of those, in clang's words.
	{complaint: anyOf(`error: .* return a value \[-Wreturn-type\]`), flags: []string{"-Wno-return-type"}},
}

var inlineKeyword = lazy.Regexp(`\binline\b`)

// remedyFor returns the flags, not yet tried, that answer a failure.
func remedyFor(failure *Program, s Source, tried []string) []string {
	saysInline := func(f File) bool { return inlineKeyword().Match(f.Text()) }
	inlineC := failure.install.Extensions[0] == ".c" && slices.ContainsFunc(s.all(), saysInline)
	for _, known := range remedies {
		applies := (inlineC || !known.inlineC) && !slices.Contains(tried, known.flags[0])
		if applies && known.complaint().MatchString(failure.Messages) {
			return known.flags
		}
	}
	return nil
}

// draftNames are what compilers called a standard before it was published.
var draftNames = map[string]string{"gnu++20": "gnu++2a", "gnu++23": "gnu++2b"}

var unknownStandard = lazy.Regexp(`(unrecognized command.line option|invalid value).*-std=`)

// compileWithRetry compiles again for as long as a remedy answers the complaint. If
// nothing builds, it returns the first failure.
func (b *Builder) compileWithRetry(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	first, err := b.compile(ctx, in, s, r)
	if draft := draftNames[r.standard]; err == nil && draft != "" && unknownStandard().MatchString(first.Messages) {
		r.standard = draft
		first, err = b.compile(ctx, in, s, r)
	}
	if err != nil || first.Built {
		return first, err
	}
	s.added = first.values.Added // as sources, to be compiled with the new flags too
	// The Faster flags are left out, since they must never decide what builds.
	retry := recipe{standard: r.standard, checked: r.checked}
	for p := first; !p.overLimit; {
		flags := remedyFor(p, s, retry.flags)
		if flags == nil {
			break
		}
		retry.flags = slices.Concat(retry.flags, flags)
		p, err = b.compile(ctx, in, s, retry)
		if err != nil || p.Built {
			return p, err
		}
	}
	return first, nil
}

var (
	errorPlace = lazy.Regexp(`(?m)^(\S.*?:\d+:\d+): (?:fatal )?error: `)
	linkFailed = lazy.Regexp(`ld returned \d+ exit status|linker command failed`)
)

// getsFurther reports whether a failure under another standard has only some of an earlier
// one's errors. The others then come of the standard, and are not why nothing builds.
func (p *Program) getsFurther(earlier *Program) bool {
	if p.install != earlier.install || p.overLimit || earlier.overLimit {
		return false
	}
	before := errorPlaces(earlier.Messages)
	now := errorPlaces(p.Messages)
	if len(now) == 0 {
		return len(before) > 0 && linkFailed().MatchString(p.Messages)
	}
	isNew := func(place string) bool { return !slices.Contains(before, place) }
	// A fatal error hides those after it.
	return len(now) < len(before) && !slices.ContainsFunc(now, isNew) && !strings.Contains(p.Messages, "fatal error: ")
}

func errorPlaces(messages string) []string {
	var places []string
	for _, match := range errorPlace().FindAllStringSubmatch(messages, -1) {
		places = append(places, match[1])
	}
	slices.Sort(places)
	return slices.Compact(places)
}
