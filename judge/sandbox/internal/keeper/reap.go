//go:build linux && (amd64 || arm64)

package keeper

import (
	"os"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// reap kills whatever is left of a run and returns how its first process ended.
func (k *keeper) reap(pid int) (status unix.WaitStatus, usage unix.Rusage) {
	// The leader has not been waited for, so its number cannot have been reused.
	_, _ = k.call(unix.SYS_KILL, uintptr(-pid), uintptr(unix.SIGKILL), 0)
	// The Go runtime's signal handlers restart these calls.
	_, err := unix.Wait4(pid, &status, 0, &usage)
	if k.Level.unfiltered() {
		k.reapOrphans()
	}
	for err == nil {
		_, err = unix.Wait4(-pid, nil, 0, nil)
	}
	return status, usage
}

// reapOrphans ends processes that left the run's group. Each becomes the keeper's child
// once its parent has gone, and keeps its number until it is waited for.
func (k *keeper) reapOrphans() {
	for {
		if _, err := unix.Wait4(-1, nil, unix.WNOHANG|unix.WALL, nil); err != nil {
			return
		}
		orphans := k.children()[os.Getpid()]
		for _, pid := range orphans {
			_ = unix.Kill(pid, unix.SIGKILL)
		}
		for _, pid := range orphans {
			_, _ = unix.Wait4(pid, nil, unix.WALL, nil)
		}
	}
}

// children returns every process, by its parent.
func (k *keeper) children() map[int][]int {
	byParent := map[int][]int{}
	for _, pid := range k.numbered("/proc") {
		parent := k.stat("/proc/" + strconv.Itoa(pid)).parent
		byParent[parent] = append(byParent[parent], pid)
	}
	return byParent
}

// others returns the run's processes, but for the first.
func (r *run) others() []int {
	if !r.Level.unfiltered() {
		return slices.DeleteFunc(r.numbered("/proc"), func(pid int) bool { return pid == r.pid || !r.owns(pid) })
	}
	// With no filter they can leave the group, but they stay the keeper's descendants.
	children := r.children()
	found := children[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return slices.DeleteFunc(found, func(pid int) bool { return pid == r.pid })
}

// hasExited reports whether a child has ended, and leaves it to be reaped.
func hasExited(pid int) bool {
	var info unix.Siginfo
	err := unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	return err == nil && info.Signo != 0
}
