package toolchain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// prepareJava names each file after its public class, as javac requires, and
// finds the class to run.
func prepareJava(build *layout) {
	// IDEs add these. They declare no class, and javac takes them under no other name.
	build.exclude("/module-info.java", "/package-info.java")
	var given []javaOutline
	authors := map[string][]string{} // by the name that javac is given, without its folder
	for i, f := range build.files {
		if !slices.Contains(build.values.Sources, "./"+f.Name) {
			continue
		}
		outline := outlineJava(string(f.Data), stemOf(build.authorName(f.Name)))
		class := outline.fileClass()
		authors[class] = append(authors[class], build.authorName(f.Name))
		build.rename(i, fmt.Sprintf("source-%d/%s.java", i, class))
		build.values.Class = cmp.Or(build.values.Class, outline.main)
		given = append(given, outline)
	}
	// A stack trace leaves out the folder, so it tells files apart only if their names differ.
	for _, outline := range given {
		if names := authors[outline.fileClass()]; len(names) == 1 {
			build.values.Renamed = append(build.values.Renamed, "("+outline.fileClass()+".java:", "("+names[0]+":")
		}
	}
	build.placeClasses(given)
	if build.values.Class == "" {
		build.problem = "No class has a method \"public static void main(String[] args)\"."
	}
}

// shortMainPreviews are the versions of Java that take a short main only as a preview feature.
var shortMainPreviews = lazy.Regexp(`^javac (2[1-4])\b`)

// previewShortMain turns that feature on, if the program needs it and the compiler has it.
func (build *layout) previewShortMain(compiler string) {
	const launchFile = "launch.args"
	release := firstGroup(shortMainPreviews, compiler)
	if release == "" || !build.files[0].outlineJava().shortMain {
		return
	}
	v := &build.values
	v.Sources = append(v.Sources, "--enable-preview", "-source", release)
	build.files = append(build.files, File{launchFile, []byte("--enable-preview " + v.Class)})
	v.Class = "@" + launchFile
}

// JavaClass returns the class to run, if the file is a Java program.
func (f File) JavaClass() string { return f.outlineJava().main }

func (f File) outlineJava() javaOutline { return outlineJava(string(f.Text()), stemOf(f.Name)) }

var javaToken = anyOf(slashComments, tripleQuoted, doubleQuoted, singleQuoted, `[\pL\pN\pM_$]+|[{};().]`)

type javaOutline struct {
	public   string   // the public top-level type
	main     string   // the binary name of the class to run
	pkg      string   // with a dot at its end, if there is one
	top, all []string // the types at its top level, and at any

	shortMain bool // main is outside all classes, or lacks "public", "static" or its argument
}

// implicitClass names the class that Java 25 makes of a file whose main is outside all classes.
const implicitClass = "ImplicitMain"

// fileClass returns the name that the file must have, without its extension.
func (o javaOutline) fileClass() string {
	if o.main == implicitClass {
		return implicitClass
	}
	return cmp.Or(o.public, "Solution")
}

// mainType returns the top-level type that holds the class to run.
func (o javaOutline) mainType() string {
	name, _, _ := strings.Cut(strings.TrimPrefix(o.main, o.pkg), "$")
	return name
}

