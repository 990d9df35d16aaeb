//go:build linux && (amd64 || arm64)

package keeper

import (
	"slices"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Bounds on live threads, far above what a JVM starts, or a linker on a large machine.
const programThreads, toolThreads = 128, 1024

// notification is struct seccomp_notif.
type notification struct {
	id       uint64
	tid      uint32
	_        uint32
	nr, arch uint32
	_        uint64
	args     [6]uint64
}

// response is struct seccomp_notif_resp.
type response struct {
	id    uint64
	value int64
	errno int32
	flags uint32
}

var proceed = response{flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}

func failWith(errno unix.Errno) response { return response{errno: -int32(errno)} }

func (k *keeper) listenerIoctl(request uintptr, arg unsafe.Pointer) (int, error) {
	return k.call(unix.SYS_IOCTL, uintptr(k.listener), request, uintptr(arg))
}

// supervise answers one call that the filter could not decide.
func (r *run) supervise() {
	var n notification
	// Either request fails if the caller was interrupted or killed meanwhile.
	if _, err := r.listenerIoctl(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&n)); err != nil {
		return
	}
	answer := r.decide(&n)
	answer.id = n.id
	_, _ = r.listenerIoctl(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer))
}

// decide lets a call proceed only on the strength of its registers, which the
// caller cannot change while it waits. Its memory it can.
func (r *run) decide(n *notification) response {
	if flags, opens := openCalls[n.nr]; opens {
		return r.decideOpen(n, flags)
	}
	if slices.Contains(forkCalls, n.nr) {
		return r.decideClone(0)
	}
	first := int(int32(n.args[0]))
	switch n.nr {
	case unix.SYS_CLONE:
		return r.decideClone(n.args[0])
	case unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL:
		if r.owns(first) || n.nr == unix.SYS_KILL && (first == 0 || first == -r.pid) {
			r.killed = r.killed || int32(n.args[1]) == int32(unix.SIGKILL) || int32(n.args[2]) == int32(unix.SIGKILL)
			return proceed
		}
		r.deny(SignalOther, "")
	case unix.SYS_EXECVE:
		// Another thread would carry on without the signal that ties it to the keeper.
		if int(n.tid) == r.pid || r.processes > 0 {
			return proceed
		}
	case unix.SYS_PRLIMIT64:
		if first == 0 && n.args[2] == 0 { // it only reads
			return proceed
		} else if first == 0 {
			return response{}
		}
	case unix.SYS_EXIT_GROUP:
		r.meter.peakAtExit = r.status(int(n.tid), "VmHWM")
		return proceed
	case unix.SYS_MMAP:
		if n.args[1] > uint64(r.Limits.Memory-r.shared) {
			r.reply.PeakRSS = max(r.reply.PeakRSS, r.Limits.Memory+1)
			return failWith(unix.ENOMEM)
		}
		r.shared += int64(n.args[1])
		return proceed
	case unix.SYS_SOCKETPAIR:
		// A connected local pair is a pipe by another name: unlike a datagram pair,
		// it can reach no address. Java's file channels and rustc cannot do without.
		if kind := n.args[1] & 0xf; first == unix.AF_UNIX && (kind == unix.SOCK_STREAM || kind == unix.SOCK_SEQPACKET) {
			return proceed
		}
	case unix.SYS_SOCKET:
		// The C library tries a local socket whenever it looks up a user's name.
		if first != unix.AF_UNIX {
			r.deny(OpenSocket, "")
		}
	case unix.SYS_IOCTL:
		return failWith(unix.ENOTTY)
	case unix.SYS_PRCTL, unix.SYS_FCNTL:
		return failWith(unix.EINVAL)
	default:
		// Libraries take this to mean an older kernel, and fall back: from clone3
		// and openat2, whose arguments a filter cannot see, to clone and openat.
		return failWith(unix.ENOSYS)
	}
	return failWith(unix.EPERM)
}

// ordinaryClone are the flags of clone that threads and child processes need.
const ordinaryClone = unix.CSIGNAL | unix.CLONE_VM | unix.CLONE_FS | unix.CLONE_FILES | unix.CLONE_SIGHAND |
	unix.CLONE_VFORK | unix.CLONE_THREAD | unix.CLONE_SYSVSEM | unix.CLONE_SETTLS | unix.CLONE_PIDFD |
	unix.CLONE_DETACHED | unix.CLONE_PARENT_SETTID | unix.CLONE_CHILD_SETTID | unix.CLONE_CHILD_CLEARTID

func (k *keeper) maxThreads() int {
	if k.Writes {
		return toolThreads
	}
	return programThreads
}

func (r *run) decideClone(flags uint64) response {
	switch {
	case flags&^ordinaryClone != 0: // a namespace, or a child of the keeper's
		return failWith(unix.EPERM)
	case flags&unix.CLONE_THREAD != 0 && flags&unix.CLONE_VFORK != 0: // its parent would sleep and seem awake
		return failWith(unix.EPERM)
	case flags&unix.CLONE_THREAD == 0:
		if r.processes < r.Limits.Processes {
			r.processes++
			return proceed
		}
		r.deny(StartProcess, "")
	default:
		maxThreads := r.maxThreads()
		// A program may start a thread for every maze, so finished ones do not count.
		r.threads++
		if r.threads >= maxThreads {
			r.threads = 1
			for _, pid := range append(r.meter.group, r.pid) {
				r.threads += r.stat("/proc/" + strconv.Itoa(pid)).threads
			}
		}
		if r.threads <= maxThreads {
			return proceed
		}
		r.deny(StartThread, "")
	}
	return failWith(unix.EAGAIN)
}
