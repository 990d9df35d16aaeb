package sandbox

// Limit names one of the Limits.
type Limit string

// The limits that a run can pass.
const (
	NoLimit     Limit = ""
	MemoryLimit Limit = "memory"
	OutputLimit Limit = "output"
	CPULimit    Limit = "CPU time"
	WallLimit   Limit = "waiting time"
)

// Exceeded returns the limit that a run passed, or NoLimit. If it passed several, this
// is their precedence.
func (e *Exit) Exceeded(limits Limits) Limit {
	switch {
	case e.PeakRSS > limits.Memory:
		return MemoryLimit
	case e.Truncated:
		return OutputLimit
	case e.CPU > limits.CPU:
		return CPULimit
	case e.Idle:
		return WallLimit
	}
	return NoLimit
}
