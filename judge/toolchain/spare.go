package toolchain

import (
	"context"
	"path"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// A Spare is another file of the same author's. It becomes part of the program
// only if the compiler or the linker misses something that it defines.
type Spare struct {
	File
	Listed   string   // its name among all that the author handed in
	Rank     int      // the lowest is preferred; between equals nothing is guessed
	Includes []string // the names of the files that it includes, directly or not

	OnlyIncluded bool // it is here for another spare to include
}

// A linker is how the files of a language's programs find each other.
type linker struct {
	missing lazy.Pattern // captures what a compiler's messages say is undefined

	// defines reads the names for a unit from its text. It is nil if the language has a way of its own.
	defines func(File) map[string]bool
}

// A unit is a spare as it can be given to the compiler.
type unit struct {
	Name string
	As   string // the argument of gcc's -x, if it needs one

	defines    map[string]bool // false for a weak definition, which any number of files may have
	object     []byte          // if it has been compiled
	errors     string          // if it could not be
	stopped    bool            // the compiler passed a limit on it
	hasMethods bool            // of Go's
	always     bool            // it acts without being referred to
}

// HasLinker reports whether a program can have files that it neither includes nor imports.
func HasLinker(main string) bool { return syntaxOf(main).linker != nil }

// MayLink reports whether a source is worth offering as a Spare for a main file.
func MayLink(main, source string, o *Outline) bool {
	l := syntaxOf(main).linker
	if l == nil || l != syntaxOf(source).linker || o.Tests {
		return false
	}
	// Any Java class may have a main, and a Go package is one folder.
	return (l == classLinker || !o.Starts) && (l != packageLinker || path.Dir(main) == path.Dir(source))
}

func (s Source) spare(name string) Spare {
	return s.Spare[slices.IndexFunc(s.Spare, func(f Spare) bool { return f.Name == name })]
}

func hasUnit(units []unit, name string) bool {
	return slices.ContainsFunc(units, func(u unit) bool { return u.Name == name })
}

// rivals reports whether two spares differ, with nothing to choose between them.
func (f Spare) rivals(other Spare) bool {
	return f.Rank == other.Rank && f.Digest() != other.Digest()
}

// compileWithSpares builds the source with the spares that it needs.
func (b *Builder) compileWithSpares(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	p, err := b.addMissing(ctx, in, s, r)
	if err != nil || !p.Built || !slices.Contains(in.Compile, "{sources}") {
		return p, err
	}
	s.added = slices.Clone(p.values.Added)
	for _, u := range s.optionalUnits(in.Language) {
		sameName := func(other unit) bool { return stemOf(other.Name) == stemOf(u.Name) }
		if !slices.ContainsFunc(s.added, sameName) {
			s.added = append(s.added, u)
		}
	}
	if len(s.added) == len(p.values.Added) {
		return p, nil
	}
	whole, err := b.compileWithRetry(ctx, in, s, r)
	if err == nil && !whole.Built {
		return p, nil
	}
	p.Close()
	return whole, err
}

// optionalUnits returns the spares without which a program can build and yet be
// another. They are kept if it builds with them too.
func (s Source) optionalUnits(l *Language) []unit {
	switch {
	case l.Extensions[0] == ".c":
		// For a program's own read() or remove(), the linker would take the library's.
		return slices.DeleteFunc(objectUnits(s, l), func(u unit) bool { return !s.hasHeaderOf(u.Name) })
	case syntaxOf(s.Files[0].Name).linker == packageLinker:
		// A method such as String is looked for only at run time.
		return slices.DeleteFunc(packageUnits(s), func(u unit) bool { return !u.hasMethods })
	}
	return nil
}

// addMissing builds the source alone, and then again with the spares that
// define what is missing, until it builds or no spare can help.
func (b *Builder) addMissing(ctx context.Context, in *install, s Source, r recipe) (*Program, error) {
	p, err := b.compileWithRetry(ctx, in, s, r)
	l := syntaxOf(s.Files[0].Name).linker
	if err != nil || l == nil || len(s.Spare) == 0 || !slices.Contains(in.Compile, "{sources}") {
		return p, err
	}
	// Compiling the spares is slow. Go's are only parsed, and one may hold an init function.
	if l != packageLinker && len(l.undefined(p)) == 0 {
		return p, nil
	}
	units, err := b.units(ctx, in, s, r)
	if err != nil {
		p.Close()
		return nil, err
	}
	for p.Rivals == nil && !p.overLimit {
		more, rivals := s.unitsDefining(units, l.undefined(p))
		if rivals != nil {
			p.Close()
			p.Built = false
			p.Rivals = rivals
		}
		if len(more) == 0 {
			break
		}
		p.Close()
		s.added = slices.Concat(s.added, more)
		p, err = b.compileWithRetry(ctx, in, s, r)
		if err != nil {
			return nil, err
		}
	}
	if len(l.undefined(p)) > 0 {
		p.reportBroken(s, units)
	}
	return p, nil
}

// units returns the spares with what each defines, the nearest first.
func (b *Builder) units(ctx context.Context, in *install, s Source, r recipe) ([]unit, error) {
	switch l := syntaxOf(s.Files[0].Name).linker; l {
	case kotlinLinker, csharpLinker:
		return l.declaredUnits(s), nil
	case classLinker:
		return classUnits(s), nil
	case packageLinker:
		return packageUnits(s), nil
	}
	return b.compileObjects(ctx, in, s, r)
}

// undefined returns the names that the build failed for want of.
func (l *linker) undefined(p *Program) []string {
	var names []string
	for _, match := range l.missing().FindAllStringSubmatch(p.Messages, -1) {
		names = append(names, strings.Join(match[1:], ""))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// unitsDefining returns the nearest unit that defines each name, or else the names of two that are rivals.
func (s Source) unitsDefining(units []unit, missing []string) (more []unit, rivals []string) {
	units = slices.DeleteFunc(slices.Clone(units), func(u unit) bool { return hasUnit(s.added, u.Name) })
	for _, name := range missing {
		first := slices.IndexFunc(units, func(u unit) bool { return u.defines[name] })
		if first < 0 {
			continue
		}
		chosen := s.spare(units[first].Name)
		for _, other := range units {
			meant := other.errors != "" && s.hasHeaderOf(other.Name) && !s.hasHeaderOf(chosen.Name)
			if (meant || other.defines[name]) && chosen.rivals(s.spare(other.Name)) {
				return nil, []string{chosen.Name, other.Name}
			}
		}
		if !hasUnit(more, chosen.Name) {
			more = append(more, units[first])
		}
	}
	// One at a time, since what is taken first may define the others' names too.
	for _, u := range units {
		weakly := slices.ContainsFunc(missing, func(name string) bool {
			_, found := u.defines[name]
			return found
		})
		if len(more) == 0 && (weakly || u.always) {
			return []unit{u}, nil
		}
	}
	return more, nil
}

// hasHeaderOf reports whether the program includes grid.h, given grid.cpp. If that
// source does not compile, an older one must not quietly earn the mark for it.
func (s Source) hasHeaderOf(name string) bool {
	return slices.ContainsFunc(s.Files[1:], func(f File) bool { return strings.EqualFold(stemOf(f.Name), stemOf(name)) })
}

// reportBroken adds the errors of the spares that might have defined what is missing.
func (p *Program) reportBroken(s Source, units []unit) {
	const most = 16 << 10
	for _, u := range units {
		p.overLimit = p.overLimit || u.stopped
		if u.errors != "" && len(p.Messages) < most {
			p.Messages += "\n\n" + u.Name + " was left out, because it does not compile:\n" + u.errors
			blamed := func(name string) bool { return name == u.Name && s.hasHeaderOf(name) }
			p.Unused = slices.DeleteFunc(p.Unused, blamed)
		}
	}
}

// recordUnused records which spares a finished build did without. It needs the build's folder.
func (p *Program) recordUnused(s Source) {
	used := map[string]bool{}
	for _, u := range s.added {
		used[u.Name] = true
		for _, name := range s.spare(u.Name).Includes {
			used[name] = true
		}
	}
	for _, class := range p.layout.classes {
		if !class.wasRead(p) {
			continue
		}
		used[class.spare] = true
		if class.rival != "" {
			p.Built = false
			p.Rivals = []string{class.spare, class.rival}
		}
	}
	for _, f := range s.Spare {
		if !used[f.Name] {
			p.Unused = append(p.Unused, f.Name)
		}
	}
}