// outlineJava reads a file that its author saved as stem.java.
func outlineJava(text, stem string) javaOutline {
	var (
		out       javaOutline
		enclosing []string // for each open brace, the type that it opens, if any
		statement []string // the tokens since the last brace or semicolon
		best      int
		parens    int // braces inside them belong to annotations and expressions
	)
	for _, token := range javaToken().FindAllString(text, -1) {
		if parens > 0 && (token == "{" || token == "}" || token == ";") {
			continue
		}
		switch token[0] {
		case '/', '"', '\'':
			continue
		case ';':
			if len(statement) > 0 && statement[0] == "package" {
				out.pkg = strings.Join(statement[1:], "") + "."
			}
		case '}':
			enclosing = enclosing[:max(0, len(enclosing)-1)]
		case '{':
			declared := declaredType(statement)
			if declared != "" {
				out.all = append(out.all, declared)
			}
			if declared != "" && len(enclosing) == 0 {
				out.top = append(out.top, declared)
			}
			if len(enclosing) == 0 && declared != "" && slices.Contains(statement, "public") {
				out.public = declared
			}
			words := " " + strings.Join(statement, " ") + " "
			isMain := strings.Contains(words, " void main ( ")
			if isMain && len(enclosing) == 0 {
				out.main = implicitClass
				out.shortMain = true
				best = math.MaxInt
			} else if isMain && !slices.Contains(enclosing, "") {
				name := strings.Join(enclosing, "$")
				if rank := rankMain(statement, enclosing, out.public, stem); rank > best {
					out.main = out.pkg + name
					out.shortMain = !isFullMain(statement)
					best = rank
				}
			}
			enclosing = append(enclosing, declared)
		default:
			parens += strings.Count(token, "(") - strings.Count(token, ")")
			statement = append(statement, token)
			continue
		}
		statement = statement[:0]
	}
	if out.main == implicitClass { // its other classes are inside that one
		out.public = ""
		out.top = nil
	}
	return out
}

func isFullMain(signature []string) bool {
	has := func(word string) bool { return slices.Contains(signature, word) }
	return has("public") && has("static") && has("String")
}

// rankMain says how likely a method named main is to be the program's. Helper
// classes often keep one of their own, for testing.
func rankMain(signature, enclosing []string, public, stem string) int {
	has := func(word string) bool { return slices.Contains(signature, word) }
	top := len(enclosing) == 1
	rank := 1
	for _, sign := range []bool{ // the weightiest first
		has("static") && has("String") && !has("private"),
		top && enclosing[0] == public,
		top && enclosing[0] == "Main",
		top && enclosing[0] == stem,
		enclosing[0] == public,
		top,
	} {
		rank *= 2
		if sign {
			rank++
		}
	}
	return rank
}

func declaredType(statement []string) string {
	for i := 0; i+1 < len(statement); i++ {
		keyword := slices.Contains([]string{"class", "interface", "enum", "record"}, statement[i])
		if keyword && (i == 0 || statement[i-1] != ".") && statement[i+1] != "(" && statement[i+1] != "." {
			return statement[i+1]
		}
	}
	return ""
}

// javaSample makes javac load the parts of itself that solutions need.
const javaSample = `import java.io.*; import java.util.*;
class FirejudgeSample {
	static class P implements Comparable<P> { int r; public int compareTo(P o) { return r - o.r; } }
	enum E { A }
	public static void main(String[] a) throws IOException {
		Queue<P> q = new ArrayDeque<>(); int[][] t = {{1}, {2}}; Map<String, List<Integer>> m = new HashMap<>();
		try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
			for (int[] row : t) Arrays.fill(row, Integer.parseInt(new StringTokenizer(in.readLine()).nextToken()));
		}
		while (!q.isEmpty()) switch (new Scanner(System.in).next().charAt(0)) {
			case 'F': q.poll(); break; default: continue;
		}
		new Thread(null, () -> System.out.printf("%d", t[0][0] > 0 ? 1 : m.size()), "" + q, 1).start();
		new Runnable() { public void run() { new PrintWriter(System.out).println(new StringBuilder().append(1L)); } }.run();
	}
}`

// classArchive returns the file that halves javac's start-up, for someone who is
// editing: many sources go in batches instead. Java 13 and later can make it.
func classArchive(l *Language) *compilerCacheFile {
	const archive, sample = "javac.jsa", "firejudge-sample/FirejudgeSample.java"
	namesSource := func(word string) bool { return strings.Contains(word, "{source") }
	compile := slices.DeleteFunc(slices.Clone(l.Compile), namesSource)
	return &compilerCacheFile{
		name:     "javac",
		minUsers: math.MaxInt,
		inputs:   []File{{sample, []byte(javaSample)}},
		output:   archive,
		command:  append(compile, "-J-XX:ArchiveClassesAtExit="+archive, sample),
		flags:    []string{"-J-XX:SharedArchiveFile=" + archive},
	}
}
