package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// goLibrary is a folder of compiled standard packages, filled as sources ask for
// them. With it the compiler and linker run directly: no build cache is shared
// between solutions, or written to by one.
type goLibrary struct {
	sync.Mutex
	dir      string
	packages map[string]bool
	config   []byte // in the format of the tools' -importcfg
}

var packageLinker = &linker{
	missing:    anyOf(`undefined: ([\pL\w]+)`, `(?:no field or|missing) method ([\pL\w]+)`),
	sameFolder: true,
}

func packageUnits(s Source) []unit {
	var units []unit
	for _, f := range s.Spare {
		u := unit{Name: f.Name, defines: map[string]bool{}}
		for _, name := range goNames(f.File) {
			// Several types may each have a method of one name.
			method, isMethod := strings.CutPrefix(name, ".")
			u.defines[method] = u.defines[method] || !isMethod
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

var goImportPath = regexp.MustCompile(`^[a-z][a-z0-9]*(/[a-z][a-z0-9]*)*$`)

// prepareGo writes the file importcfg, which tells the tools where packages are.
func prepareGo(ctx context.Context, b *Builder, in *install, laid *layout) error {
	laid.withhold("_test.go")
	lib := &b.goStd
	lib.Lock()
	defer lib.Unlock()
	wanted := []string{"runtime"}
	for _, f := range laid.files {
		// What does not parse, or is no standard package, is for the compiler to report.
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.ImportsOnly)
		for _, spec := range parsed.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			if _, err := os.Stat(filepath.Join(in.home, "src", path)); err == nil && goImportPath.MatchString(path) && !strings.HasPrefix(path, "cmd") {
				wanted = append(wanted, path)
			}
		}
	}
	wanted = slices.DeleteFunc(wanted, func(path string) bool { return lib.packages[path] })
	if len(wanted) > 0 {
		if err := lib.add(ctx, b, in, wanted); err != nil {
			return fmt.Errorf("compiling Go's standard library: %w", err)
		}
	}
	laid.files = append(laid.files, File{"importcfg", lib.config})
	laid.read = []string{lib.dir}
	return nil
}

func (lib *goLibrary) add(ctx context.Context, b *Builder, in *install, wanted []string) (err error) {
	if lib.dir == "" {
		lib.dir, err = b.Box.Folder()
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
		if err != nil {
			return err
		}
	}
	for line := range strings.Lines(listing) {
		name, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		if archive == "" || lib.packages[name] {
			continue
		}
		copied := filepath.Join(lib.dir, strconv.Itoa(len(lib.packages))+".a")
		if err := copyArchive(copied, archive); err != nil {
			return err
		}
		lib.packages[name] = true
		lib.config = fmt.Appendf(lib.config, "packagefile %s=%s\n", name, copied)
	}
	return nil
}

func goList(ctx context.Context, in *install, goCache string, packages []string) (string, error) {
	// A folder without Go files is the source's mistake. A package that has them and
	// does not build, as on a full disk, is the host's, though go list succeeds.
	const unbuilt = "unbuilt: "
	const format = "{{.ImportPath}}={{.Export}}{{if and .GoFiles .Error}}" + unbuilt + "{{.Error}}{{end}}"
	cmd := exec.CommandContext(ctx, in.programs[in.Compile[0]], append([]string{"list", "-e", "-export", "-deps", "-f", format}, packages...)...)
	cmd.Dir = in.home
	cmd.Env = []string{"GOCACHE=" + goCache, "GOENV=off", "GO111MODULE=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0", "TMPDIR=" + os.TempDir(), "TMP=" + os.TempDir()}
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

func copyArchive(to, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Chmod(0o644), target.Close())
}
