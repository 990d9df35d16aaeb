package toolchain

import (
	"path/filepath"
	"strings"
)

// javaFiles returns what a JVM reads besides its bin and lib folders, if the language runs on one.
func (in *install) javaFiles() []string {
	java, err := filepath.EvalSymlinks(in.programs[in.Run[0]])
	if err != nil || filepath.Base(java) != "java" {
		return nil
	}
	home := filepath.Dir(filepath.Dir(java))
	return []string{filepath.Join(home, "conf"), filepath.Join(home, "release"), filepath.Join(home, "jre")}
}

// splitJVMOptions takes the -J options, which are for the JVM, from a compiler's arguments.
func splitJVMOptions(args []string) (options, rest []string) {
	for _, word := range args {
		if option, found := strings.CutPrefix(word, "-J"); found {
			options = append(options, option)
		} else {
			rest = append(rest, word)
		}
	}
	return options, rest
}
