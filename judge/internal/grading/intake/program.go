package intake

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"firejudge/judge/cache"
	"firejudge/judge/toolchain"
)

// A program is a main file and the files that may be built with it.
type program struct {
	files    []*file           // the main one, what it includes or imports, and then the spares
	needed   int               // how many come before the spares
	includes map[*file][]*file // of each spare source
	likely   []*file           // those that it seems to use, which serves only to choose among programs
	moved    map[*file]string  // to where the others look for them

	languages []*toolchain.Language
}

// program gathers what main includes or imports. Other sources are spares,
// which the build adds only if it misses something that they define.
func (b *bundle) program(main *file, sources []*file) *program {
	p := &program{files: []*file{main}, includes: map[*file][]*file{}, moved: map[*file]string{}}
	p.languages = b.languages.ForFile(toolchain.File{Name: main.sourceName(), Data: main.data})
	others := slices.DeleteFunc(nearestFirst(main, sources), func(f *file) bool { return f == main })
	if toolchain.HasLinker(main.sourceName()) {
		b.followIncludes(p, main)
	} else {
		foreign := func(f *file) bool {
			return f.languages[0] != main.languages[0] && !toolchain.SameSyntax(f.sourceName(), main.sourceName())
		}
		b.followImports(p, slices.DeleteFunc(slices.Clone(others), foreign))
	}
	p.needed = len(p.files)
	for _, f := range others {
		needed := slices.Contains(p.files[:p.needed], f)
		if needed || !toolchain.MayLink(main.sourceName(), f.sourceName(), f.outlined()) {
			continue
		}
		p.add(f, f.name)
		p.includes[f] = b.followIncludes(p, f)
	}
	b.findLikely(p)
	return p
}

// findLikely takes the spares that share a header with the program, or have a name that it mentions.
func (b *bundle) findLikely(p *program) {
	p.likely = slices.Clone(p.files[:p.needed])
	for i := 0; i < len(p.likely) && b.spendSteps(len(p.files)); i++ {
		user := p.likely[i]
		for _, f := range p.files[p.needed:] {
			if p.uses(f) || !b.spendSteps(stepsToRank+f.outlined().Offers()) {
				continue
			}
			included := slices.Contains(p.includes[f], user) || slices.Contains(p.includes[user], f)
			if included || user.outlined().MayUse(f.outlined()) {
				p.likely = append(p.likely, f)
			}
		}
	}
}

func (p *program) main() *file { return p.files[0] }

func (p *program) has(f *file) bool { return slices.Contains(p.files, f) }

func (p *program) uses(f *file) bool { return slices.Contains(p.likely, f) }

func (p *program) nameOf(f *file) string { return cmp.Or(p.moved[f], f.sourceName()) }

func (p *program) reads() bool {
	return slices.ContainsFunc(p.likely, func(f *file) bool { return f.outlined().Reads })
}

// fingerprint is the same for copies, whatever their names and line ends. The
// order of the spares counts, since the nearest version of a helper is taken.
func (p *program) fingerprint() string {
	helpers := slices.Clone(p.likely[1:])
	slices.SortFunc(helpers, func(a, b *file) int {
		return cmp.Or(cmp.Compare(p.rank(a), p.rank(b)), strings.Compare(a.digest(), b.digest()))
	})
	digests := []string{p.languages[0].Name, p.main().digest()}
	for _, f := range helpers {
		if !slices.Contains(digests, f.digest()) {
			digests = append(digests, f.digest())
		}
	}
	return cache.Key(digests...)
}

// rank is lowest for the files that the program likeliest means.
func (p *program) rank(f *file) int {
	if slices.Contains(p.files[:p.needed], f) {
		return 0
	}
	return remoteness(p.main(), f)
}

// add takes a file, if the name is free. A helper keeps the first name that it is given.
func (p *program) add(f *file, name string) {
	clashes := func(other *file) bool {
		used := p.nameOf(other)
		return other != f && (used == name || strings.HasPrefix(used, name+"/") || strings.HasPrefix(name, used+"/"))
	}
	if p.has(f) && (f != p.main() || p.moved[f] != "") || slices.ContainsFunc(p.files, clashes) {
		return
	}
	if name != f.name {
		p.moved[f] = name
	}
	if f != p.main() {
		p.files = append(p.files, f)
	}
}

