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
	spare   []Spare // those that are not among the files yet
	classes []spareClass
	read    []string // what else its compiler may read
	problem string   // why it cannot be built, if that is already known
}

// newLayout gives the main file a name that means nothing to any toolchain. It stays
// in its folder, and the others keep their names, since they refer to each other.
func newLayout(s Source, l *Language) *layout {
	out := new(layout)
	v := &out.values
	included := s.included()
	for i, f := range s.Files {
		out.files = append(out.files, File{f.Name, s.respellIncludes(f.Name, f.forCompiler())})
		if len(s.Files)+len(s.Spare) > 1 {
			v.searchBeside(f.Name)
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
	out.placeSpares(s, l)
	// The others may import the main file by its own name.
	if len(s.Files) > 1 && out.files[0].Name != s.Files[0].Name {
		out.files = append(out.files, File{s.Files[0].Name, out.files[0].Data})
	}
	return out
}

// placeSpares gives the compiler the spares that have been added. The others only lie
// there, unless a step of preparation has to place them or they would be in its way.
func (build *layout) placeSpares(s Source, l *Language) {
	v := &build.values
	for _, f := range s.Spare {
		if l.Prepare != "" && syntaxOf(f.Name).linker != objectLinker && !hasUnit(s.added, f.Name) {
			build.spare = append(build.spare, f)
			continue
		}
		build.files = append(build.files, File{f.Name, s.respellIncludes(f.Name, f.forCompiler())})
		v.searchBeside(f.Name)
	}
	for _, u := range s.added {
		v.Added = append(v.Added, unit{Name: u.Name, As: u.As})
		if u.object == nil {
			v.Sources = append(v.Sources, u.arguments()...)
			continue
		}
		build.files = append(build.files, File{u.Name + ".o", u.object})
		v.Sources = append(v.Sources, "./"+u.Name+".o")
	}
}

func (v *values) searchBeside(file string) {
	if folder := "./" + path.Dir(file); !slices.Contains(v.folders, folder) {
		v.folders = append(v.folders, folder)
	}
}

// authorName returns the name that a file had before any renaming.
func (build *layout) authorName(name string) string {
	return strings.NewReplacer(build.values.Renamed...).Replace(name)
}

// rename moves one of the files that the compiler is given.
func (build *layout) rename(file int, name string) {
	v := &build.values
	old := build.files[file].Name
	author := build.authorName(old)
	v.Renamed = append([]string{"./" + name, author, name, author}, v.Renamed...)
	v.Sources[slices.Index(v.Sources, "./"+old)] = "./" + name
	build.files[file].Name = name
}

// exclude keeps from the compiler the files, other than the main one, whose
// names end in any of these ways.
func (build *layout) exclude(endings ...string) {
	v := &build.values
	v.Sources = append(v.Sources[:1], slices.DeleteFunc(v.Sources[1:], func(name string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
	})...)
}
