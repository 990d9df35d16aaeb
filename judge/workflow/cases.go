package workflow

import (
	"path/filepath"

	"firejudge/judge"
	"firejudge/judge/atomicfile"
)

// WriteCases writes each case as NAME.in and NAME.ans under dir, with its purpose as NAME.desc.
func WriteCases(cases []judge.Case, dir string) error {
	var outputs []Output
	for _, c := range cases {
		for _, ext := range caseFormat.extensions {
			outputs = append(outputs, Output{filepath.Join(dir, c.Name+ext), caseFormat, "the case " + c.Name})
		}
	}
	if err := Guard(nil, outputs...); err != nil {
		return err
	}
	for _, c := range cases {
		data, err := c.Data()
		if err != nil {
			return err
		}
		files := map[string][]byte{".in": data.Input, ".ans": data.Answer}
		if c.Purpose != "" {
			files[".desc"] = []byte(c.Purpose + "\n")
		}
		for ext, contents := range files {
			if err := atomicfile.WriteBytes(filepath.Join(dir, c.Name+ext), contents); err != nil {
				return err
			}
		}
	}
	return nil
}
