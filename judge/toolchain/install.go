package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"firejudge/judge/cache"
	"firejudge/judge/sandbox"
)

// ErrMissing means that a language's compiler or interpreter is not installed.
var ErrMissing = errors.New("is not installed")

// install is a language as this machine has it.
type install struct {
	*Language
	programs map[string]string // the path for each command's first word
	home     string            // the folder above the compiler's bin
	version  string
	limits   sandbox.Limits // on its compiler
	id       string         // changes whenever a build might
	toolRead []string       // what its compiler may read
	runRead  []string       // and its programs
}

var toolFolders = []string{"/usr/bin", "/bin", "/usr/libexec", "/usr/include", "/usr/local/include"}

func (b *Builder) findInstall(ctx context.Context, l *Language) (*install, error) {
	in := &install{Language: l, programs: map[string]string{}}
	in.limits = cmp.Or(b.CompileLimits, defaultCompileLimits)
	var first string
	var own, libraries, stamps []string
	for _, command := range [][]string{l.Compile, l.Link, l.Run} {
		if len(command) == 0 || strings.HasPrefix(command[0], "./") || in.programs[command[0]] != "" {
			continue
		}
		path, resolved, err := findProgram(ctx, values{home: in.home}.expand(command[:1])[0], l.Locate)
		if err != nil {
			return nil, err
		}
		home := filepath.Dir(filepath.Dir(resolved))
		if first == "" {
			first = path
			in.home = home
		}
		in.programs[command[0]] = path
		own = append(own, resolved)
		own = append(own, virtualEnvFiles(path)...)
		stamps = append(stamps, stamp(resolved))
		if l.Prepare == "python" {
			stamps = append(stamps, moduleStamps(path, home)...)
		}
		if filepath.Base(filepath.Dir(resolved)) == "bin" {
			for _, sub := range []string{"bin", "lib", "lib64", "libexec", "include"} {
				own = append(own, filepath.Join(home, sub))
			}
		}
		if prefix := condaPrefix(resolved); prefix != "" {
			own = append(own, globsIn(prefix, "bin", "libexec", "include")...)
			libraries = append(libraries, globsIn(prefix, condaLibraries...)...)
		}
	}
	if in.usesKotlinJar() {
		if err := in.findKotlin(); err != nil {
			return nil, err
		}
		stamps = append(stamps, stamp(filepath.Join(in.home, kotlinCompilerJar)))
	}
	extra := in.javaFiles()
	for _, pattern := range l.Read {
		// The config has checked the pattern's syntax.
		matches, _ := filepath.Glob(strings.ReplaceAll(pattern, "{home}", in.home))
		extra = append(extra, matches...)
		if !strings.HasPrefix(pattern, "{home}") { // those change only with the compiler
			stamps = append(stamps, treeStamps(matches)...)
		}
	}
	system := sandbox.System()
	in.toolRead = sandbox.Readable(slices.Concat(system, toolFolders, own, libraries, extra)...)[len(system):]
	in.runRead = in.toolRead
	if strings.HasPrefix(l.Run[0], "./") {
		libraries = append(libraries, in.home+"/lib", in.home+"/lib64")
		in.runRead = sandbox.Readable(slices.Concat(system, libraries, extra)...)[len(system):]
	}
	exposed := slices.Concat(system, in.toolRead)
	for _, private := range b.Private {
		private, err := filepath.EvalSymlinks(private)
		if err == nil && b.Box.Level() != sandbox.Unconfined && sandbox.Beneath(private, exposed) {
			const advice = "where solutions could read it; move it elsewhere"
			return nil, fmt.Errorf("%s is among the files of the %s toolchain, %s", private, l.Name, advice)
		}
	}
	// Upgrading a library renames files into these folders.
	for _, folder := range in.toolRead {
		if filepath.Base(folder) == "include" {
			stamps = append(stamps, stamp(folder))
		}
	}
	version, err := b.version(ctx, first, l.Version, cache.Key(stamps...))
	if err != nil {
		return nil, err
	}
	in.version = cmp.Or(in.version, version)
	in.id = cache.Key(append(stamps, in.version, fmt.Sprintf("%#v", *l))...)
	return in, ctx.Err()
}

