package files

import "fmt"

// InputError is a mistake in what the user gave: usage, config or files. Any
// other error is a failure of the judge's.
type InputError struct{ Err error }

func (e *InputError) Error() string { return e.Err.Error() }

func (e *InputError) Unwrap() error { return e.Err }

// BadInput marks an error, unless it is nil, as the user's to mend.
func BadInput(err error) error {
	if err == nil {
		return nil
	}
	return &InputError{err}
}

// BadInputf is BadInput for a new message.
func BadInputf(format string, args ...any) error { return &InputError{fmt.Errorf(format, args...)} }
