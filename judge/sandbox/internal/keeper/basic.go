//go:build linux && (amd64 || arm64)

package keeper

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// basicFilter stands in for supervise where there is no listener. It cannot count, so
// overLimit bounds threads and processes. It cannot tell who calls, so each child adds
// a filter of its own for signals.
func basicFilter(s Setup) []unix.SockFilter {
	const threadBits = ^uint32(ordinaryClone) | unix.CLONE_THREAD | unix.CLONE_VFORK
	const socketKind = 0xf
	localPair := []test{arg(0, unix.AF_UNIX), bits(1, socketKind, unix.SOCK_STREAM, unix.SOCK_SEQPACKET)}
	onlyReads := []test{arg(0, 0), arg(2, 0), highHalf(2, 0)}
	all := append(openRules(),
		whenBits(allow, unix.SYS_CLONE, 0, threadBits, unix.CLONE_THREAD),
		always(allow, unix.SYS_EXECVE, unix.SYS_EXIT_GROUP),
		// With these refused, a program that dies of SIGKILL was killed from outside.
		when(refuse|uint32(unix.EPERM), unix.SYS_KILL, 1, uint32(unix.SIGKILL)),
		when(refuse|uint32(unix.EPERM), unix.SYS_TKILL, 1, uint32(unix.SIGKILL)),
		when(refuse|uint32(unix.EPERM), unix.SYS_TGKILL, 2, uint32(unix.SIGKILL)),
		always(allow, signalCalls...),
		rule{allow, []uint32{unix.SYS_SOCKETPAIR}, localPair},
		rule{allow, []uint32{unix.SYS_PRLIMIT64}, onlyReads},
		when(pretend, unix.SYS_PRLIMIT64, 0, 0),
		always(refuse|uint32(unix.ENOMEM), unix.SYS_MMAP),
		always(refuse|uint32(unix.ENOTTY), unix.SYS_IOCTL),
		always(refuse|uint32(unix.EINVAL), unix.SYS_PRCTL, unix.SYS_FCNTL),
		always(refuse|uint32(unix.EPERM), unix.SYS_SOCKET, unix.SYS_SOCKETPAIR, unix.SYS_PRLIMIT64),
	)
	if s.Writes {
		const processBits = ^uint32(ordinaryClone) | unix.CLONE_THREAD
		all = append(all, whenBits(allow, unix.SYS_CLONE, 0, processBits, 0), always(allow, forkCalls...))
	}
	const noMore = refuse | uint32(unix.EAGAIN)
	all = append(all, always(noMore, unix.SYS_CLONE), always(noMore, forkCalls...))
	return append(match(all), give(refuse|uint32(unix.ENOSYS)))
}

var signalCalls = []uint32{unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL}

// limitSignals adds a filter under which only the run's first process, or its whole
// group, can be signalled. It returns the place in that filter for the process's number,
// which the kernel fills in as it starts the child.
func (s *script) limitSignals(flags uintptr) *int32 {
	const placeholder = 1<<31 - 1 // above any process's number
	code := match([]rule{when(allow, unix.SYS_KILL, 0, 0)})
	for i, call := range signalCalls {
		code = append(code, branch(call, len(signalCalls)-i, 0))
	}
	code = append(code, give(allow))
	code = append(code, load(argsOffset), branch(placeholder, 0, 1), give(allow), give(refuse|uint32(unix.EPERM)))
	s.pinner.Pin(&code[0])
	program := &unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	s.add("limiting signals", unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, pin(s, program))
	comparison := slices.Index(code, branch(placeholder, 0, 1))
	return (*int32)(unsafe.Pointer(&code[comparison].K))
}

// tooMany reports whether a run whose calls the keeper does not see has passed its
// bound on threads or on processes.
func (r *run) tooMany(threads int) bool {
	switch {
	case r.Level.listens() || r.Level == Unconfined:
		return false
	case len(r.meter.group) > r.Limits.Processes:
		r.deny(StartProcess, "")
	case threads > r.maxThreads()+r.Limits.Processes:
		r.deny(StartThread, "")
	default:
		return false
	}
	return true
}
