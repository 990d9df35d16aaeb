package intake

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// addPackageInits adds the __init__.py of each package around a file, which a relative import runs without naming it.
func (b *bundle) addPackageInits(p *program, user *file) {
	inits := b.byName[toolchain.PackageInit]
	if len(inits) == 0 || !b.spendSteps(len(inits)) || !user.text().ImportsRelatively() {
		return
	}
	for _, f := range inits {
		folder, _ := path.Split(f.name)
		if f != user && strings.HasPrefix(user.name, folder) && b.load(f) {
			p.add(f, folder+toolchain.PackageInit)
		}
	}
}

// abovePackages shortens a program's top folder until it holds every folder that Python's imports name.
func (p *program) abovePackages(top string) string {
	if !toolchain.IsPython(p.main().sourceName()) || len(p.files) == 1 {
		return top
	}
	above := ""
	for folder := range strings.SplitSeq(top, "/") {
		names := func(f *file) bool { return f.outlined().Modules[strings.ToLower(folder)] }
		if folder != "" && slices.ContainsFunc(p.files, names) {
			return above
		}
		above += folder + "/"
	}
	return top
}

func holds(folder, name string) bool {
	_, err := os.Stat(filepath.Join(folder, name))
	return err == nil
}

// isRunnablePackage says whether a folder is one Python program, not a folder of programs.
func isRunnablePackage(folder string) bool { return holds(folder, toolchain.PackageMain) }

// packageAround returns a Python file and the other modules of its package, named from the folder
// above that. It returns nil for a file in no package, whose neighbours may be other people's solutions.
func packageAround(file string, main toolchain.File) ([]toolchain.File, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	top := filepath.Dir(file)
	inPackage := isRunnablePackage(top) || holds(top, toolchain.PackageInit)
	if !toolchain.IsPython(file) || !inPackage {
		return nil, nil
	}
	for top != filepath.Dir(top) && holds(filepath.Dir(top), toolchain.PackageInit) {
		top = filepath.Dir(top)
	}
	above := filepath.Dir(top)
	nameOf := func(module string) string {
		name, _ := filepath.Rel(above, module) // both are absolute
		return filepath.ToSlash(name)
	}
	modules := []toolchain.File{{Name: nameOf(file), Data: main.Data}}
	err = filepath.WalkDir(top, func(module string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case module != top && entry.IsDir() && holdsNoModules(module):
			return fs.SkipDir
		case module == file || !entry.Type().IsRegular() || !toolchain.IsPython(module):
			return nil
		case len(modules) == MaxSources:
			return fmt.Errorf("its package has more than %d modules, the limit for a program", MaxSources)
		}
		data, err := readSource(os.Stat, os.Open, module)
		modules = append(modules, toolchain.File{Name: nameOf(module), Data: data})
		return err
	})
	return modules, err
}

func holdsNoModules(folder string) bool {
	return strings.HasPrefix(filepath.Base(folder), ".") || holds(folder, toolchain.VirtualEnvMarker)
}

// onlyMentions says whether f is a script that p's main file names in a string, as "bob.py", while it reads the
// input itself. Such a file is built with p in case it is run, but is no sign that the two have one author.
func (p *program) onlyMentions(f *file) bool {
	if f == p.main() || !toolchain.IsPython(f.sourceName()) {
		return false
	}
	main := p.main().outlined()
	return main.Reads && f.outlined().Starts && main.Modules[strings.ToLower(path.Base(f.name))]
}
