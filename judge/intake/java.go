package intake

import (
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// A javaOutline is the evidence of which types a Java file takes from others.
type javaOutline struct {
	mainClass string
	imports   map[string]string // plain names to full ones
	nested    map[string]bool   // the types that it declares inside others
	creates   map[string]bool   // the words after "new"
}

// libraryTypes are those of Java's own that students also write for themselves.
const libraryTypes = "Queue Deque ArrayDeque PriorityQueue Stack List LinkedList ArrayList Vector Map HashMap Set HashSet " +
	"Arrays Iterator Scanner Reader Writer Point Math"

func (o *outline) readJava(text string, tokens []string) {
	class := toolchain.File{Data: []byte(text)}.JavaClass()
	class, _, _ = strings.Cut(class[strings.LastIndex(class, ".")+1:], "$")
	o.java = javaOutline{class, map[string]string{}, map[string]bool{}, map[string]bool{}}
	o.defines = map[string]string{}
	depth, statement := 0, 0
	for i, token := range tokens {
		depth += strings.Count(token, "{") - strings.Count(token, "}")
		switch {
		case token == ";":
			switch tokens[statement] {
			case "package":
				o.pkg = strings.Join(tokens[statement+1:i], "")
			case "import":
				o.java.imports[tokens[i-1]] = strings.Join(tokens[statement+1:i], "")
			}
			statement = i + 1
		case i+1 == len(tokens) || !isWord(tokens[i+1]):
		case token == "new":
			o.java.creates[tokens[i+1]] = true
		case !slices.Contains([]string{"class", "interface", "enum", "record"}, token):
		case depth == 0:
			o.defines[o.pkg+"."+tokens[i+1]] = tokens[i+1]
		default:
			o.java.nested[tokens[i+1]] = true
		}
	}
}

// linkJava adds the files that declare the types which the program names.
func (b *bundle) linkJava(p *program, helpers []*file) {
	// A type in a file of its own comes before one in an older program.
	hasMain := func(f *file) bool { return f.outlined().main }
	helpers = append(slices.DeleteFunc(slices.Clone(helpers), hasMain), slices.DeleteFunc(helpers, func(f *file) bool { return !hasMain(f) })...)
	for i := 0; i < len(p.files); i++ {
		user := p.files[i].outlined()
		for _, f := range helpers {
			o := f.outlined()
			visible := o.pkg == user.pkg || o.pkg != "" && user.words[o.pkg[strings.LastIndex(o.pkg, ".")+1:]]
			if !visible || p.has(f) || !b.affordsComparing(f, p) {
				continue
			}
			named, needed := false, false
			for full, name := range o.defines {
				if user.means(f, full, name) {
					named, needed = true, needed || !p.defines(full)
				}
			}
			if needed || named && !o.main && !p.hasVersionOf(f) {
				p.add(f, f.name)
			}
		}
	}
}

// means says whether a name in this file stands for the type that f declares.
// Another program, such as a draft, often has the same names by chance, so it
// takes more than a mention to bring one in.
func (o *outline) means(f *file, full, name string) bool {
	switch imported := o.java.imports[name]; {
	case !o.words[name] || o.java.nested[name]:
		return false
	case imported != "":
		return imported == full
	case !f.outlined().main || f.namedAfter(name):
		return true
	}
	return !oneOf(name, libraryTypes) && (name == f.outlined().java.mainClass || o.java.creates[name])
}

func (f *file) namedAfter(class string) bool {
	return slices.ContainsFunc(earlierNames(f.name), func(name string) bool { return stemOf(name) == class })
}

// mayBeClassmates says whether a Java file of p could as well be another
// student's, who wrote a class of a name that p happens to use.
func (p *program) mayBeClassmates(f *file) bool {
	o := f.outlined()
	if f == p.main() || o.link != byClassName {
		return false
	}
	for name := range o.names {
		if !p.main().outlined().names[name] && (f.namedAfter(name) || !o.main && !o.words["Main"] && !oneOf(name, libraryTypes)) {
			return false
		}
	}
	return true
}