// findProgram returns the path by which to start a program, and the file behind it.
func findProgram(ctx context.Context, name string, locate []string) (path, resolved string, err error) {
	candidates := []string{name}
	if filepath.Base(name) == name {
		candidates = nil
		for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
			for _, each := range programNames(name) {
				if filepath.IsAbs(dir) {
					candidates = append(candidates, filepath.Join(dir, each))
				}
			}
		}
	}
	for _, candidate := range candidates {
		path, err = exec.LookPath(candidate)
		if err != nil {
			continue
		}
		resolved, err = filepath.EvalSymlinks(path)
		// These stand in for the compiler and need a home of their own to write in.
		if err != nil || slices.Contains([]string{"ccache", "sccache", "distcc"}, filepath.Base(resolved)) {
			continue
		}
		if len(locate) == 0 || !mayBeShim(path, resolved) {
			return path, resolved, nil
		}
		found, err := queryTool(ctx, path, locate)
		if outOfResources(err) {
			return "", "", fmt.Errorf("cannot start %s: %w", path, err)
		} else if err != nil {
			continue // a shim with nothing behind it
		}
		if info, err := os.Stat(found); err == nil && info.IsDir() {
			found = filepath.Join(found, "bin", filepath.Base(path))
		}
		resolved, err = filepath.EvalSymlinks(found)
		if err == nil && virtualEnvOf(found) != "" {
			return found, resolved, nil
		}
		if err == nil {
			return resolved, resolved, nil
		}
	}
	if ctx.Err() != nil {
		return "", "", ctx.Err()
	}
	return "", "", fmt.Errorf("%s %w", name, ErrMissing)
}

// outOfResources reports whether a program failed to run for want of the machine's resources.
func outOfResources(err error) bool {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		reported := func(fault string) bool { return bytes.Contains(exit.Stderr, []byte(fault)) }
		return slices.ContainsFunc(hostFaults, reported)
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	return slices.Contains([]syscall.Errno{syscall.EMFILE, syscall.ENFILE, syscall.EAGAIN, syscall.ENOMEM}, errno)
}

// queryTool runs a toolchain's program, unconfined and on no one's source, and returns
// the first line that it prints.
func queryTool(ctx context.Context, program string, args []string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = filepath.Dir(program) // not among submissions, whose files could steer a shim
	out, err := cmd.Output()
	if err == nil && len(out) == 0 { // as from javac 8, which gives its version on standard error
		cmd = exec.CommandContext(ctx, program, args...)
		cmd.Dir = filepath.Dir(program)
		out, err = cmd.CombinedOutput()
	}
	line, _, _ := bytes.Cut(out, []byte("\n"))
	return strings.TrimSpace(string(line)), err
}

func (b *Builder) version(ctx context.Context, program string, args []string, stamps string) (string, error) {
	if len(args) == 0 || program == "" {
		return filepath.Base(program), nil
	}
	key := cache.Key("version", stamps, fmt.Sprint(args))
	// A script can stay the same while the compiler that it calls changes.
	if version, found := cache.Load[string](b.Cache, key); found && !isScript(program) {
		return version, nil
	}
	version, err := queryTool(ctx, program, args)
	if outOfResources(err) {
		return "", fmt.Errorf("cannot start %s: %w", program, err)
	}
	if err != nil {
		return filepath.Base(program), nil
	}
	cache.Save(b.Cache, key, version)
	return version, nil
}

func isScript(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	var magic [2]byte
	_, _ = f.Read(magic[:])
	return string(magic[:]) == "#!"
}

func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano())
}

// treeStamps covers files that the config points a compiler at, such as a folder of headers.
func treeStamps(roots []string) []string {
	var stamps []string
	for _, root := range sandbox.Readable(roots...) {
		_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
			stamps = append(stamps, stamp(path))
			return nil
		})
	}
	return stamps
}

// command fills in a command of this language, to run in dir.
func (in *install) command(words []string, v values, dir string, limits sandbox.Limits) sandbox.Command {
	v.home = in.home
	v.memory = limits.Memory
	args := v.expand(words)
	if path, found := in.programs[words[0]]; found {
		args[0] = path
	}
	if words[0] == "kotlinc" && in.usesKotlinJar() {
		args = in.kotlinCommand(args[1:])
	}
	search := strings.Join([]string{filepath.Join(in.home, "bin"), "/usr/bin", "/bin"}, string(os.PathListSeparator))
	env := append(v.expand(in.Env), "PATH="+search, "HOME="+dir, "TMPDIR="+dir, "TMP="+dir, "LANG=C.UTF-8")
	return sandbox.Command{Args: args, Env: env, Dir: dir, Read: in.runRead, Limits: limits}
}
