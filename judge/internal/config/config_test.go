package config_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"firejudge/judge/internal/config"
	"firejudge/judge/judgetest"
)

func load(t *testing.T, text string) (*config.Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(judgetest.Read(t, "config.yaml"), "")
}

func TestAFileNeedsOnlyWhatItChanges(t *testing.T) {
	const clean = "limits:\n  time: 2s\nno_sandbox: true\nlanguages:\n  python:\n    time_factor: 3\n"
	want := judgetest.Config(t)
	want.File = "config.yaml"
	want.Limits.CPU = 2 * time.Second
	want.NoSandbox = true
	want.Languages["python"].TimeFactor = 3
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16, strings.ReplaceAll(clean, "\n", " \r\n\r\n"), strings.ToUpper(clean),
		strings.ReplaceAll(clean, "_", "-"), "---\n" + clean + "groups:\n---\n", strings.Replace(clean, "2s", "2000 ms", 1),
		strings.ReplaceAll(clean, " ", "\u00a0"),
	} {
		got, err := load(t, text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		want.Solutions = got.Solutions
		want.Text = []byte(text)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

var mistakes = map[string]string{
	"limits:\n  time: 2":       `config.yaml:2: time limit "2" has no unit; write "2s"`,
	"limits:\n  memroy: 1GiB":  `config.yaml:2: unknown key "memroy"; did you mean "memory"?`,
	"limits: {memory: 512}":    `config.yaml:1: memory limit "512" has no unit; write "512MiB"`,
	"limits: {time_limit: 1s}": `did you mean "time"?`,
	"limits: 1s":               `config.yaml:1: expected lines of "key: value"`,
	"\ncompare: token":         `config.yaml:2: unknown comparison "token"; did you mean "tokens"?`,
	"jobs: 1\njobs: 2":         `config.yaml:2: "jobs" is already set on line 1`,
	"jobs: -1\nseed: x":        "config.yaml:2: \"x\" is not a whole number",
	"jobs: 1\n---\njobs: 2":    "config.yaml:2: a second document",
	"limits:\n\ttime: 1s": "config.yaml:2: found character that cannot start any token; " +
		"indent with spaces",
	"solutions: [{path: a, expect: TL}]":     `did you mean "TLE"?`,
	"solutions: [{expect: WA}]":              "has no path",
	"groups: [{name: a}]":                    "needs a name and points",
	"groups: [{name: a, points: .nan}]":      "is not a number",
	"languages: {pyton: {time_factor: 2}}":   `did you mean "python"?`,
	"languages: {c: {run: './a {sorce}'}}":   `unknown placeholder {sorce}; did you mean "source"?`,
	"generated: [{name: a, family: randum}]": `did you mean "random"?`,
	"generated: [{name: ../a}]":              "cannot be a name",
	strings.Repeat("#", 1<<20+1):             "larger than 1 MiB",

	"generated: [{name: a, family: random, rows: 1001, cols: 1}]": "config.yaml:1: ",
}

func TestMistakesGiveLineAndSuggestion(t *testing.T) {
	for text, want := range mistakes {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestANewLanguageTakesItsExtensionsOver(t *testing.T) {
	c, err := load(t, "languages: {pypy: {extensions: py, run: 'pypy3 {source}'}}")
	if err != nil {
		t.Fatal(err)
	}
	if got := c.Languages.For("A.PY"); len(got) != 1 || got[0].Name != "pypy" {
		t.Errorf("got %v", got)
	}
}

func FuzzLoad(f *testing.F) {
	for text := range mistakes {
		f.Add(text[:min(len(text), 200)])
	}
	located := regexp.MustCompile(`^config\.yaml(:\d+:| is larger)`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := load(t, text); err != nil && !located.MatchString(err.Error()) {
			t.Errorf("no file and line in %v", err)
		}
	})
}
