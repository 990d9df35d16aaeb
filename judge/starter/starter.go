// Package starter holds the files of a new project.
package starter

import (
	"embed"
	"io/fs"
	"os/exec"
	"path"
	"strings"

	"firejudge/judge/config"
	"firejudge/judge/suite"
	"firejudge/judge/toolchain"
)

//go:embed files
var files embed.FS

// solutions are the starters, in order of preference, each with the program that it needs.
var solutions = []struct{ needs, file string }{{"g++", "fire.cpp"}, {"python3", "fire.py"}, {"go", "fire.go.txt"}}

// Files returns a config, the sample from the built-in cases, and a correct
// solution in a language that this machine has, if it has any.
func Files(cases fs.FS) ([]toolchain.File, error) {
	solution := solutions[0].file
	for _, s := range solutions {
		if _, err := exec.LookPath(s.needs); err == nil {
			solution = s.file
			break
		}
	}
	var project []toolchain.File
	for _, f := range []struct {
		from       fs.FS
		name, into string
	}{
		{files, "files/" + config.DefaultName, "."},
		{cases, "sample.in", suite.Folder},
		{cases, "sample.ans", suite.Folder},
		{files, "files/" + solution, "solutions"},
	} {
		data, err := fs.ReadFile(f.from, f.name)
		if err != nil {
			return nil, err
		}
		project = append(project, toolchain.File{Name: path.Join(f.into, strings.TrimSuffix(path.Base(f.name), ".txt")), Data: data})
	}
	return project, nil
}
