package toolchain

import (
	"path"
	"slices"
	"strings"
)

// layout is a source as it lies in the build folder.
type layout struct {
	files   []File
	values  values
	read    []string // what else its compiler may read
	problem string   // why it cannot be built, if that is already known
}

// lay gives the main file a name that means nothing to any toolchain. It stays
// in its folder, and the others keep their names, since they refer to each other.
func lay(s Source, l *Language) *layout {
	out := new(layout)
	v := &out.values
	included := s.included()
	for i, f := range s.Files {
		out.files = append(out.files, File{f.Name, s.respellIncludes(f.Name, f.forCompiler())})
		if folder := "./" + path.Dir(f.Name); len(s.Files) > 1 && !slices.Contains(v.folders, folder) {
			v.folders = append(v.folders, folder)
		}
		if i > 0 && (len(Languages{"": l}.For(f.Name)) == 0 || included[f.Name]) {
			continue
		}
		v.Sources = append(v.Sources, "./"+f.Name) // never an option or an @file
		if i == 0 {
			out.rename(i, path.Join(path.Dir(f.Name), "main_solution"+l.Extensions[0]))
		} else if slices.Contains(l.Compile, "{sources}") && !slices.Contains(l.Extensions, path.Ext(f.Name)) {
			out.rename(i, f.Name+l.Extensions[0]) // gcc would hand "grid.Cpp" to the linker
		}
	}
	// The others may import the main file by its own name.
	if len(s.Files) > 1 && out.files[0].Name != s.Files[0].Name {
		out.files = append(out.files, File{s.Files[0].Name, out.files[0].Data})
	}
	return out
}

// rename moves one of the files that the compiler is given.
func (laid *layout) rename(file int, name string) {
	v, old := &laid.values, laid.files[file].Name
	author := strings.NewReplacer(v.Renamed...).Replace(old)
	v.Renamed = append([]string{"./" + name, author, name, author}, v.Renamed...)
	v.Sources[slices.Index(v.Sources, "./"+old)] = "./" + name
	laid.files[file].Name = name
}

// withhold keeps from the compiler the files, other than the main one, whose
// names end in any of these ways.
func (laid *layout) withhold(endings ...string) {
	v := &laid.values
	v.Sources = append(v.Sources[:1], slices.DeleteFunc(v.Sources[1:], func(name string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
	})...)
}
