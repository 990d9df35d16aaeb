package intake

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

const maxHeaders = 100

func isHeader(name string) bool { return toolchain.IsHeader(name) }

// headersOf returns the headers that a lone source includes, directly or not, as
// far as find has them. Nothing else is taken, since a source could ask for
// another's source or for an answer; the compiler reports what is missing.
func headersOf(source toolchain.File, find func(name string) (toolchain.File, bool)) []toolchain.File {
	files := []toolchain.File{source}
	asked := map[string]bool{}
	for i := 0; i < len(files); i++ {
		for _, include := range files[i].Includes() {
			name := include.Beside
			if asked[name] || !isHeader(name) || len(files) > maxHeaders {
				continue
			}
			asked[name] = true
			header, found := find(name)
			if found && !slices.ContainsFunc(files, func(f toolchain.File) bool { return f.Name == header.Name }) {
				files = append(files, header)
			}
		}
	}
	return files[1:]
}

// headersIn returns the headers that a source includes from its folder or beneath it.
func headersIn(dir string, source toolchain.File) []toolchain.File {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()
	return headersOf(source, func(name string) (toolchain.File, bool) {
		name = spelledAsSaved(root.FS(), name)
		data, err := readSource(root.Lstat, root.Open, name)
		return toolchain.File{Name: name, Data: data}, err == nil
	})
}

// spelledAsSaved corrects the case of a name, which its author's system may ignore.
func spelledAsSaved(folder fs.FS, name string) string {
	if _, err := fs.Lstat(folder, name); !errors.Is(err, fs.ErrNotExist) || name == "." {
		return name
	}
	parent := spelledAsSaved(folder, path.Dir(name))
	entries, _ := fs.ReadDir(folder, parent) // the compiler reports what is missing
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(parent, entry.Name())
		}
	}
	return name
}
