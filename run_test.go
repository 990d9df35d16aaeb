package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"firejudge/judge/judgetest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"firejudge": main}) }

// TestScripts runs the command line's specification. Beside testscript's own
// commands, a script has:
//
//	need PROGRAM...     skip without these, or fail in CI
//	status N ARG...     run firejudge and require that exit status
//	zip DIR FILE        pack a folder's contents
//	unzip FILE DIR      and unpack them
//	await REGEXP FILE   wait until a file matches
//	static              set $STATIC to a firejudge that is built as a release is
//
// $ROOT is the project's folder.
func TestScripts(t *testing.T) { runScripts(t, filepath.Join("judge", "cli", "testdata")) }

func runScripts(t *testing.T, dir string) {
	t.Parallel()
	judgetest.New(t, nil) // they all need the sandbox
	cache := t.TempDir()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Condition: func(name string) (bool, error) {
			if name != "cgo" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			info, _ := debug.ReadBuildInfo()
			return slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "1"}), nil
		},
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			env.Setenv("ROOT", judgetest.Path("."))
			env.Setenv("FIREJUDGE_CACHE", cache)
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
			for _, shimsNeed := range []string{"HOME", "RUSTUP_HOME", "CARGO_HOME", "PYENV_ROOT"} {
				if value := os.Getenv(shimsNeed); value != "" {
					env.Setenv(shimsNeed, value)
				}
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"need": need, "status": status, "zip": pack, "unzip": unpack, "await": await, "static": static,
		},
	})
}

func need(ts *testscript.TestScript, _ bool, programs []string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			judgetest.Lacking(ts.Value(testKey{}).(testing.TB), program)
		}
	}
}

type testKey struct{}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec("firejudge", args[1:]...)
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		got = exit.ExitCode()
		err = nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func pack(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	ts.Check(archive.AddFS(os.DirFS(ts.MkAbs(args[0]))))
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), packed.Bytes(), 0o666))
}

func unpack(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), archive))
	ts.Check(archive.Close())
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if text, _ := os.ReadFile(ts.MkAbs(args[1])); pattern.Match(text) {
			return
		}
	}
	ts.Fatalf("%s never matched %s", args[1], pattern)
}

// buildStatic puts the binary beside the one that testscript made, which goes when the tests end.
var buildStatic = sync.OnceValues(func() (string, error) {
	self, err := exec.LookPath("firejudge")
	if err != nil {
		return "", err
	}
	build := exec.Command("go", "build", "-trimpath", "-o", self+"-static", ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH=amd64")
	if said, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, said)
	}
	return self + "-static", nil
})

func static(ts *testscript.TestScript, _ bool, _ []string) {
	path, err := buildStatic()
	ts.Check(err)
	ts.Setenv("STATIC", path)
}
