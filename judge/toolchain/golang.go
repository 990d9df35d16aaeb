package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"firejudge/judge/internal/lazy"

	"firejudge/judge/sandbox"
)

// goLibrary is a folder of compiled standard packages, filled as sources ask for
// them. With it the compiler and linker run directly: no build cache is shared
// between solutions, or written to by one. It lasts as long as the judge.
type goLibrary struct {
	sync.Mutex
	dir      string
	packages map[string]bool
	config   []byte // in the format of the tools' -importcfg
}

var packageLinker = &linker{
	missing: anyOf(`undefined: ([\pL\w]+)`, `(?:no field or|missing) method ([\pL\w]+)`),
}

func packageUnits(s Source) []unit {
	var units []unit
	for _, f := range s.Spare {
		u := unit{Name: f.Name, defines: map[string]bool{}}
		for _, name := range goNames(f.File) {
			// Several types may each have a method of one name.
			method, isMethod := strings.CutPrefix(name, ".")
			u.defines[method] = u.defines[method] || !isMethod
			u.hasMethods = u.hasMethods || isMethod
		}
		u.always = u.defines["init"]
		units = append(units, u)
	}
	return units
}

func declaredInGo(f File, _ string, o *Outline) {
	for _, name := range goNames(f) {
		o.offers = append(o.offers, strings.TrimPrefix(name, "."))
		o.unnamed = o.unnamed || name == "init"
	}
}

// goNames returns what a file declares for package main. A method's name begins with a dot.
func goNames(f File) []string {
	// What does not parse is for the compiler to report.
	parsed, _ := parser.ParseFile(token.NewFileSet(), "", f.forCompiler(), parser.SkipObjectResolution)
	if parsed.Name.Name != "main" {
		return nil
	}
	var names []string
	ast.Inspect(parsed, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				names = append(names, n.Name.Name)
			} else {
				names = append(names, "."+n.Name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, n.Name.Name)
		case *ast.ValueSpec:
			for _, name := range n.Names {
				names = append(names, name.Name)
			}
		default:
			return true
		}
		return false
	})
	return names
}

var goImportPath = lazy.Regexp(`^[a-z][a-z0-9]*(/[a-z][a-z0-9]*)*$`)

func prepareGo(build *layout) { build.exclude("_test.go") }

// provide adds the file importcfg, which tells the tools where a source's packages are.
func (lib *goLibrary) provide(ctx context.Context, box *sandbox.Box, in *install, build *layout) error {
	lib.Lock()
	defer lib.Unlock()
	wanted := []string{"runtime"}
	for _, f := range build.files {
		// What does not parse, or is no standard package, is for the compiler to report.
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.ImportsOnly)
		for _, spec := range parsed.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			_, err := os.Stat(filepath.Join(in.home, "src", path))
			if err == nil && goImportPath().MatchString(path) && !strings.HasPrefix(path, "cmd") {
				wanted = append(wanted, path)
			}
		}
	}
	wanted = slices.DeleteFunc(wanted, func(path string) bool { return lib.packages[path] })
	if len(wanted) > 0 {
		if err := lib.add(ctx, box, in, wanted); err != nil {
			return err
		}
	}
	build.files = append(build.files, File{"importcfg", lib.config})
	build.read = []string{lib.dir}
	return nil
}

func (lib *goLibrary) add(ctx context.Context, box *sandbox.Box, in *install, wanted []string) (err error) {
	if lib.dir == "" {
		lib.dir, err = box.Folder()
		if err != nil {
			return err
		}
		lib.packages = map[string]bool{}
	}
	// The user's own build cache usually has them all, from building the judge.
	goCache := os.Getenv("GOCACHE")
	if dir, err := os.UserCacheDir(); err == nil && goCache == "" {
		goCache = filepath.Join(dir, "go-build")
	}
	listing, err := goList(ctx, in, goCache, wanted)
	if err != nil {
		listing, err = goList(ctx, in, filepath.Join(lib.dir, "cache"), wanted)
	}
	if err != nil {
		return err
	}
	for line := range strings.Lines(listing) {
		name, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		if archive == "" || lib.packages[name] {
			continue
		}
		data, err := os.ReadFile(archive)
		if err != nil {
			return err
		}
		copied := File{strconv.Itoa(len(lib.packages)) + ".a", data}
		if err := writeFiles(lib.dir, copied); err != nil {
			return err
		}
		lib.packages[name] = true
		lib.config = fmt.Appendf(lib.config, "packagefile %s=%s\n", name, filepath.Join(lib.dir, copied.Name))
	}
	return nil
}

func goList(ctx context.Context, in *install, goCache string, packages []string) (string, error) {
	// A folder without Go files is the source's mistake. A package that has them and
	// does not build, as on a full disk, is the host's, though go list succeeds.
	const unbuilt = "unbuilt: "
	const format = "{{.ImportPath}}={{.Export}}{{if and .GoFiles .Error}}" + unbuilt + "{{.Error}}{{end}}"
	args := append([]string{"list", "-e", "-export", "-deps", "-f", format}, packages...)
	cmd := exec.CommandContext(ctx, in.programs[in.Compile[0]], args...)
	cmd.Dir = in.home
	cmd.Env = []string{
		"GOCACHE=" + goCache, "GOENV=off", "GO111MODULE=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0",
		"TMPDIR=" + os.TempDir(), "TMP=" + os.TempDir(),
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	if _, reason, found := strings.Cut(string(out), unbuilt); found {
		return "", fmt.Errorf("%.300s", reason)
	}
	return string(out), nil
}
