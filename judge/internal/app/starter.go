package app

import (
	"embed"
	"io/fs"
	"os/exec"
	"path"
	"strings"

	"firejudge/judge/internal/config"
	fireproblem "firejudge/judge/internal/problem/fire"
	"firejudge/judge/toolchain"
)

//go:embed starter
var starter embed.FS

// starters are the starters, in order of preference, each with the program that it needs.
var starters = []struct{ needs, file string }{{"g++", "fire.cpp"}, {"python3", "fire.py"}, {"go", "fire.go.txt"}}

// starterFiles returns a config, the sample from the built-in cases, and a correct
// solution in a language that this machine has, if it has any.
func starterFiles(cases fs.FS) ([]toolchain.File, error) {
	solution := starters[0].file
	for _, s := range starters {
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
		{starter, "starter/" + config.DefaultName, "."},
		{cases, "sample.in", fireproblem.Folder},
		{cases, "sample.ans", fireproblem.Folder},
		{starter, "starter/" + solution, "solutions"},
	} {
		data, err := fs.ReadFile(f.from, f.name)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(path.Base(f.name), ".txt")
		project = append(project, toolchain.File{Name: path.Join(f.into, name), Data: data})
	}
	return project, nil
}
