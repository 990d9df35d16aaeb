package intake

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// linkC follows includes, and adds the sources that define what they declare.
func (b *bundle) linkC(p *program, helpers []*file) {
	for i := 0; i < len(p.files) && b.affords(1); i++ {
		for _, written := range p.files[i].outlined().includes {
			if f := b.included(p.files[i], written); f != nil && b.load(f) {
				p.add(f, includedAs(p, p.files[i], f, written))
			}
		}
		if i < len(p.files)-1 {
			continue
		}
		for _, f := range helpers {
			if o := f.outlined(); !p.has(f) && !o.main && !o.framework && b.affordsComparing(f, p) && b.completes(p, f) && !p.hasVersionOf(f) {
				p.add(f, f.name)
				break
			}
		}
	}
}

// included returns the file that an #include means, or nil for a system header.
func (b *bundle) included(from *file, written string) *file {
	named := b.byName[strings.ToLower(path.Base(written))]
	if !b.affords(1+stepsToRank*len(named)) || len(named) == 0 {
		return nil
	}
	beside := path.Join(path.Dir(from.name), written)
	named = narrowed(named, func(f *file) bool { return strings.EqualFold(f.name, beside) })
	named = narrowed(named, func(f *file) bool { return f.name == beside })
	named = narrowed(named, func(f *file) bool { return strings.EqualFold(path.Dir(f.name), path.Dir(beside)) })
	named = narrowed(named, func(f *file) bool { return strings.HasSuffix("/"+f.name, "/"+written) })
	// <queue> is not a compiled program that happens to be called queue.
	if f := nearestFirst(from, named)[0]; path.Ext(written) != "" && (!strings.HasPrefix(written, "bits/") || strings.HasSuffix(f.name, written)) {
		return f
	}
	return nil
}

// includedAs returns a name under which the compiler will find f. It searches
// every folder of the program, but knows nothing of a project's own search path,
// nor that Canvas renames files and drops their folders.
func includedAs(p *program, from, f *file, written string) string {
	if strings.EqualFold(f.name, path.Join(path.Dir(from.name), written)) || path.Base(f.name) == written {
		return f.name
	}
	if name := path.Join(path.Dir(p.main().name), written); fs.ValidPath(name) {
		return name
	}
	return f.name
}

// completes says whether a C or C++ source shares a header with the program, or
// defines something that the program uses and lacks.
func (b *bundle) completes(p *program, f *file) bool {
	for _, written := range f.outlined().includes {
		if !b.affords(len(p.files)) || p.has(b.included(f, written)) {
			return true
		}
	}
	for name := range f.outlined().names {
		defines := func(other *file) bool { return other.outlined().names[name] }
		if p.mentions(name) && !slices.ContainsFunc(p.files, defines) {
			return true
		}
	}
	return p.mentions("extern")
}

func (p *program) mentions(word string) bool {
	return slices.ContainsFunc(p.files, func(f *file) bool { return f.outlined().words[word] })
}

func (p *program) defines(signature string) bool {
	return slices.ContainsFunc(p.files, func(f *file) bool { return f.outlined().defines[signature] != "" })
}

// hasVersionOf says whether the program has a copy of f, or a file that defines
// most of the same things. If that one is different and no nearer, they are rivals.
func (p *program) hasVersionOf(f *file) bool {
	for _, other := range p.files {
		same, defines := 0, f.outlined().defines
		for signature := range defines {
			if other.outlined().defines[signature] != "" {
				same++
			}
		}
		if f.outlined().digest == other.outlined().digest {
			return true
		}
		if 2*same > len(defines) {
			if p.rivals == nil && other != p.main() && !other.preferred && other.languages != nil && path.Dir(other.name) == path.Dir(f.name) {
				p.rivals = []*file{other, f}
			}
			return true
		}
	}
	return false
}

// linkGo adds the rest of the package.
func linkGo(p *program, helpers []*file) {
	for _, f := range helpers {
		o := f.outlined()
		if path.Dir(f.name) == path.Dir(p.main().name) && o.pkg == "main" && !o.main && !o.framework && !p.hasVersionOf(f) {
			p.add(f, f.name)
		}
	}
}
