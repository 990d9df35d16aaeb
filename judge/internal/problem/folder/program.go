package folder

import (
	"fmt"
	"maps"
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
			const tooLarge = "%s is larger than %d MiB, the limit for a program; remove what is not source"
			return nil, fmt.Errorf(tooLarge, p.files.where(program.path), maxProgramSize>>20)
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
	outlines := map[int]*toolchain.Outline{}
	imported := map[string]bool{}
	for i, f := range files {
		if len(known.ForPackaged(f)) > 0 {
			outlines[i] = f.Outline()
			maps.Copy(imported, outlines[i].Modules)
		}
	}
	main := -1
	best := -1
	for _, i := range slices.Sorted(maps.Keys(outlines)) {
		if rank := rankAsMain(files[i], outlines[i], entryPoint, imported); rank > best {
			main = i
			best = rank
		}
	}
	if main < 0 {
		return toolchain.Source{}, false
	}
	ordered := slices.Concat(files[main:main+1], files[:main], files[main+1:])
	return toolchain.Source{Files: ordered, Languages: known.ForPackaged(files[main])}, true
}

// rankAsMain is highest for the file that is likeliest to start the program.
func rankAsMain(f toolchain.File, outline *toolchain.Outline, entryPoint string, imported map[string]bool) (rank int) {
	stem := strings.TrimSuffix(f.Name, path.Ext(f.Name))
	named := toolchain.NamedAsMain(f.Name)
	signs := []bool{ // each outweighs all that follow it
		f.Name == entryPoint || stem == entryPoint,
		outline.Starts || outline.Script && named,
		named,
		!imported[toolchain.ModuleName(f.Name)],
		f.MentionsMain(),
	}
	for _, present := range signs {
		rank *= 2
		if present {
			rank++
		}
	}
	return rank
}
