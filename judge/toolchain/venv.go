package toolchain

import (
	"os"
	"path/filepath"

	"firejudge/judge/internal/lazy"
)

// virtualEnvOf returns the Python virtual environment that a program is in, or "". Such
// an interpreter finds its packages only if it is started by that path, and not by its link's target.
func virtualEnvOf(program string) string {
	folder := filepath.Dir(filepath.Dir(program))
	if _, err := os.Stat(filepath.Join(folder, VirtualEnvMarker)); err != nil {
		return ""
	}
	return folder
}

var baseInterpreterFolder = lazy.Regexp(`(?m)^home *= *([^\r\n]+)`)

// virtualEnvFiles returns what an interpreter needs of its virtual environment, if it is in one.
// The rest of that folder stays out of reach, since it may be a project's too.
func virtualEnvFiles(program string) []string {
	folder := virtualEnvOf(program)
	if folder == "" {
		return nil
	}
	marker := filepath.Join(folder, VirtualEnvMarker)
	files := append(packageFolders(folder), marker)
	// An interpreter that was copied, not linked, still uses the original's library.
	settings, _ := os.ReadFile(marker) // the interpreter reports it if it cannot either
	if match := baseInterpreterFolder().FindSubmatch(settings); match != nil {
		files = append(files, filepath.Join(filepath.Dir(string(match[1])), "lib"))
	}
	return files
}

// packageFolders returns the folders in which pip or apt installs modules for a Python with this home.
func packageFolders(home string) []string {
	var folders []string
	for _, lib := range []string{"lib", "lib64", "local/lib", "local/lib64"} {
		// The home can spoil the pattern only by a bracket in its name.
		found, _ := filepath.Glob(filepath.Join(home, lib, "py*", "*-packages"))
		folders = append(folders, found...)
	}
	return folders
}

// moduleStamps change when a Python module is installed or removed, so that a program
// which failed for want of one is run again.
func moduleStamps(program, home string) []string {
	folders := packageFolders(home)
	if virtualEnv := virtualEnvOf(program); virtualEnv != "" {
		folders = append(folders, packageFolders(virtualEnv)...)
	}
	var stamps []string
	for _, folder := range folders {
		stamps = append(stamps, stamp(folder))
	}
	return stamps
}
