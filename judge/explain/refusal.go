package explain

import (
	"bytes"
	"fmt"

	"firejudge/judge"
	"firejudge/judge/fire"
	"firejudge/judge/sandbox/keeper"
	"firejudge/judge/suite"
)

var advice = map[keeper.Action]judge.Diagnosis{
	keeper.ReadFile:     {ID: "reads-a-file", Message: "Read standard input instead; a leftover freopen does this."},
	keeper.WriteFile:    {ID: "writes-a-file", Message: "Write to standard output instead; a leftover freopen does this."},
	keeper.StartProcess: {ID: "starts-a-program", Message: "Remove calls such as system(\"pause\")."},
}

// blameRefusal names something that the sandbox refused, if the program tries it
// on the simplest maze too and then gives no answer. Many programs look for a
// file, do without, and fail for another reason.
func (x *experiment) blameRefusal() error {
	if len(x.failure.Result.Denied) == 0 {
		return nil
	}
	return x.judge.WithSlot(x.ctx, func() error {
		trial, err := x.try(suite.Answer([]fire.Maze{fire.New(1, 1, fire.Joe)}))
		if err != nil || trial.Verdict == judge.Accepted || trial.Verdict == judge.WrongAnswer && bytes.Count(trial.Output, []byte("\n")) == 1 {
			return err
		}
		for _, denial := range trial.Denied {
			if d, found := advice[denial.Action]; found {
				x.Diagnosis = &judge.Diagnosis{ID: d.ID, Message: fmt.Sprint(denial, " ", d.Message)}
				break
			}
		}
		return nil
	})
}
