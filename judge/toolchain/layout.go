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

// lay gives the main file a name that means nothing to any toolchain. It stays
// in its folder, and the others keep their names, since they refer to each other.
func lay(s Source, l *Language) *layout {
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
	out.laySpares(s, l)
	// The others may import the main file by its own name.
	if len(s.Files) > 1 && out.files[0].Name != s.Files[0].Name {
		out.files = append(out.files, File{s.Files[0].Name, out.files[0].Data})
	}
	return out
}

// laySpares gives the compiler the spares that have been added. The others only lie
// there, unless a step of preparation has to place them or they would be in its way.
func (laid *layout) laySpares(s Source, l *Language) {
	v := &laid.values
	for _, f := range s.Spare {
		if l.Prepare != "" && syntaxOf(f.Name).linker != objectLinker && !s.hasAdded(f.Name) {
			laid.spare = append(laid.spare, f)
			continue
		}
		laid.files = append(laid.files, File{f.Name, s.respellIncludes(f.Name, f.forCompiler())})
		v.searchBeside(f.Name)
	}
	for _, u := range s.added {
		v.Added = append(v.Added, unit{Name: u.Name, As: u.As})
		if u.object == nil {
			v.Sources = append(v.Sources, u.arguments()...)
			continue
		}
		laid.files = append(laid.files, File{u.Name + ".o", u.object})
		v.Sources = append(v.Sources, "./"+u.Name+".o")
	}
}

func (v *values) searchBeside(file string) {
	if folder := "./" + path.Dir(file); !slices.Contains(v.folders, folder) {
		v.folders = append(v.folders, folder)
	}
}

// rename moves one of the files that the compiler is given.
func (laid *layout) rename(file int, name string) {
	v := &laid.values
	old := laid.files[file].Name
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
