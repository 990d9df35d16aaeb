package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"firejudge/judge/sandbox"
)

// Report says how a source was built, or why it was not.
type Report struct {
	Built    bool     `json:"built"`
	Language string   `json:"language"`
	Compiler string   `json:"compiler"`
	Standard string   `json:"standard,omitempty"`
	Command  []string `json:"command,omitempty"`
	Messages string   `json:"messages,omitempty"` // the compiler's, if no standard built
	Unused   []string `json:"unused,omitempty"`   // the spares that the build did without
	Lacks    string   `json:"lacks,omitempty"`    // a module that the program asked for and this machine does not have
	Rivals   []string `json:"rivals,omitempty"`   // spares that each define what is missing, so that nothing was built
}

// Program is a source after compiling. It can run if it was Built.
type Program struct {
	Report
	box     *sandbox.Box
	install *install
	dir     string
	values  values
	layout  *layout // nil if it came from the cache

	runFlags []string // those of a QuickRun
	runRead  []string // the files that they name

	overLimit        bool // the compiler was stopped
	crashed          bool // it ended as no compiler does that has found a mistake
	complained       bool // it failed, and not silently
	hostUlimitTooLow bool // it failed under limits of the user's shell
}

// Scale returns the limits with the language's allowance of time.
func (l *Language) Scale(limits sandbox.Limits) sandbox.Limits {
	factor := cmp.Or(l.TimeFactor, 1)
	limits.CPU = time.Duration(float64(limits.CPU) * factor)
	limits.Wall = time.Duration(float64(limits.Wall) * factor)
	return limits
}

// BuiltAs returns the language whose compiler took the source.
func (p *Program) BuiltAs() *Language { return p.install.Language }

// Box returns the sandbox in which the program runs.
func (p *Program) Box() *sandbox.Box { return p.box }

// Invocation returns what runs the program under exactly these limits.
func (p *Program) Invocation(stdin []byte, limits sandbox.Limits) sandbox.Command {
	c := p.install.command(p.install.Run, p.values, p.dir, limits)
	c.Args = slices.Insert(c.Args, 1, p.runFlags...)
	c.Read = slices.Concat(c.Read, p.runRead)
	c.Stdin = stdin
	return c
}

// Run runs the program once. The caller holds a slot.
func (p *Program) Run(ctx context.Context, stdin []byte, limits sandbox.Limits) (*sandbox.Exit, error) {
	return p.box.Run(ctx, p.Invocation(stdin, limits))
}

// OutOfMemory reports whether the runtime said that memory ran out.
func (p *Program) OutOfMemory(exit *sandbox.Exit) bool {
	return slices.ContainsFunc(p.install.OutOfMemory, func(sign string) bool {
		return bytes.Contains(exit.StderrTail, []byte(sign)) || bytes.Contains(exit.Stderr, []byte(sign))
	})
}

// Reword gives the author's file names back to a compiler's or runtime's text.
func (p *Program) Reword(text []byte) string {
	inFolder := strings.NewReplacer(p.dir+"/./", "", p.dir+string(filepath.Separator), "").Replace(string(text))
	return strings.NewReplacer(p.values.Renamed...).Replace(inFolder)
}

// Close removes the program's folder.
func (p *Program) Close() { _ = os.RemoveAll(p.dir) }