// top returns the folder that all the files are in.
func (p *program) top() string {
	// An include of "../src/grid.h" needs the folder that it climbs out of.
	if len(p.files) > 1 && slices.ContainsFunc(p.files, (*file).mentionsParentFolder) {
		return ""
	}
	top, _ := path.Split(p.nameOf(p.main()))
	for _, f := range p.files {
		for !strings.HasPrefix(p.nameOf(f), top) {
			top, _ = path.Split(strings.TrimSuffix(top, "/"))
		}
	}
	return p.abovePackages(top)
}

func (f *file) mentionsParentFolder() bool {
	return bytes.Contains(f.data, []byte("../")) || bytes.Contains(f.data, []byte(`..\`))
}

// source leaves out the top folder, so that the same program is built once,
// whoever hands it in and however it is wrapped.
func (p *program) source() toolchain.Source {
	top := p.top()
	asBuilt := func(f *file) toolchain.File {
		return toolchain.File{Name: strings.TrimPrefix(p.nameOf(f), top), Data: f.data}
	}
	s := toolchain.Source{Languages: p.languages}
	for _, f := range p.files[:p.needed] {
		s.Files = append(s.Files, asBuilt(f))
	}
	for _, f := range p.files[p.needed:] {
		spare := toolchain.Spare{File: asBuilt(f), Listed: f.name, Rank: p.rank(f)}
		_, offered := p.includes[f]
		spare.OnlyIncluded = !offered
		for _, included := range p.includes[f] {
			spare.Includes = append(spare.Includes, asBuilt(included).Name)
		}
		s.Spare = append(s.Spare, spare)
	}
	slices.SortStableFunc(s.Spare, func(a, b toolchain.Spare) int { return cmp.Compare(a.Rank, b.Rank) })
	return s
}

// programs returns one for each source that could be run.
func (b *bundle) programs(sources []*file) []*program {
	var all []*program
	imported := map[*file]bool{}
	for _, f := range sources {
		if o := f.outlined(); o.Starts || o.Script {
			p := b.program(f, sources)
			all = append(all, p)
			for _, used := range p.likely[1:] {
				imported[used] = imported[used] || !o.Tests
			}
		}
	}
	// A script may do all its work in assignments.
	return slices.DeleteFunc(all, func(p *program) bool {
		return !p.main().outlined().Starts && (imported[p.main()] || !p.reads())
	})
}

// builtTogether returns the names of those nodes that belong to one program of several files.
func builtTogether(nodes []*node, languages toolchain.Languages) map[string]bool {
	b := newBundle(languages)
	defer b.close()
	b.gather(slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.archiveKind() != "" }), place{})
	parts := map[string]bool{}
	for _, p := range b.programs(b.sources(nil)) {
		shared := func(f *file) bool { return f.languages == nil || p.mayBeClassmates(f) || p.onlyMentions(f) }
		own := slices.DeleteFunc(slices.Clone(p.likely), shared)
		if len(own) > 1 && !strings.Contains(p.main().name, "/") {
			for _, f := range own {
				top, _, _ := strings.Cut(f.name, "/")
				parts[top] = true
			}
		}
	}
	return parts
}

// mayBeClassmates says whether a file of p could as well be another student's,
// who wrote a class of a name that p happens to use.
func (p *program) mayBeClassmates(f *file) bool {
	o := f.outlined()
	if f == p.main() || len(o.Types) == 0 {
		return false
	}
	inMain := func(class string) bool { return slices.Contains(p.main().outlined().Types, class) }
	for _, name := range earlierNames(f.name) {
		if slices.Contains(o.Types, stemOf(name)) && !inMain(stemOf(name)) {
			return false
		}
	}
	return o.Starts || o.Generic || slices.ContainsFunc(o.Types, inMain)
}
