package folder

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"firejudge/judge"
	"firejudge/judge/toolchain"
)

// Submissions are a package's example programs.
type Submissions struct {
	Solutions []judge.Solution
	Foreign   []string // the names of those in no known language
	timed     []judge.Solution
}

// Submissions reads the package's submissions. One without a tag, in a folder that
// names no verdict, is expected to do nothing in particular.
func (p *Package) Submissions(known toolchain.Languages) (*Submissions, error) {
	rules, err := p.readRules()
	if err != nil {
		return nil, err
	}
	folders, err := p.list("submissions")
	if err != nil {
		return nil, err
	}
	all := new(Submissions)
	for _, folder := range folders {
		programs := []entry{folder}
		if folder.folder {
			programs, err = p.list(folder.path)
			if err != nil {
				return nil, err
			}
		}
		for _, program := range programs {
			if program.path == rulesFile {
				continue
			}
			if err := p.addSubmission(all, program, rules, known); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (p *Package) addSubmission(
	all *Submissions, program entry, patterns map[string]rule, known toolchain.Languages,
) error {
	files, err := p.programFiles(program)
	if err != nil {
		return err
	}
	name := strings.TrimPrefix(program.path, "submissions/")
	rules := rulesFor(name, patterns)
	entryPoint := ""
	for _, r := range rules {
		entryPoint = cmp.Or(r.EntryPoint, entryPoint)
	}
	source, found := sourceOf(files, entryPoint, known)
	if !found {
		all.Foreign = append(all.Foreign, name)
		return nil
	}
	s := judge.Solution{
		Name:     name,
		Path:     filepath.ToSlash(p.files.where(program.path)),
		Source:   source,
		Expected: expected(rules),
		MaySkip:  true,
	}
	if len(rules) > 0 && len(s.Expected) == 0 {
		return p.files.errorf(rulesFile, "no verdict satisfies all the rules for %s; loosen one", name)
	}
	if !slices.ContainsFunc(rules, rule.namesVerdicts) {
		s.Expected = verdictsNamed(path.Dir(name))
	}
	s.Expected = applyTag(s.Expected, source.Files, func(why string) {
		p.Ignored = append(p.Ignored, "in "+s.Path+": "+why)
	})
	all.Solutions = append(all.Solutions, s)
	accepted := slices.Equal(s.Expected, []judge.Verdict{judge.Accepted})
	if p.Version == Legacy && accepted || p.Version == V2025 && slices.ContainsFunc(rules, rule.boundsTime) {
		all.timed = append(all.timed, s)
	}
	return nil
}

func (r rule) namesVerdicts() bool { return r.Permitted != nil || r.Required != nil }

// boundsTime reports whether the time limit must leave room for such a submission.
func (r rule) boundsTime() bool {
	return r.Timing == "lower" || !strings.EqualFold(r.Timing, "false") && !allows(r.Permitted, judge.TimeLimit)
}
