//go:build linux && (amd64 || arm64)

package keeper

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

const addrNoRandomize = 0x0040000

// confine sets up, once, everything that a child can inherit from this thread.
func (k *keeper) confine() error {
	inherited, err := os.ReadDir("/proc/self/fd")
	if err != nil {
		return fmt.Errorf("/proc must be mounted: %w", err)
	}
	for _, entry := range inherited {
		if fd, _ := strconv.Atoi(entry.Name()); fd > 2 {
			unix.CloseOnExec(fd)
		}
	}
	// Orphans come to the keeper, which reaps them.
	// Older gVisor lacks this. Under a filter they die with their group all the same.
	err = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	if err != nil && k.Level.unfiltered() {
		return fmt.Errorf("becoming a subreaper: %w", err)
	}
	// Both make runs repeatable, and containers may refuse either: huge pages
	// would count untouched parts of an array as resident, and random addresses
	// would vary what a program with a stray pointer does.
	if !k.Writes {
		_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	}
	_, _, _ = unix.RawSyscall(unix.SYS_PERSONALITY, addrNoRandomize, 0, 0)
	unix.Umask(0o022)
	liftLimits()

	err = nil
	switch k.Level {
	case Unconfined:
		return nil
	case SeparateUser:
		err = becomeSeparateUser()
	case Landlock, LandlockBasic:
		k.handled, err = landlockRights()
		if err == nil {
			err = dropCapabilities()
		}
	}
	if err != nil {
		return err
	}
	// The keeper's memory holds the cookie, so no process of this user may read it.
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return fmt.Errorf("hiding the keeper's memory: %w", err)
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("setting no_new_privs: %w", err)
	}
	if k.Level.unfiltered() {
		return nil
	}
	return k.installFilter()
}

// dropCapabilities leaves root only the right to ignore file modes, which it
// needs to reach a toolchain in another user's home, and which Landlock bounds.
// Under no_new_privs, exec gives none of the others back.
func dropCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return fmt.Errorf("reading capabilities: %w", err)
	}
	// If exec offered root the rest, it would also turn address randomisation back
	// on. Only root can shrink this set, and only root needs to.
	for capability := range uintptr(64) {
		if capability != unix.CAP_DAC_OVERRIDE {
			_ = unix.Prctl(unix.PR_CAPBSET_DROP, capability, 0, 0, 0)
		}
	}
	kept := sets[0].Effective & (1 << unix.CAP_DAC_OVERRIDE)
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	if err := unix.Capset(&header, &sets[0]); err != nil {
		return fmt.Errorf("dropping capabilities: %w", err)
	}
	return nil
}

func (k *keeper) installFilter() error {
	var cookie uintptr
	if _, err := unix.Getrandom((*[8]byte)(unsafe.Pointer(&cookie))[:], 0); err != nil {
		return fmt.Errorf("drawing the cookie: %w", err)
	}
	undecided := []unix.SockFilter{give(ask)}
	// Without SPEC_ALLOW, kernels before 5.16 slow down the code being timed.
	const listening = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	// Since 5.19, a program's own signals need not interrupt a call that is being decided.
	choices := []uintptr{listening | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, listening}
	if k.Level.basic() {
		undecided = basicFilter(k.Setup)
		choices = []uintptr{unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, 0} // gVisor refuses the flag
	}
	code := assemble(rules(k.Setup, os.Getpid()), uint64(cookie), undecided)
	program := unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	var listener int
	var err error
	for _, flags := range choices {
		k.filterFlags = flags
		listener, err = k.call(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
		if !errors.Is(err, unix.EINVAL) {
			break
		}
	}
	if err != nil {
		return fmt.Errorf("installing a seccomp filter: %w", err)
	}
	k.cookie = cookie
	if !k.Level.listens() {
		return nil
	}
	k.listener = listener
	// Since Linux 6.6 this hands the core straight over. Older kernels refuse it.
	const syncWakeUp = unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP
	_, _ = k.call(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, syncWakeUp)
	return nil
}

// call makes a system call with the cookie as an unused sixth argument, which
// the filter lets through. Once the filter is on, the keeper must make every
// call that is not on the allowlist this way, or it would wait for its own
// permission for ever.
//
//go:uintptrescapes
func (k *keeper) call(nr, a, b, c uintptr) (int, error) {
	result, _, errno := unix.RawSyscall6(nr, a, b, c, 0, 0, k.cookie)
	if errno != 0 {
		return -1, errno
	}
	return int(result), nil
}

func (k *keeper) open(path string, flags int) (int, error) {
	name, err := unix.BytePtrFromString(path)
	if err != nil {
		return -1, err
	}
	cwd := unix.AT_FDCWD
	return k.call(unix.SYS_OPENAT, uintptr(cwd), uintptr(unsafe.Pointer(name)), uintptr(flags|unix.O_CLOEXEC))
}

func closeAll(fds ...int) {
	for _, fd := range fds {
		_ = unix.Close(fd) // nothing here is buffered
	}
}
