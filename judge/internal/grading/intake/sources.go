// Package intake finds the programs to judge: source files under paths, and the
// submissions in a class's folder, zip or LMS download.
package intake

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"firejudge/judge"
	"firejudge/judge/internal/files"
	"firejudge/judge/toolchain"
)

// MaxSourceSize is the most bytes that one source file may have.
const MaxSourceSize = 1 << 20

var errSourceSize = fmt.Errorf("it is larger than %d MiB, the limit for a source", MaxSourceSize>>20)

// Sources returns a solution for each source file at or under root, in order of
// name, expecting what its folders' names say. It tells of each that it skips
// for being in a language that the config lacks.
func Sources(root string, languages toolchain.Languages, tell func(note string)) ([]judge.Solution, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, files.Unreadable(root, err)
	}
	if !info.IsDir() {
		if len(languages.For(root)) == 0 {
			const unknown = `%s: no language has the extension %q; add one under "languages" in the config`
			return nil, fmt.Errorf(unknown, root, filepath.Ext(root))
		}
		s, err := load(root, filepath.ToSlash(root), languages)
		return []judge.Solution{s}, err
	}
	var solutions []judge.Solution
	add := func(file string) error {
		name, _ := filepath.Rel(root, file)
		s, err := load(file, filepath.ToSlash(name), languages)
		solutions = append(solutions, s)
		return err
	}
	inside := filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is followed
	err = filepath.WalkDir(inside, func(file string, entry fs.DirEntry, err error) error {
		hidden := file != inside && entry != nil && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && entry.IsDir() && isRunnablePackage(file):
			main := filepath.Join(file, toolchain.PackageMain)
			return cmp.Or(add(main), fs.SkipDir)
		case hidden || entry.IsDir():
			return nil
		case len(languages.For(file)) == 0:
			if note := lackingLanguage(filepath.ToSlash(file), languages); note != "" {
				tell("Not judged: " + note + ".")
			}
			return nil
		}
		return add(file)
	})
	return solutions, err
}

// lackingLanguage says what to do about a file in a language that the config lacks, or returns "".
func lackingLanguage(name string, languages toolchain.Languages) string {
	language := languages.Lacking(name)
	if language == "" {
		return ""
	}
	return fmt.Sprintf(`%s is in %s, which the config lacks; add %q under "languages"`,
		name, language, filepath.Ext(name))
}

func load(file, name string, languages toolchain.Languages) (judge.Solution, error) {
	s := judge.Solution{Name: name, Path: filepath.ToSlash(file), Expected: []judge.Verdict{expected(file)}}
	data, err := readSource(os.Stat, os.Open, file)
	if err != nil {
		return s, files.Unreadable(file, err)
	}
	source := toolchain.File{Name: filepath.Base(file), Data: data}
	s.Source.Files = append([]toolchain.File{source}, headersIn(filepath.Dir(file), source)...)
	s.Source.Languages = languages.ForFile(source)
	modules, err := packageAround(file, source)
	if err != nil {
		return s, files.Unreadable(file, err)
	}
	if modules != nil {
		s.Source.Files = modules
	}
	return s, nil
}

type statFunc = func(name string) (fs.FileInfo, error)

func readSource(stat statFunc, open func(string) (*os.File, error), name string) ([]byte, error) {
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > MaxSourceSize:
		return nil, errSourceSize
	}
	f, err := open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxSourceSize))
}

// expected returns the verdict that the nearest folder named for one expects.
func expected(file string) judge.Verdict {
	file, _ = filepath.Abs(file)
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if v := judge.FolderVerdict(filepath.Base(dir)); v != judge.NotRun {
			return v
		}
	}
	return judge.Accepted
}
