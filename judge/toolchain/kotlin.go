package toolchain

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

const kotlinCompilerJar = "lib/kotlin-compiler.jar"

// kotlinHomes are where Kotlin's files lie, from the folder above kotlinc's bin:
// in JetBrains' zip and SDKMAN, in conda, and in Homebrew.
var kotlinHomes = []string{".", "libexec/kotlin", "libexec"}

// usesKotlinJar reports whether the judge starts Kotlin's compiler itself. The kotlinc script
// starts two JVMs, and may choose a newer Java than the one that will run the program.
func (in *install) usesKotlinJar() bool {
	return in.Prepare == "kotlin" && in.programs["kotlinc"] != "" && in.programs["java"] != ""
}

// findKotlin makes the folder of Kotlin's jars the home, and reads the compiler's version.
func (in *install) findKotlin() error {
	for _, folder := range kotlinHomes {
		home := filepath.Join(in.home, folder)
		jar := filepath.Join(home, kotlinCompilerJar)
		if _, err := os.Stat(jar); err == nil {
			in.home = home
			in.version, err = kotlinVersion(jar)
			return err
		}
	}
	const advice = "put the bin folder of Kotlin itself on PATH"
	return fmt.Errorf("kotlinc %w beside its %s in %s; %s", ErrMissing, kotlinCompilerJar, in.home, advice)
}

var jarVersion = lazy.Regexp(`(?m)^Implementation-Version: (\S+)`)

// kotlinVersion reads the jar's manifest, since asking the compiler takes seconds.
func kotlinVersion(jar string) (string, error) {
	archive, err := zip.OpenReader(jar)
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", jar, err)
	}
	defer func() { _ = archive.Close() }()
	manifest, err := fs.ReadFile(archive, "META-INF/MANIFEST.MF")
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", jar, err)
	}
	return strings.TrimSpace("kotlinc " + firstGroup(jarVersion, string(manifest))), nil
}

func firstGroup(pattern lazy.Pattern, text string) string {
	match := pattern().FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return match[1]
}

// kotlinCommand returns the command of Java's that does what kotlinc would with these arguments.
func (in *install) kotlinCommand(args []string) []string {
	options, rest := splitJVMOptions(args)
	jar := filepath.Join(in.home, kotlinCompilerJar)
	compiler := []string{"-cp", jar, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-kotlin-home", in.home}
	return slices.Concat([]string{in.programs["java"]}, options, compiler, rest)
}

var (
	kotlinNonCode = anyOf(slashComments, `"""(?s:.*?)(?:"""+|\z)`, doubleQuoted, character)
	kotlinPackage = lazy.Regexp("(?m)^\\s*package\\s+([\\pL\\w.`]+)")
	kotlinJvmName = lazy.Regexp(`(?m)^\s*@file\s*:\s*JvmName\s*\(\s*"([^"]+)"`)
	kotlinMain    = lazy.Regexp(`\bfun\s+main\s*\(`)
	kotlinToken   = anyOf(kotlinMain().String(), `\bcompanion\s+object\b`, `(?:::\s*)?[\pL\w]+`, `[{}]`)
)

// prepareKotlin finds the class to run.
func prepareKotlin(build *layout) {
	text := string(build.files[0].Data)
	code := kotlinNonCode().ReplaceAllString(text, " ")
	stem := stemOf(build.files[0].Name)
	fileClass := cmp.Or(firstGroup(kotlinJvmName, text), strings.ToUpper(stem[:1])+stem[1:]+"Kt")
	class := kotlinMainClass(code, fileClass)
	if class == "" {
		build.problem = `There is no "fun main()" outside all classes, nor one marked @JvmStatic in an object.`
	}
	if pkg := firstGroup(kotlinPackage, code); pkg != "" {
		class = strings.ReplaceAll(pkg, "`", "") + "." + class
	}
	build.values.Class = class
}

// kotlinMainClass returns the class that gets the static main method: the file's own for a
// top-level function, and otherwise the object, or the owner of the companion, that holds it.
func kotlinMainClass(code, fileClass string) string {
	var (
		enclosing          []string // for each open brace, the class that it opens, if any
		declared, previous string
		inObject           string
		static             bool
	)
	for _, token := range kotlinToken().FindAllString(code, -1) {
		isMain := kotlinMain().MatchString(token)
		switch {
		case isMain && len(enclosing) == 0:
			return fileClass
		case isMain && static:
			classes := slices.DeleteFunc(slices.Clone(enclosing), func(name string) bool { return name == "" })
			inObject = cmp.Or(inObject, strings.Join(classes, "$"))
			static = false
		case token == "{":
			enclosing = append(enclosing, declared)
			declared = ""
		case token == "}":
			enclosing = enclosing[:max(0, len(enclosing)-1)]
		case token == "JvmStatic":
			static = true
		case token == "fun" || strings.HasPrefix(token, "companion"):
			declared = "" // the last class had no body
		case previous == "class" || previous == "object":
			declared = token
		}
		previous = token
	}
	return inObject
}

var kotlinDeclaration = lazy.Regexp(`(?m)^(?:(?:@\w+|[a-z]+) +)*` +
	`(?:class|interface|object|typealias|fun|val|var) +(?:<[^\n(=]*?> *)?(?:[\pL\w.<>?, *]+\.)?([\pL\w]+)`)

var kotlinLinker = &linker{
	missing: anyOf(`(?i)unresolved reference:? '?([\pL\w]+)`),
	defines: kotlinNames,
}

// kotlinNames returns what a file declares at its top level, and the parts of its package's name.
func kotlinNames(f File) map[string]bool {
	code := kotlinNonCode().ReplaceAllString(string(f.Text()), " ")
	names := map[string]bool{}
	for _, part := range strings.FieldsFunc(firstGroup(kotlinPackage, code), endsWord) {
		names[part] = false
	}
	for _, match := range kotlinDeclaration().FindAllStringSubmatch(code, -1) {
		names[match[1]] = true
	}
	return names
}

var kotlinSyntax = &syntax{
	extensions: []string{".kt"},
	nonCode:    kotlinNonCode,
	starts:     kotlinMain,
	declares:   kotlinLinker.offer,
	linker:     kotlinLinker,
}
