package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"firejudge/judge/judgetest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"firejudge": main}) }

// TestScripts runs the command line's specification. Beside testscript's own
// commands, a script has:
//
//	need PROGRAM...     skip without these, or fail in CI
//	status N ARG...     run firejudge and require that exit status
//
// $ROOT is the project's folder.
func TestScripts(t *testing.T) {
	judgetest.New(t, nil) // they all need the sandbox
	cache := t.TempDir()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("judge", "cli", "testdata"),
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
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"need": need, "status": status},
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
		got, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
