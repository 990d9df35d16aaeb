package intake

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// linkModules follows imports. The compiler is given only the main file, so a file too many does no harm.
func (b *bundle) linkModules(p *program, helpers []*file) {
	offered := map[string][]*file{}
	for _, f := range slices.Concat(helpers, p.files, b.resources()) {
		for _, name := range earlierNames(f.name) {
			module := moduleName(path.Join(path.Dir(f.name), name))
			offered[module] = append(offered[module], f)
		}
	}
	modules := slices.Sorted(maps.Keys(offered))
	for i := 0; i < len(p.files) && b.affords(len(modules)); i++ {
		user := p.files[i]
		for _, module := range modules {
			if !user.outlined().modules[module] || !b.affords(stepsToRank*len(offered[module])) {
				continue
			}
			for _, f := range imported(user, module, offered[module]) {
				if f != user && b.load(f) {
					p.add(f, importedAs(f, module))
				}
			}
		}
	}
	// It says whether .js files are modules.
	for _, f := range nearestFirst(p.main(), b.byName["package.json"]) {
		if _, down := distance(p.main(), f); down == 0 && len(p.files) > 1 && oneOf(extension(p.main().name), ".js .mjs .cjs") && b.load(f) {
			p.add(f, path.Join(path.Dir(f.name), "package.json"))
			break
		}
	}
}

// resources returns the files other than sources that a source can import.
func (b *bundle) resources() []*file {
	var found []*file
	for _, f := range b.files {
		if len(found) < MaxSources && f.why == "" && oneOf(extension(f.name), ".inc .json") {
			found = append(found, f)
		}
	}
	return found
}

// moduleName returns what a file is imported as, in lower case.
func moduleName(name string) string {
	if oneOf(path.Base(name), "__init__.py mod.rs index.js") && path.Dir(name) != "." {
		return strings.ToLower(path.Base(path.Dir(name)))
	}
	return strings.ToLower(stemOf(name))
}

// imported returns the files that user may mean by a module's name: those whose
// folders it names too, or else the nearest.
func imported(user *file, module string, files []*file) []*file {
	files = nearestFirst(user, files)
	reached := slices.DeleteFunc(slices.Clone(files), func(f *file) bool {
		_, down := distance(user, f)
		folders := strings.Split(strings.ToLower(path.Dir(f.name)), "/")
		return slices.ContainsFunc(folders[len(folders)-down:], func(folder string) bool {
			return !user.outlined().modules[folder] && folder != moduleName(user.name)
		})
	})
	if len(reached) == 0 {
		return files[:1]
	}
	return narrowed(reached, func(f *file) bool { return moduleName(f.name) == module })
}

func importedAs(f *file, module string) string {
	for _, name := range earlierNames(f.name) {
		if name = path.Join(path.Dir(f.name), name); moduleName(name) == module {
			return name
		}
	}
	return f.name
}
