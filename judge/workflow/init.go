package workflow

import (
	"fmt"
	"os"
	"path/filepath"

	"firejudge/judge/atomicfile"
	"firejudge/judge/starter"
)

// Init starts a project in dir, and returns the files that it wrote. It replaces none.
func Init(b Bundle, dir string) (written []string, err error) {
	files, err := starter.Files(b.Cases)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		path := filepath.Join(dir, f.Name)
		if _, err := os.Lstat(path); err == nil {
			return nil, BadInput(fmt.Errorf("%s is already there, so nothing was written; name a new folder", path))
		}
		written = append(written, path)
	}
	for i, f := range files {
		if err := atomicfile.WriteBytes(written[i], f.Data); err != nil {
			return nil, err
		}
	}
	return written, nil
}
