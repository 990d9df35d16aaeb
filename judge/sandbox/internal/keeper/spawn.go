//go:build linux && (amd64 || arm64)

package keeper

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A step is one system call that the child makes between vfork and exec. The
// assembly in vfork_*.s knows this layout.
type step struct {
	nr    uintptr
	args  [4]uintptr
	errno uintptr // written by the child, which then exits
}

// vfork starts a child that shares this process's memory, and returns once the
// child has made the steps, of which the last is an exec, or has failed one. The
// child runs no Go code and uses no stack. A negative result is an errno.
//
//go:noescape
func vfork(flags uintptr, pid *int32, steps *step, cookie uintptr) int

// script collects steps, and keeps what they point to alive and in place.
type script struct {
	steps  []step
	names  []string
	pinner runtime.Pinner
}

func (s *script) add(name string, nr uintptr, args ...uintptr) {
	next := step{nr: nr}
	copy(next.args[:], args)
	s.steps = append(s.steps, next)
	s.names = append(s.names, name)
}

func pin[T any](s *script, p *T) uintptr {
	s.pinner.Pin(p)
	return uintptr(unsafe.Pointer(p))
}

func (s *script) text(text string) uintptr { return pin(s, &append([]byte(text), 0)[0]) }

// spawn starts the command in a session of its own, with the given standard
// input, output and error. The pidfd is -1 where the kernel has none.
func (k *keeper) spawn(r *Request, stdio [3]int) (pid, pidfd int, err error) {
	s := new(script)
	defer s.pinner.Unpin()
	s.add("starting a session", unix.SYS_SETSID)
	if k.Level.Chrooted() {
		s.chroot(r)
	}
	s.add("entering "+r.Dir, unix.SYS_CHDIR, s.text(r.Dir))
	if k.Level.landlocked() {
		ruleset, err := k.ruleset(r)
		if err != nil {
			return 0, 0, err
		}
		defer closeAll(ruleset)
		// Runtimes look for their stack in /proc/self, which only the child can
		// name. With descriptor 0 closed, that is the one which open returns.
		s.add("closing standard input", unix.SYS_CLOSE, 0)
		s.add("opening /proc/self", unix.SYS_OPENAT, 0, s.text("/proc/self"), unix.O_PATH)
		beneath := pin(s, &unix.LandlockPathBeneathAttr{Allowed_access: readTree})
		s.add("granting access to /proc/self", unix.SYS_LANDLOCK_ADD_RULE,
			uintptr(ruleset), unix.LANDLOCK_RULE_PATH_BENEATH, beneath)
		s.add("entering the Landlock domain", unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(ruleset))
	}
	for to, from := range stdio {
		s.add("attaching standard streams", unix.SYS_DUP3, uintptr(from), uintptr(to))
	}
	s.limitAll(r)
	if k.Level.ReliesOnModes() {
		if err := k.leaveRoot(s, r, stdio); err != nil {
			return 0, 0, err
		}
	}
	k.limitUnwatched(s, r)
	// After any change of user, which would undo it.
	s.add("tying the child to the keeper", unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL))
	childPID := new(int32)
	if k.Level.basic() {
		childPID = s.limitSignals(k.filterFlags)
	}

	argv, err := syscall.SlicePtrFromStrings(r.Args)
	if err != nil {
		return 0, 0, fmt.Errorf("arguments: %w", err)
	}
	env, err := syscall.SlicePtrFromStrings(r.Env)
	if err != nil {
		return 0, 0, fmt.Errorf("environment: %w", err)
	}
	s.add("starting "+r.Args[0], unix.SYS_EXECVE, pin(s, argv[0]), pin(s, &argv[0]), pin(s, &env[0]))

	const flags = unix.CLONE_VM | unix.CLONE_VFORK | unix.CLONE_PARENT_SETTID | uintptr(unix.SIGCHLD)
	pid = vfork(flags, childPID, &s.steps[0], k.cookie)
	if pid < 0 {
		return 0, 0, fmt.Errorf("starting a process: %w", unix.Errno(-pid))
	}
	for i, done := range s.steps {
		if done.errno != 0 {
			k.reap(pid)
			err = fmt.Errorf("%s: %w", s.names[i], unix.Errno(done.errno))
			if i == len(s.steps)-1 && k.Level.OtherUser() && errors.Is(err, unix.EACCES) {
				const advice = "here programs run as a separate user, so install the toolchain where every user can read it"
				err = fmt.Errorf("%w; %s", err, advice)
			}
			return 0, 0, err
		}
	}
	pidfd, _ = k.call(unix.SYS_PIDFD_OPEN, uintptr(pid), 0, 0)
	return pid, pidfd, nil
}
