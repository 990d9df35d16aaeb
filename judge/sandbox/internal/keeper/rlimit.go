//go:build linux && (amd64 || arm64)

package keeper

import (
	"time"

	"golang.org/x/sys/unix"
)

// limit sets a resource limit, or as much of it as the user's own hard limit allows.
func (s *script) limit(resource int, soft, hard uint64) {
	want := &unix.Rlimit{Cur: min(soft, hardLimits[resource]), Max: min(hard, hardLimits[resource])}
	s.add("setting a resource limit", unix.SYS_PRLIMIT64, 0, uintptr(resource), pin(s, want), 0)
}

// hardLimits are the keeper's own, read before the filter goes on.
var hardLimits = map[int]uint64{}

// liftLimits undoes what the user's shell has limited, as far as the user may.
func liftLimits() {
	resources := []int{
		unix.RLIMIT_CPU, unix.RLIMIT_STACK, unix.RLIMIT_CORE, unix.RLIMIT_NOFILE,
		unix.RLIMIT_FSIZE, unix.RLIMIT_AS, unix.RLIMIT_DATA, unix.RLIMIT_NPROC,
	}
	for _, resource := range resources {
		var have unix.Rlimit
		_ = unix.Getrlimit(resource, &have) // fails only for an unknown resource
		wanted := uint64(unix.RLIM_INFINITY)
		if resource == unix.RLIMIT_NOFILE {
			wanted = max(have.Max, maxOpenFiles)
		}
		if unix.Setrlimit(resource, &unix.Rlimit{Cur: have.Cur, Max: wanted}) == nil {
			have.Max = wanted
		}
		if resource != unix.RLIMIT_STACK && resource != unix.RLIMIT_CORE {
			_ = unix.Setrlimit(resource, &unix.Rlimit{Cur: have.Max, Max: have.Max})
		}
		hardLimits[resource] = have.Max
	}
}

const (
	maxOpenFiles = 256
	maxFileSize  = 512 << 20
)

func hostUlimitTooLow(l Limits) bool {
	addressSpace := min(hardLimits[unix.RLIMIT_AS], hardLimits[unix.RLIMIT_DATA])
	return hardLimits[unix.RLIMIT_FSIZE] < maxFileSize || addressSpace < 2*uint64(l.Memory)
}

// limitAll adds the steps that set a run's resource limits.
func (s *script) limitAll(r *Request) {
	// Only a backstop: the keeper stops a run long before.
	seconds := uint64(r.Limits.CPU/time.Second) + 2
	s.limit(unix.RLIMIT_CPU, seconds, seconds)
	// Programs ask for an unlimited stack and fail if refused. Its pages count as memory.
	s.limit(unix.RLIMIT_STACK, uint64(r.Limits.Memory), unix.RLIM_INFINITY)
	// A limit of 1, unlike 0, also stops cores being piped to a crash reporter.
	s.limit(unix.RLIMIT_CORE, 1, 1)
	s.limit(unix.RLIMIT_NOFILE, maxOpenFiles, maxOpenFiles)
	s.limit(unix.RLIMIT_FSIZE, maxFileSize, maxFileSize)
}

// limitUnwatched adds the limits that back up a keeper which does not see a run's calls.
func (k *keeper) limitUnwatched(s *script, r *Request) {
	if k.Level.listens() || k.Level == Unconfined {
		return
	}
	// The kernel counts all of a user's threads, so this leaves room for those of other runs.
	// It is a backstop: the keeper stops a run that it finds over its bound.
	tasks := uint64(2 * (k.maxThreads() + r.Limits.Processes))
	if !k.Level.OtherUser() {
		var system unix.Sysinfo_t
		_ = unix.Sysinfo(&system) // fails only for a bad address
		tasks += uint64(system.Procs) + 2*toolThreads
	}
	s.limit(unix.RLIMIT_NPROC, tasks, tasks)
	if k.Level.OtherUser() && !k.Writes {
		// Modes let it create a file in a folder that is open to all, but it stays empty.
		s.limit(unix.RLIMIT_FSIZE, 0, 0)
	}
}
