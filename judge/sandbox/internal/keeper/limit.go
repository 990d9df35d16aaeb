package keeper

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
func (f *Facts) Exceeded(limits Limits) Limit {
	switch {
	case f.PeakRSS > limits.Memory:
		return MemoryLimit
	case f.Truncated:
		return OutputLimit
	case f.CPU > limits.CPU:
		return CPULimit
	case f.Idle:
		return WallLimit
	}
	return NoLimit
}
