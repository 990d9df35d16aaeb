package folder

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"firejudge/judge"
	"firejudge/judge/internal/files"
)

type contents map[string]string

const modern = "problem_format_version: 2025-09\n"

// write makes a package of the contents, adding problem.yaml, answers and one case where they are missing.
func write(t *testing.T, given contents) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "sum")
	all := contents{metadataFile: ""}
	for name := range given {
		if stem, isCase := strings.CutSuffix(name, ".in"); isCase {
			all[stem+".ans"] = "3\n"
		}
	}
	if len(all) == 1 {
		all["data/secret/1.in"] = "1 2\n"
		all["data/secret/1.ans"] = "3\n"
	}
	for _, layer := range []contents{all, given} {
		for name, text := range layer {
			must(t, files.WriteBytes(filepath.Join(dir, name), []byte(text)))
		}
	}
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, given contents) *Package {
	t.Helper()
	p, err := Open(write(t, given))
	must(t, err)
	t.Cleanup(p.Close)
	return p
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestOrderOfCases(t *testing.T) {
	for version, want := range map[string]string{
		"":     "sample/z* secret/10 secret/9 secret/a/x secret/a-b secret/b secret/b-c",
		modern: "sample/z* secret/10 secret/9 secret/a-b secret/a/x secret/b secret/b-c",
	} {
		given := contents{metadataFile: version}
		names := []string{
			"secret/b-c", "secret/b", "secret/a-b", "secret/a/x", "secret/9", "secret/10", "sample/z",
			"invalid_input/1", "secret/.draft", "secret/-x",
		}
		for _, name := range names {
			given["data/"+name+".in"] = ""
		}
		p, got := open(t, given), ""
		for _, c := range p.Cases {
			got += " " + c.Name
			if c.Public {
				got += "*"
			}
		}
		same(t, " "+want, got)
		same(t, 2, len(p.Ignored)) // -x.in and -x.ans
	}
}

func TestArgumentsAreInherited(t *testing.T) {
	for want, given := range map[string]contents{
		"case_sensitive float_tolerance 1|case_sensitive float_tolerance 2|case_sensitive": {
			metadataFile:                  "validator_flags: case_sensitive",
			"data/testdata.yaml":          "output_validator_flags: float_tolerance 1",
			"data/secret/a/testdata.yaml": "on_reject: continue",
			"data/secret/b/testdata.yaml": "output_validator_flags: {flags: float_tolerance 2}",
			"data/secret/c/testdata.yaml": "output_validator_flags: ''",
		},
		"float_tolerance 1e-6|case_sensitive|": {
			metadataFile:                    modern + "constants: {eps: {value: 1e-6}}",
			"data/secret/test_group.yaml":   "output_validator_args: [float_tolerance, {{eps}}]",
			"data/secret/b/1.yaml":          "output_validator_args: [case_sensitive]",
			"data/secret/c/test_group.yaml": "output_validator_args: []",
		},
	} {
		given["data/secret/a/1.in"] = ""
		given["data/secret/b/1.in"] = ""
		given["data/secret/c/1.in"] = ""
		p := open(t, given)
		hashes := map[string]bool{}
		var got []string
		for _, c := range p.Cases {
			got = append(got, strings.Join(p.checks[c.Name].args, " "))
			hashes[c.Hash] = true
		}
		same(t, want, strings.Join(got, "|"))
		same(t, 3, len(hashes)) // or one case's stored result would stand for another's
	}
}

func TestFilesFromWindows(t *testing.T) {
	p := open(t, contents{
		metadataFile:         "\ufeffname: Sum\r\nlimits:\r\n  memory: 64\r\n",
		domjudgeFile:         "\ufeffname = x\r\ntimelimit = '2.5' ; seconds\r\n",
		"data/secret/1.in":   "\ufeff1 2\r\n",
		"data/secret/1.ans":  "\x00\r\n",
		"data/secret/1.desc": "small\r\n",
	})
	data, err := p.Cases[0].Load()
	must(t, err)
	same(t, judge.Data{Input: []byte("1 2\n"), Answer: []byte("\x00\r\n")}, data)
	same(t, "Sum small", p.Name+" "+p.Cases[0].Purpose)
	same(t, 64<<20, p.Limits.Memory)
	same(t, 2500*time.Millisecond, p.Limits.Time)
}

func TestRefusals(t *testing.T) {
	for want, given := range map[string]contents{
		"interactive problems are not":       {metadataFile: "validation: custom interactive"},
		"multi-pass problems are not":        {metadataFile: modern + "type: [pass-fail, multi-pass]"},
		"scoring problems are not":           {metadataFile: "type: scoring"},
		"allow_file_writing is not":          {metadataFile: modern + "allow_file_writing: true"},
		"included with every submission":     {"include/cpp/driver.cpp": ""},
		"command-line arguments":             {metadataFile: modern, "data/secret/1.yaml": "args: [a]"},
		"input in files":                     {metadataFile: modern, "data/secret/1.files/a": ""},
		`version "2031-01" is unknown`:       {metadataFile: "problem_format_version: 2031-01"},
		"problem.yaml:2: unexpected str":     {metadataFile: "limits:\n  memory: 1GB"},
		"limits.time_limit is NaN":           {metadataFile: "limits: {time_limit: .nan}"},
		`"soon" is not a time limit`:         {timeFile: "soon"},
		"there is no program in":             {metadataFile: "validation: custom"},
		"problem.yaml: the default":          {metadataFile: "validator_flags: exact"},
		"testdata.yaml: float_tolerance nee": {"data/testdata.yaml": "output_validator_flags: float_tolerance"},
		`is named "v"`:                       {"data/testdata.yaml": "output_validator_flags: {name: v}"},
		"no cases":                           {"data/other/1.in": ""},
	} {
		_, err := Open(write(t, given))
		wantError(t, err, want)
	}
}

func TestUnusedValidator(t *testing.T) {
	for file, metadata := range map[string]string{
		"output_validators/v.py":    "validation: default",
		"output_validators/v/v.cpp": "",
		"output_validator/v.py":     "validator_flags: case_sensitive",
	} {
		p := open(t, contents{metadataFile: metadata, file: ""})
		same(t, 0, len(p.validators))
		if len(p.Ignored) != 1 || !strings.Contains(p.Ignored[0], "the default validator is used") {
			t.Errorf("%s: the notes are %q", file, p.Ignored)
		}
	}
}

func TestFilesOfCases(t *testing.T) {
	dir := write(t, nil)
	second := filepath.Join(dir, "data/secret/2")
	opening := func() error {
		p, err := Open(dir)
		if err == nil {
			p.Close()
		}
		return err
	}
	must(t, os.Symlink("1.in", second+".in"))
	wantError(t, opening(), "2.in has no answer")

	must(t, os.WriteFile(filepath.Join(dir, "..", "outside"), nil, 0o666))
	must(t, os.Symlink("../../../outside", second+".ans"))
	wantError(t, opening(), "a link must be relative, and lead to a file of the package")

	must(t, os.Remove(second+".ans"))
	must(t, os.WriteFile(second+".ans", nil, 0o666))
	p, err := Open(dir)
	must(t, err)
	defer p.Close()
	must(t, os.WriteFile(second+".ans", []byte("4\n"), 0o666))
	_, err = p.Cases[1].Load()
	wantError(t, err, "changed during the run")

	must(t, os.Truncate(second+".ans", maxCaseFile+1))
	wantError(t, opening(), "larger than 256 MiB")

	must(t, os.Symlink(".", filepath.Join(dir, "data/secret/0")))
	wantError(t, opening(), "levels of")
}

func zipOf(t *testing.T, prefix string, extra *zip.FileHeader) string {
	t.Helper()
	f, err := os.Create(filepath.Join(t.TempDir(), "sum.zip"))
	must(t, err)
	defer f.Close()
	z := zip.NewWriter(f)
	for _, name := range []string{metadataFile, "data/secret/1.in", "data/secret/1.ans"} {
		_, err := z.Create(prefix + name)
		must(t, err)
	}
	_, err = z.CreateRaw(extra)
	must(t, err)
	must(t, z.Close())
	return f.Name()
}

func TestZips(t *testing.T) {
	for _, prefix := range []string{"", "sum/", `sum\`} {
		p, err := Open(zipOf(t, prefix, &zip.FileHeader{Name: "__MACOSX/._sum"}))
		must(t, err)
		_, err = p.Cases[0].Load()
		must(t, err)
		same(t, "sum secret/1", p.Name+" "+p.Cases[0].Name)
		p.Close()
	}
	link := &zip.FileHeader{Name: "data/secret/2.in"}
	link.SetMode(fs.ModeSymlink)
	for header, want := range map[*zip.FileHeader]string{
		{Name: "../a"}:                           "leads out",
		{Name: `data\..\..\a`}:                   "leads out",
		{Name: "/a"}:                             "leads out",
		{Name: "C:/a"}:                           "leads out",
		link:                                     "is a link",
		{Name: "a", UncompressedSize64: 1 << 40}: "more than 16 GiB",
	} {
		_, err := Open(zipOf(t, "", header))
		wantError(t, err, want)
	}
}

func FuzzMetadata(f *testing.F) {
	f.Add(modern+"name: {en: Sum}\nlimits: {time_limit: 1.5}\nconstants: {a: 1}", "")
	f.Add("validator_flags: float_tolerance 1e-4\ntype: pass-fail", "timelimit='2'")
	f.Add("a: &a [*a]\nlimits: 3", "timelimit = NaN")
	f.Fuzz(func(t *testing.T, metadata, ini string) {
		dir := write(t, contents{metadataFile: metadata, domjudgeFile: ini})
		p, err := Open(dir)
		if err != nil {
			wantError(t, err, dir) // it says where
			return
		}
		defer p.Close()
		if l := p.Limits; l.Time < 0 || l.Time > time.Hour || l.Memory < 0 || l.resolution <= 0 || l.multiplier < 1 {
			t.Errorf("limits out of range: %+v", l)
		}
	})
}
