package explain

import (
	"firejudge/judge"
)

// inputToShrink looks for the failure among practice inputs, since what is shrunk from
// a hidden case is still part of it. If none shows it, the case itself serves, and its
// counterexample is for the teacher alone.
func (x *experiment) inputToShrink(failing judge.Data) (data judge.Data, practice bool, err error) {
	c := x.failure.Case
	if c.Public {
		return failing, true, nil
	}
	var inputs []LazyInput
	const ofTheSameKind = 4
	for n := 0; n < ofTheSameKind && c.Practice != nil; n++ {
		inputs = append(inputs, func() (judge.Data, error) { return c.Practice(n) })
	}
	if generator, ok := x.problem.(PracticeGenerator); ok {
		more, err := generator.PracticeInputs(failing)
		if err != nil {
			return data, false, err
		}
		inputs = append(inputs, more...)
	}
	left := x.scaled(stepBudget)
	for _, makeInput := range inputs {
		data, err := makeInput()
		if err != nil {
			return data, false, err
		}
		trial, err := x.try(data)
		if err != nil || trial.Verdict == x.failure.Result.Verdict {
			return data, true, err
		}
		left -= cost(trial.Exit)
		if left <= 0 || x.pastDeadline() {
			break
		}
	}
	return failing, false, nil
}
