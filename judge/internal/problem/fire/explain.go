package fire

import (
	"bytes"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/internal/explain"
	"firejudge/judge/internal/problem/fire/diagnose"
)

// ItemName says what an input holds.
func (Problem) ItemName() string { return "maze" }

// ValueChecker accepts the right answers in any layout.
func (p Problem) ValueChecker() judge.Checker { return judge.Tokens.Checker(p.ItemName()) }

// Shrink drops mazes, and cuts and simplifies the rest.
func (Problem) Shrink(run explain.Runner, failing judge.Data) (*judge.Data, explain.Findings, error) {
	mazes, err := mazesOf(failing)
	if err != nil {
		return nil, explain.Findings{}, err
	}
	mazes, found, err := diagnose.Shrink(onMazes(run), mazes)
	if len(mazes) == 0 {
		return nil, found, err
	}
	return new(Answer(mazes)), found, err
}

// Diagnose says which skills the program lacks, and names its mistakes or finds its limit.
func (Problem) Diagnose(s explain.Subject, shrunk judge.Data, found explain.Findings) (explain.Conclusion, error) {
	mazes, err := mazesOf(shrunk)
	if err != nil {
		return explain.Conclusion{}, err
	}
	limits := s.Failure.Suite.Limits
	program := diagnose.Program{
		NewRunner:    func() diagnose.Runner { return onMazes(s.NewRunner()) },
		StartsSlowly: limits.For(s.Failure.Program.BuiltAs()).CPU > limits.CPU,
	}
	report, err := diagnose.Identify(program, mazes, found)
	if err != nil {
		return explain.Conclusion{}, err
	}
	conclusion := explain.Conclusion{CauseUnknown: report.CauseUnknown}
	if report.NeedsLimit {
		conclusion, err = diagnose.FindLimit(s, mazes)
	}
	if report.Diagnosis != nil {
		conclusion.Diagnosis = new(judge.Diagnosis(*report.Diagnosis))
	}
	conclusion.Notes = append(conclusion.Notes, report.Notes...)
	conclusion.AboutExample = append(conclusion.AboutExample, report.AboutExample...)
	return conclusion, err
}

func mazesOf(data judge.Data) ([]fire.Maze, error) {
	return fire.Parse("input", bytes.NewReader(data.Input))
}

func onMazes(run explain.Runner) diagnose.Runner {
	return func(mazes []fire.Maze) (explain.Outcome, error) { return run(Answer(mazes)) }
}
