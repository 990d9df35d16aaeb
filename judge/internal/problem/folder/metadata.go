package folder

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"
)

// metadata is what judging needs of problem.yaml, in either version.
type metadata struct {
	Version        string `yaml:"problem_format_version"`
	Name           variants
	Type           words
	Validation     words
	ValidatorFlags words `yaml:"validator_flags"`
	FileWriting    bool  `yaml:"allow_file_writing"`
	Constants      map[string]variants
	Limits         statedLimits
	Others         map[string]yaml.Node `yaml:",inline"`
}

// otherKeys are in the format, and do not bear on a verdict here.
const otherKeys = "uuid version author credits source source_url license rights_owner " +
	"embargo_until keywords languages grading"

type statedLimits struct {
	Time        *float64 `yaml:"time_limit"`
	Multiplier  *float64 `yaml:"time_multiplier"`
	Multipliers struct {
		Accepted *float64 `yaml:"ac_to_time_limit"`
	} `yaml:"time_multipliers"`
	Resolution       *float64 `yaml:"time_resolution"`
	Memory, Output   *float64
	ValidationTime   *float64 `yaml:"validation_time"`
	ValidationMemory *float64 `yaml:"validation_memory"`
	ValidationOutput *float64 `yaml:"validation_output"`
}

// readMetadata returns the arguments that problem.yaml gives to every validator.
func (p *Package) readMetadata() ([]string, error) {
	var m metadata
	if err := decode(p, metadataFile, &m); err != nil {
		return nil, err
	}
	switch m.Version {
	case "", "legacy", "legacy-icpc":
		p.Version = Legacy
	case "2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft": // the names that it had as a draft
		p.Version = V2025
	default:
		return nil, p.files.errorf(metadataFile, "problem_format_version %.40q is unknown; convert the package to %s or %s",
			m.Version, Legacy, V2025)
	}
	if err := p.checkKind(&m); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(m.Others)) {
		if !slices.Contains(strings.Fields(otherKeys), key) {
			p.ignore(metadataFile, fmt.Sprintf("the key %.40q is not in the format", key))
		}
	}
	p.Name = cmp.Or(m.Name[""], m.Name["en"])
	for _, language := range slices.Sorted(maps.Keys(m.Name)) {
		p.Name = cmp.Or(p.Name, m.Name[language])
	}
	folder, _ := filepath.Abs(p.files.path)
	p.Name = cmp.Or(p.Name, strings.TrimSuffix(filepath.Base(folder), filepath.Ext(folder)))
	p.constants = constantsOf(m.Constants)
	if err := p.readLimits(m.Limits); err != nil {
		return nil, err
	}
	return m.ValidatorFlags, p.findValidators(slices.Contains(m.Validation, "custom"))
}

func (p *Package) checkKind(m *metadata) error {
	for _, word := range slices.Concat(m.Type, m.Validation) {
		switch word {
		case "pass-fail", "default", "custom":
		case "score":
			return p.unsupported(metadataFile, "scoring problems are")
		case "scoring", "interactive", "multi-pass", "submit-answer":
			return p.unsupported(metadataFile, word+" problems are")
		default:
			return p.files.errorf(metadataFile, "%.40q is no type or validation of the format; "+
				`write "type: pass-fail", or "validation: custom"`, word)
		}
	}
	if m.FileWriting {
		return p.unsupported(metadataFile, "allow_file_writing is")
	}
	return cmp.Or(
		p.refuseFolder("include", "files included with every submission are"),
		p.refuseFolder("static_validator", "static validators are"),
	)
}

// refuseFolder fails if the folder of an unsupported feature holds anything.
func (p *Package) refuseFolder(dir, feature string) error {
	found, err := p.list(dir)
	if len(found) > 0 {
		return p.unsupported(dir, feature)
	}
	return err
}

func constantsOf(constants map[string]variants) *strings.Replacer {
	var pairs []string
	for name, forms := range constants {
		value := cmp.Or(forms[""], forms["value"])
		pairs = append(pairs, "{{"+name+"}}", value, "{{"+name+".value}}", value)
		for variant, form := range forms {
			pairs = append(pairs, "{{"+name+"."+variant+"}}", form)
		}
	}
	return strings.NewReplacer(pairs...)
}

const shortestTime, longestTime = 0.001, 3600 // in seconds

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1e6)) * time.Microsecond
}

func (p *Package) readLimits(s statedLimits) (err error) {
	number := func(key string, stated *float64, otherwise, least, most float64) float64 {
		if stated == nil {
			return otherwise
		}
		if inRange := least <= *stated && *stated <= most; !inRange && err == nil {
			err = p.files.errorf(metadataFile, "limits.%s is %g; write a number from %g to %.0f",
				key, *stated, least, most)
		}
		return *stated
	}
	const mib = 1 << 20
	p.Limits = Limits{
		Time:             duration(number("time_limit", s.Time, 0, shortestTime, longestTime)),
		TimeFrom:         metadataFile,
		Memory:           int64(number("memory", s.Memory, 0, 1, 1<<20) * mib),
		Output:           int64(number("output", s.Output, 0, 0.001, 1024) * mib),
		multiplier:       number("time_multiplier", s.Multiplier, 5, 1, 1000),
		resolution:       duration(number("time_resolution", s.Resolution, 1, shortestTime, longestTime)),
		validationTime:   duration(number("validation_time", s.ValidationTime, 60, shortestTime, longestTime)),
		validationMemory: int64(number("validation_memory", s.ValidationMemory, 2048, 1, 1<<20) * mib),
		validationOutput: int64(number("validation_output", s.ValidationOutput, 8, 0.001, 1024) * mib),
	}
	if p.Version == V2025 {
		p.Limits.multiplier = number("time_multipliers.ac_to_time_limit", s.Multipliers.Accepted, 2, 1, 1000)
	}
	// The legacy format has no key for a time limit, so DOMjudge keeps one beside it.
	for _, file := range []string{domjudgeFile, timeFile} {
		if err == nil && p.Limits.Time == 0 && p.files.has(file) {
			err = p.readTimeFile(file)
		}
	}
	return err
}

const domjudgeFile, timeFile = "domjudge-problem.ini", ".timelimit"

func (p *Package) readTimeFile(file string) error {
	text, err := p.files.read(file, maxYAMLSize)
	if err != nil {
		return err
	}
	stated := strings.TrimSpace(string(text))
	if file == domjudgeFile {
		stated = iniValue(stated, "timelimit")
	}
	if stated == "" {
		return nil
	}
	seconds, err := strconv.ParseFloat(stated, 64)
	if inRange := shortestTime <= seconds && seconds <= longestTime; err != nil || !inRange {
		return p.files.errorf(file, "%.40q is not a time limit; write seconds, from %g to %d",
			stated, shortestTime, longestTime)
	}
	p.Limits.Time = duration(seconds)
	p.Limits.TimeFrom = file
	return nil
}

// iniValue returns a key's last value, without quotes or a comment.
func iniValue(text, key string) (value string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, ";")
		if name, rest, _ := strings.Cut(line, "="); strings.TrimSpace(name) == key {
			value = strings.Trim(rest, " \t\n'\"")
		}
	}
	return value
}
