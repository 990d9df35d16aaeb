package folder

import (
	"maps"
	"path"
	"slices"
	"strings"

	"firejudge/judge"
)

// rule is what a folder, or a pattern in submissions.yaml, asks of a submission.
// A list that is nil asks nothing.
type rule struct {
	Permitted  words  // on every case
	Required   words  // on at least one
	Timing     string `yaml:"use_for_time_limit"`
	EntryPoint string `yaml:"entrypoint"`
}

// folderRules returns what the format's folders ask.
func folderRules(v Version) map[string]rule {
	only := func(code string) rule { return rule{Permitted: words{"AC", code}, Required: words{code}} }
	rules := map[string]rule{
		"accepted":            only("AC"),
		"wrong_answer":        only("WA"),
		"time_limit_exceeded": only("TLE"),
		"run_time_error":      only("RTE"),
	}
	if v == Legacy {
		rules["time_limit_exceeded"] = rule{Permitted: words{"AC", "WA", "TLE"}, Required: words{"TLE"}}
		return rules
	}
	rules["rejected"] = rule{Required: words{"WA", "TLE", "RTE"}}
	rules["brute_force"] = rule{Permitted: words{"AC", "TLE", "RTE"}, Required: words{"TLE", "RTE"}}
	return rules
}

const rulesFile = "submissions/submissions.yaml"

// readRules returns the rules by their patterns.
func (p *Package) readRules() (map[string]rule, error) {
	rules := folderRules(p.Version)
	if p.Version == Legacy {
		return rules, nil
	}
	var stated map[string]rule
	if err := decode(p, rulesFile, &stated); err != nil {
		return nil, err
	}
	for _, pattern := range slices.Sorted(maps.Keys(stated)) {
		r := stated[pattern]
		for _, code := range slices.Concat(r.Permitted, r.Required) {
			if !slices.Contains([]string{"AC", "WA", "TLE", "RTE"}, code) {
				return nil, p.files.errorf(rulesFile, "%.40q under %.40q is not a verdict; write AC, WA, TLE or RTE",
					code, pattern)
			}
		}
		if r.Permitted == nil {
			r.Permitted = rules[pattern].Permitted
		}
		if r.Required == nil {
			r.Required = rules[pattern].Required
		}
		rules[pattern] = r
	}
	return rules, nil
}

// rulesFor returns the rules whose patterns match a submission or its folder.
func rulesFor(name string, rules map[string]rule) (found []rule) {
	for _, pattern := range slices.Sorted(maps.Keys(rules)) {
		if slices.ContainsFunc(expandBraces(pattern), func(glob string) bool {
			itself, _ := path.Match(glob, name)
			folder, _ := path.Match(glob, path.Dir(name))
			return itself || folder
		}) {
			found = append(found, rules[pattern])
		}
	}
	return found
}

// expandBraces turns "a.{c,py}" into "a.c" and "a.py".
func expandBraces(pattern string) []string {
	const most = 1000 // of steps, since a few braces multiply into millions
	var done []string
	queue := []string{pattern}
	for i := 0; i < len(queue); i++ {
		inside, after, closed := strings.Cut(queue[i], "}")
		open := strings.LastIndexByte(inside, '{')
		if !closed || open < 0 {
			done = append(done, queue[i])
			continue
		}
		for choice := range strings.SplitSeq(inside[open+1:], ",") {
			if len(queue) < most {
				queue = append(queue, inside[:open]+choice+after)
			}
		}
	}
	return done
}

func allows(list words, v judge.Verdict) bool {
	return list == nil || slices.Contains(list, v.String())
}

// expected returns the verdicts that the first failing case may have under the
// rules, with AC if none need fail.
func expected(rules []rule) (verdicts []judge.Verdict) {
	if len(rules) == 0 {
		return nil
	}
	for _, v := range []judge.Verdict{judge.Accepted, judge.WrongAnswer, judge.TimeLimit, judge.RuntimeError} {
		forbids := func(r rule) bool { return !allows(r.Permitted, v) || v == judge.Accepted && !allows(r.Required, v) }
		if !slices.ContainsFunc(rules, forbids) {
			verdicts = append(verdicts, v)
		}
	}
	return Fold(verdicts)
}

// Fold adds to expected verdicts those for which the format has no name: running
// out of memory is a run-time error, and too much output is a wrong answer.
func Fold(expected []judge.Verdict) []judge.Verdict {
	folded := slices.Clone(expected)
	add := func(named, unnamed judge.Verdict) {
		if slices.Contains(folded, named) && !slices.Contains(folded, unnamed) {
			folded = append(folded, unnamed)
		}
	}
	add(judge.WrongAnswer, judge.OutputLimit)
	add(judge.RuntimeError, judge.MemoryLimit)
	return folded
}
