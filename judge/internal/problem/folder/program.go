package folder

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"firejudge/judge/toolchain"
)

// programFiles reads a program, which is one file or a folder.
func (p *Package) programFiles(program entry) ([]toolchain.File, error) {
	var files []toolchain.File
	size := 0
	for queue := []entry{program}; len(queue) > 0; queue = queue[1:] {
		e := queue[0]
		if e.folder {
			inside, err := p.list(e.path)
			if err != nil {
				return nil, err
			}
			queue = append(queue, inside...)
			continue
		}
		data, err := p.files.read(e.path, maxProgramSize)
		if err != nil {
			return nil, err
		}
		size += len(data)
		if size > maxProgramSize {
			return nil, fmt.Errorf("%s is larger than %d MiB, the limit for a program; remove what is not source", p.files.where(program.path), maxProgramSize>>20)
		}
		name := path.Base(e.path)
		if program.folder {
			name = strings.TrimPrefix(e.path, program.path+"/")
		}
		files = append(files, toolchain.File{Name: name, Data: []byte(p.constants.Replace(string(data)))})
	}
	return files, nil
}

// sourceOf puts a program's main file first. It reports false if none of the files
// is in a known language.
func sourceOf(files []toolchain.File, entryPoint string, known toolchain.Languages) (toolchain.Source, bool) {
	main, best := 0, -1
	for i, f := range files {
		if rank := rankAsMain(f, entryPoint); rank > best && len(languagesOf(f, known)) > 0 {
			main, best = i, rank
		}
	}
	if best < 0 {
		return toolchain.Source{}, false
	}
	return toolchain.Source{Files: slices.Concat(files[main:main+1], files[:main], files[main+1:]), Languages: languagesOf(files[main], known)}, true
}

func rankAsMain(f toolchain.File, entryPoint string) int {
	stem := strings.TrimSuffix(f.Name, path.Ext(f.Name))
	switch {
	case f.Name == entryPoint || stem == entryPoint:
		return 3
	case stem == "__main__" || strings.EqualFold(stem, "main"):
		return 2
	case bytes.Contains(f.Data, []byte("main(")) || bytes.Contains(f.Data, []byte("__main__")):
		return 1
	}
	return 0
}

// languagesOf knows the format's ways of telling Python 2 from Python 3.
func languagesOf(f toolchain.File, known toolchain.Languages) []*toolchain.Language {
	first, _, _ := bytes.Cut(f.Data, []byte("\n"))
	switch ext := path.Ext(f.Name); {
	case ext == ".py3":
		return known.For(".py")
	case ext == ".py" && bytes.HasPrefix(first, []byte("#!")) && bytes.Contains(first, []byte("python2")):
		return known.For(".py2")
	}
	return known.For(f.Name)
}
