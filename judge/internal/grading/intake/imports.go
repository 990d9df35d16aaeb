package intake

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// followIncludes adds what a file includes, directly or not, and returns those files.
func (b *bundle) followIncludes(p *program, from *file) []*file {
	found := []*file{from}
	for i := 0; i < len(found) && b.spendSteps(len(found)); i++ {
		for _, include := range found[i].included() {
			f := b.included(found[i], include)
			if f == nil || slices.Contains(found, f) || !b.load(f) {
				continue
			}
			p.add(f, includedAs(p, found[i], f, include.Written))
			if p.has(f) {
				found = append(found, f)
			}
		}
	}
	return found[1:]
}

// included returns the file that an #include means, or nil for a system header.
func (b *bundle) included(from *file, include toolchain.Include) *file {
	written := include.Written
	named := b.byName[strings.ToLower(path.Base(written))]
	if !b.spendSteps(1+stepsToRank*len(named)) || len(named) == 0 {
		return nil
	}
	beside := path.Join(path.Dir(from.name), written)
	named = narrowed(named, func(f *file) bool { return strings.EqualFold(f.name, beside) })
	named = narrowed(named, func(f *file) bool { return f.name == beside })
	named = narrowed(named, func(f *file) bool { return strings.EqualFold(path.Dir(f.name), path.Dir(beside)) })
	named = narrowed(named, func(f *file) bool { return strings.HasSuffix("/"+f.name, "/"+written) })
	f := nearestFirst(from, named)[0]
	if !include.MayMean(f.name) {
		return nil
	}
	return f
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

// followImports adds the modules that the program may import. The compiler is
// given only the main file, so a file too many does no harm.
func (b *bundle) followImports(p *program, helpers []*file) {
	offered := map[string][]*file{}
	for _, f := range slices.Concat(helpers, p.files, b.resources(p.main())) {
		for _, name := range earlierNames(f.name) {
			module := toolchain.ModuleName(path.Join(path.Dir(f.name), name))
			offered[module] = append(offered[module], f)
		}
	}
	modules := slices.Sorted(maps.Keys(offered))
	for i := 0; i < len(p.files) && b.spendSteps(len(modules)); i++ {
		user := p.files[i]
		b.addPackageInits(p, user)
		for _, module := range modules {
			if !user.outlined().Modules[module] || !b.spendSteps(stepsToRank*len(offered[module])) {
				continue
			}
			for _, f := range imported(user, module, offered[module]) {
				if f != user && b.load(f) {
					p.add(f, importedAs(f, module))
				}
			}
		}
	}
	manifest := toolchain.Manifest(p.main().name)
	for _, f := range nearestFirst(p.main(), b.byName[manifest]) {
		_, down := distance(p.main(), f)
		if down == 0 && len(p.files) > 1 && b.load(f) {
			p.add(f, path.Join(path.Dir(f.name), manifest))
			break
		}
	}
}

// resources returns the files other than sources that main could import.
func (b *bundle) resources(main *file) []*file {
	var found []*file
	for _, f := range b.files {
		if len(found) < MaxSources && f.why == "" && toolchain.IsResource(main.name, f.name) {
			found = append(found, f)
		}
	}
	return found
}

// imported returns the files that user may mean by a module's name: those whose
// folders it names too, or else the nearest.
func imported(user *file, module string, files []*file) []*file {
	files = nearestFirst(user, files)
	reached := slices.DeleteFunc(slices.Clone(files), func(f *file) bool {
		_, down := distance(user, f)
		folders := strings.Split(strings.ToLower(path.Dir(f.name)), "/")
		return slices.ContainsFunc(folders[len(folders)-down:], func(folder string) bool {
			return !user.outlined().Modules[folder] && folder != toolchain.ModuleName(user.name)
		})
	})
	if len(reached) == 0 {
		return files[:1]
	}
	return narrowed(reached, func(f *file) bool { return toolchain.ModuleName(f.name) == module })
}

func importedAs(f *file, module string) string {
	for _, base := range earlierNames(f.name) {
		if name := path.Join(path.Dir(f.name), base); toolchain.ModuleName(name) == module {
			return name
		}
	}
	return f.name
}
