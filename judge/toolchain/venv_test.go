package toolchain_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

func TestAnActiveVirtualEnvIsUsed(t *testing.T) {
	for _, way := range []string{"--symlinks", "--copies"} {
		t.Run(way, func(t *testing.T) {
			folder := t.TempDir()
			said, err := exec.Command("python3", "-m", "venv", "--without-pip", way, folder).CombinedOutput()
			if err != nil {
				judgetest.Lacking(t, "Python's venv: "+string(said))
			}
			packages, _ := filepath.Glob(filepath.Join(folder, "lib", "python*", "site-packages"))
			private := filepath.Join(folder, "answers.txt")
			for _, file := range []string{filepath.Join(packages[0], "seven.py"), private} {
				if err := os.WriteFile(file, []byte("N = 7"), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			t.Setenv("PATH", filepath.Join(folder, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
			j := judgetest.New(t, patient)
			expect(t, j, files{"a.py", "import seven\nprint(seven.N)"}.solution(t), judge.Accepted)
			reader := files{"a.py", "print(open('" + private + "').read()[-1])"}
			expect(t, j, reader.solution(t), judge.RuntimeError)
		})
	}
}
