package toolchain

// This file knows how package and version managers lay toolchains out.

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// condaLibraries are where a conda environment keeps what its packages share. Its
// compilers have a C library of their own, in a folder named for their target.
var condaLibraries = []string{"lib", "lib64", "*-conda*-linux-gnu*", "share/zoneinfo"}

// condaPrefix returns the conda environment that holds a file, or "".
func condaPrefix(file string) string {
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "conda-meta")); err == nil {
			return dir
		}
	}
	return ""
}

// globsIn returns the paths in a folder that match any of the patterns.
func globsIn(dir string, patterns ...string) []string {
	var paths []string
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // it fails only for a malformed pattern
		for _, name := range names {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// mayBeShim reports whether a program might only pass its arguments on to the real one.
func mayBeShim(path, resolved string) bool {
	if filepath.Base(resolved) != filepath.Base(path) || isScript(resolved) {
		return true
	}
	// Where rustup's proxies are hard links or copies of it, nothing in their names gives them away.
	_, err := exec.LookPath(filepath.Join(filepath.Dir(resolved), "rustup"))
	return err == nil && filepath.Base(resolved) == "rustc"+filepath.Ext(resolved)
}
