// Package judgetest sets up real judges for the project's tests.
package judgetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"firejudge/judge"
	"firejudge/judge/cache"
	"firejudge/judge/internal/config"
	"firejudge/judge/toolchain"
)

// The sample of the problem statement.
const (
	SampleInput  = "2\n4 4\n####\n#JF#\n#..#\n#..#\n3 3\n###\n#J.\n#.F\n"
	SampleAnswer = "3\nIMPOSSIBLE\n"
)

// Path returns the path of a file of the project.
func Path(name string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", name)
}

// Read returns a file of the project.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Config returns the built-in settings.
func Config(tb testing.TB) *config.Config {
	tb.Helper()
	c, err := config.Load(Read(tb, "config.yaml"), os.DevNull)
	if err != nil {
		tb.Fatal(err)
	}
	c.File = ""
	return c
}

// CheckConfig says what is wrong with a user's config, if anything.
func CheckConfig(tb testing.TB, file string) error {
	tb.Helper()
	_, err := config.Load(Read(tb, "config.yaml"), file)
	return err
}

// Lacking skips a test that this machine cannot run, except in CI, where it fails.
func Lacking(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("CI needs %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Need returns the path of a program that a test cannot do without.
func Need(tb testing.TB, program string) string {
	tb.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Lacking(tb, program)
	}
	return path
}

// New returns a confined judge with the default limits and a cache of its own,
// after adjust, if it is not nil, has changed its options.
func New(tb testing.TB, adjust func(*judge.Options)) *judge.Judge {
	tb.Helper()
	c := Config(tb)
	options := judge.Options{Limits: c.RunLimits(), Cache: cache.Open(tb.TempDir(), c.CacheSize)}
	if adjust != nil {
		adjust(&options)
	}
	j, err := judge.New(options)
	if err != nil {
		Lacking(tb, "the sandbox: "+err.Error())
	}
	tb.Cleanup(j.Close)
	return j
}

// Solution returns a solution of one file, whose compiler the test needs.
func Solution(tb testing.TB, name, text string) judge.Solution {
	tb.Helper()
	languages := Config(tb).Languages.For(name)
	for _, l := range languages {
		Need(tb, l.Compile[0])
	}
	files := []toolchain.File{{Name: name, Data: []byte(text)}}
	return judge.Solution{Name: name, Source: toolchain.Source{Files: files, Languages: languages}}
}

// Suite returns a suite of cases named "a", "b" and so on, from pairs of input and answer.
func Suite(pairs ...string) *judge.Suite {
	s := &judge.Suite{Checker: judge.Lines.Checker("maze")}
	for i := 0; i < len(pairs); i += 2 {
		data := judge.Data{Input: []byte(pairs[i]), Answer: []byte(pairs[i+1])}
		s.Cases = append(s.Cases, judge.NewCase(string(rune('a'+i/2)), data))
	}
	return s
}

// Judge returns one solution's result.
func Judge(tb testing.TB, j *judge.Judge, suite *judge.Suite, s judge.Solution) *judge.Result {
	return &j.Run(tb.Context(), judge.Batch{Suite: suite, Solutions: []judge.Solution{s}}).Results[0]
}
