package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge/internal/lazy"
)

// objectLinker knows the words of GNU ld and gold, of lld, and of Apple's linker.
var objectLinker = &linker{
	missing: anyOf("undefined reference to [`'‘](.+)['’]", `undefined symbol: (.+)`, `"(.+)", referenced from`),
}

const objectName = "firejudge_spare.o"

// compileObjects compiles each C or C++ spare by itself, to learn what it defines.
func (b *Builder) compileObjects(ctx context.Context, in *install, s Source, r recipe) ([]unit, error) {
	if err := b.Slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer b.Slots.Release(1)
	p, err := b.newProgramInFolder(ctx, in, s, r)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	const mostStopped = 2 // each takes the compiler's whole time limit
	var units []unit
	stopped := 0
	for _, u := range objectUnits(s, in.Language) {
		if err := p.compileObject(ctx, &u); err != nil {
			return nil, err
		}
		if !u.defines["main"] && !u.defines["_main"] {
			units = append(units, u)
		}
		if u.stopped {
			stopped++
		}
		if stopped == mostStopped {
			break
		}
	}
	return units, nil
}

// objectUnits offers a C file to a C++ program in both languages, since its author
// may have given it to gcc or to g++. The names that are missing tell which.
func objectUnits(s Source, l *Language) []unit {
	var units []unit
	for _, f := range s.Spare {
		includesIt := func(other Spare) bool { return slices.Contains(other.Includes, f.Name) }
		if slices.ContainsFunc(s.Spare, includesIt) || f.OnlyIncluded {
			continue
		}
		if extensionOf(f.Name) == ".c" {
			units = append(units, unit{Name: f.Name, As: "c"})
		}
		if l.Extensions[0] != ".c" {
			units = append(units, unit{Name: f.Name, As: "c++"})
		}
	}
	return units
}

// arguments returns what stands for the unit's source in a compile command.
func (u unit) arguments() []string {
	if u.As == "" {
		return []string{"./" + u.Name}
	}
	return []string{"-x", u.As, "./" + u.Name, "-x", "none"}
}

// withoutFiles returns a compile command's flags, less those that name its input and output.
func withoutFiles(compile []string) []string {
	var flags []string
	for i, word := range compile[1:] {
		if word != "-o" && compile[i] != "-o" && !strings.Contains(word, "{source") && !strings.HasPrefix(word, "-l") {
			flags = append(flags, word)
		}
	}
	return flags
}

func (p *Program) compileObject(ctx context.Context, u *unit) error {
	in := p.install
	compile := recipe{standard: p.values.Dialect}.command(in.Language)
	c := in.tool(slices.Concat(in.Compile[:1], withoutFiles(compile)), p.values, p.dir)
	c.Args = append(c.Args, "-c", "-o", objectName, "-x", u.As, "./"+u.Name)
	exit, err := p.box.Run(ctx, c)
	if err != nil {
		return err
	}
	if exit.Failed() {
		err := p.recordFailure(exit)
		u.errors = p.Messages
		u.stopped = p.overLimit
		return err
	}
	u.defines, err = p.symbols(ctx)
	if err != nil {
		return err
	}
	u.object, err = os.ReadFile(filepath.Join(p.dir, objectName))
	return err
}

var weakKinds = []string{"W", "V", "u"}

var definedSymbol = lazy.Regexp(`(?m)^[0-9a-f]+ (\w) ([^\r\n]+)`)

// symbols asks nm what the object defines, in the spelling of the linker's messages.
func (p *Program) symbols(ctx context.Context) (map[string]bool, error) {
	nm, _, err := findProgram(ctx, filepath.Join(p.install.home, "bin", "nm"), nil)
	if err != nil {
		nm, _, err = findProgram(ctx, "nm", nil)
	}
	if err != nil {
		return nil, err
	}
	c := p.install.tool([]string{nm, "-g", "-C", objectName}, p.values, p.dir)
	c.Limits.Output = max(c.Limits.Output, 16<<20) // templates have long names
	exit, err := p.box.Run(ctx, c)
	if err != nil {
		return nil, err
	}
	if exit.Failed() {
		return nil, fmt.Errorf("nm cannot list what a compiled file defines: %.300s", exit.Stderr)
	}
	defines := map[string]bool{}
	for _, match := range definedSymbol().FindAllStringSubmatch(string(exit.Stdout), -1) {
		defines[match[2]] = !slices.Contains(weakKinds, match[1])
	}
	return defines, nil
}
