package toolchain

import "runtime"

// programNames returns the names that a program may have here. Python's installers for
// Windows make no python3, and the one that comes with Windows only opens its store.
func programNames(name string) []string {
	if runtime.GOOS == "windows" && name == "python3" {
		return []string{"python", name}
	}
	return []string{name}
}
