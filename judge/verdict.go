package judge

import (
	"fmt"
	"strings"
)

// Verdict is the outcome of a case, or of a solution.
type Verdict uint8

// The verdicts.
const (
	NotRun Verdict = iota // an interrupted run must not read as a pass
	Accepted
	WrongAnswer
	PresentationError
	TimeLimit
	MemoryLimit
	OutputLimit
	RuntimeError
	CompileError
	JudgeError // the fault is the judge's or the host's
	Skipped    // the toolchain is missing, and that was allowed
)

var verdicts = [...]struct{ code, folder, meaning string }{
	NotRun:            {"NOTRUN", "", "not run"},
	Accepted:          {"AC", "accepted", "accepted"},
	WrongAnswer:       {"WA", "wrong_answer", "wrong answer"},
	PresentationError: {"PE", "presentation_error", "presentation error"},
	TimeLimit:         {"TLE", "time_limit_exceeded", "time limit exceeded"},
	MemoryLimit:       {"MLE", "memory_limit_exceeded", "memory limit exceeded"},
	OutputLimit:       {"OLE", "output_limit_exceeded", "output limit exceeded"},
	RuntimeError:      {"RTE", "run_time_error", "run-time error"},
	CompileError:      {"CE", "compile_error", "compile error"},
	JudgeError:        {"JE", "", "judge error"},
	Skipped:           {"SKIP", "", "skipped"},
}

// String returns the verdict's code, such as "WA".
func (v Verdict) String() string { return verdicts[v].code }

// Meaning returns the verdict in words.
func (v Verdict) Meaning() string { return verdicts[v].meaning }

// Folder returns the name of the folder whose solutions expect this verdict, if any can.
func (v Verdict) Folder() string { return verdicts[v].folder }

// Earned reports whether the verdict says something about the solution, and not
// about the judge or the machine.
func (v Verdict) Earned() bool { return v.Folder() != "" }

// MarshalText writes the code.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a code, in either letter case.
func (v *Verdict) UnmarshalText(text []byte) error {
	for i, row := range verdicts {
		if strings.EqualFold(row.code, string(text)) {
			*v = Verdict(i)
			return nil
		}
	}
	return fmt.Errorf("%.20q is not a verdict", text)
}

// FolderVerdict returns the verdict that a folder's name expects, or NotRun.
func FolderVerdict(name string) Verdict {
	for i, row := range verdicts {
		if name != "" && strings.EqualFold(row.folder, name) {
			return Verdict(i)
		}
	}
	return NotRun
}
