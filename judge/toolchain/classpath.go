package toolchain

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// classLinker adds the Java files that javac cannot find by itself, since they
// are named after another class than the one that it needs.
var classLinker = &linker{
	missing: anyOf(
		`symbol: +(?:class|variable) (\S+)`, `package (\S+) does not exist`, `error: (\S+) is abstract; cannot be`,
	),
}

func classUnits(s Source) []unit {
	var units []unit
	for _, f := range s.Spare {
		units = append(units, unit{Name: f.Name, defines: setOf(f.outlineJava().top)})
	}
	return units
}

// A spareClass is a class whose source lies where javac looks for it.
type spareClass struct {
	path         string // with no extension
	spare, rival string
}

// placeClasses puts each spare on the class path, under the names by which javac can take it.
func (build *layout) placeClasses(given []javaOutline) {
	const longestName = 200 // that leaves room for an extension in a file's name
	taken := map[string]bool{}
	for _, outline := range given {
		for _, name := range outline.top {
			taken[outline.pathOf(name)] = true
		}
	}
	first := map[string]Spare{}
	for _, f := range build.spare {
		outline := f.outlineJava()
		for _, name := range outline.findable(f.Name) {
			at := outline.pathOf(name)
			earlier, found := first[at]
			switch {
			case taken[at] || len(at) > longestName:
			case !found:
				first[at] = f
				build.classes = append(build.classes, spareClass{path: at, spare: f.Name})
				build.files = append(build.files, File{at + ".java", f.forCompiler()})
				build.values.Renamed = append(build.values.Renamed, "./"+at+".java", f.Name)
			case earlier.rivals(f):
				i := slices.IndexFunc(build.classes, func(c spareClass) bool { return c.path == at })
				build.classes[i].rival = f.Name
			}
		}
	}
}

func (o javaOutline) pathOf(class string) string {
	return path.Join(".", strings.ReplaceAll(o.pkg, ".", "/"), class)
}

// findable returns the types after which the file may be named. Another program's
// helper classes are not among them: a draft's Queue must not hide Java's own.
func (o javaOutline) findable(file string) []string {
	switch {
	case o.public != "":
		return []string{o.public}
	case o.main == "":
		return o.top
	}
	return slices.DeleteFunc(slices.Clone(o.top), func(name string) bool {
		return name != stemOf(file) && name != o.mainType()
	})
}

// wasRead reports whether javac compiled the class, or complained of it.
func (c spareClass) wasRead(p *Program) bool {
	_, err := os.Stat(filepath.Join(p.dir, c.path+".class"))
	return err == nil || strings.Contains("\n"+p.Messages, "\n"+c.spare+":")
}

// libraryTypes are those of Java's own that students also write for themselves.
var libraryTypes = strings.Fields("Queue Deque ArrayDeque PriorityQueue Stack List LinkedList ArrayList Vector Map " +
	"HashMap Set HashSet Arrays Iterator Scanner Reader Writer Point Math")

// declaredInJava takes more than a mention as a sign that another program's class
// is used, since a draft often has the same names by chance.
func declaredInJava(f File, _ string, o *Outline) {
	outline := f.outlineJava()
	o.Types = outline.top
	original := func(name string) bool { return !slices.Contains(libraryTypes, name) }
	o.Generic = o.words["Main"] || !slices.ContainsFunc(outline.top, original)
	o.declared = setOf(outline.all)
	o.offers = slices.Clone(outline.findable(f.Name))
	for _, name := range outline.top {
		if !o.Starts {
			o.offers = append(o.offers, name)
		} else if original(name) {
			o.offers = append(o.offers, "new "+name)
		}
	}
}
