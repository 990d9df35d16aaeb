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

// A program is a main file and the files that it needs.
type program struct {
	files  []*file          // the main one first
	moved  map[*file]string // to where the others look for them
	rivals []*file          // different versions of one helper, with nothing to choose between them
}

func (p *program) main() *file { return p.files[0] }

func (p *program) has(f *file) bool { return slices.Contains(p.files, f) }

func (p *program) nameOf(f *file) string { return cmp.Or(p.moved[f], f.name) }

func (p *program) reads() bool {
	return slices.ContainsFunc(p.files, func(f *file) bool { return f.outlined().reads })
}

// fingerprint is the same for copies, whatever their names and line ends.
func (p *program) fingerprint() string {
	var digests []string
	for _, f := range p.files {
		digests = append(digests, f.outlined().digest)
	}
	slices.Sort(digests[1:])
	return cache.Key(append(digests, p.main().languages[0].Name)...)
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

// source leaves out the folders that all the files are in, so that the same
// program is built once, whoever hands it in and however it is wrapped.
func (p *program) source() toolchain.Source {
	top, _ := path.Split(p.nameOf(p.main()))
	for _, f := range p.files {
		for !strings.HasPrefix(p.nameOf(f), top) {
			top, _ = path.Split(strings.TrimSuffix(top, "/"))
		}
	}
	// An include of "../src/grid.h" needs the folder that it climbs out of.
	if len(p.files) > 1 && slices.ContainsFunc(p.files, (*file).climbs) {
		top = ""
	}
	s := toolchain.Source{Languages: p.main().languages}
	for _, f := range p.files {
		s.Files = append(s.Files, toolchain.File{Name: strings.TrimPrefix(p.nameOf(f), top), Data: f.data})
	}
	return s
}

func (f *file) climbs() bool {
	return bytes.Contains(f.data, []byte("../")) || bytes.Contains(f.data, []byte(`..\`))
}

// programs returns one for each source that could be run.
func (b *bundle) programs(sources []*file) []*program {
	all, imported := make([]*program, len(sources)), map[*file]bool{}
	for i, f := range sources {
		if o := f.outlined(); o.main || o.script {
			all[i] = b.program(f, sources)
			for _, used := range all[i].files[1:] {
				imported[used] = imported[used] || !o.framework
			}
		}
	}
	// A script may do all its work in assignments.
	return slices.DeleteFunc(all, func(p *program) bool {
		return p == nil || !p.main().outlined().main && (imported[p.main()] || !p.reads())
	})
}

// program gathers what main needs. A file that nothing asks for is left out,
// since a broken draft must not spoil the build.
func (b *bundle) program(main *file, sources []*file) *program {
	p := &program{files: []*file{main}, moved: map[*file]string{}}
	helpers := slices.DeleteFunc(nearestFirst(main, sources), func(f *file) bool {
		return f == main || !slices.ContainsFunc(f.languages, func(l *toolchain.Language) bool { return slices.Contains(main.languages, l) })
	})
	switch main.outlined().link {
	case byInclude:
		b.linkC(p, helpers)
	case byClassName:
		b.linkJava(p, helpers)
	case byFolder:
		linkGo(p, helpers)
	case byImport:
		b.linkModules(p, helpers)
	}
	return p
}

// builtTogether returns the names of those nodes that belong to one program of several files.
func builtTogether(nodes []*node, languages toolchain.Languages) map[string]bool {
	b := newBundle(languages)
	defer b.close()
	b.gather(slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.archiveKind() != "" }), place{})
	parts := map[string]bool{}
	for _, p := range b.programs(b.sources(nil)) {
		own := slices.DeleteFunc(slices.Clone(p.files), func(f *file) bool { return f.languages == nil || p.mayBeClassmates(f) })
		if len(own) > 1 && !strings.Contains(p.main().name, "/") {
			for _, f := range own {
				top, _, _ := strings.Cut(f.name, "/")
				parts[top] = true
			}
		}
	}
	return parts
}
