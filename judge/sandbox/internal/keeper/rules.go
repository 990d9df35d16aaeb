//go:build linux && (amd64 || arm64)

package keeper

import (
	"slices"

	"golang.org/x/sys/unix"
)

// A rule decides some system calls, if all its tests pass. The first rule that matches
// wins, and a call that none matches goes to the keeper (see supervise).
type rule struct {
	action uint32
	calls  []uint32
	tests  []test
}

// A test passes if 32 bits of an argument, masked, are among some values. The low half is
// enough for an argument that is an int to the kernel, or has no meaning in its high bits.
type test struct {
	offset uint32
	mask   uint32
	values []uint32
}

func bits(n, mask uint32, values ...uint32) test { return test{argsOffset + 8*n, mask, values} }

func arg(n uint32, values ...uint32) test { return bits(n, ^uint32(0), values...) }

func highHalf(n, value uint32) test { return test{argsOffset + 8*n + 4, ^uint32(0), []uint32{value}} }

const (
	allow   = unix.SECCOMP_RET_ALLOW
	ask     = unix.SECCOMP_RET_USER_NOTIF
	refuse  = unix.SECCOMP_RET_ERRNO // with an errno in the low bits
	pretend = refuse                 // with errno 0, the call succeeds and does nothing
)

func always(action uint32, calls ...uint32) rule { return rule{action: action, calls: calls} }

func when(action, call, n uint32, values ...uint32) rule {
	return rule{action, []uint32{call}, []test{arg(n, values...)}}
}

func whenBits(action, call, n, mask uint32, values ...uint32) rule {
	return rule{action, []uint32{call}, []test{bits(n, mask, values...)}}
}

func rules(s Setup, keeperPID int) []rule {
	all := slices.Concat(everyone, legacyEveryone)
	// The Go runtime of a dying keeper signals itself, and must not wait for an answer.
	all = append(all, when(refuse|uint32(unix.EPERM), unix.SYS_TGKILL, 0, uint32(keeperPID)))
	if !s.Writes {
		// The last moment at which a small program's true size can be read.
		return append([]rule{when(ask, unix.SYS_EXIT_GROUP, 0, 0)}, all...)
	}
	all = slices.Concat(all, tools, legacyTools)
	if s.Level == Landlock {
		// A compiler opens too many files to ask about each.
		all = append(all, openRules()...)
	}
	return all
}

// openRules leave it to the kernel which files may be opened. Before its version 3,
// Landlock does not see an open that truncates without asking to write.
func openRules() []rule {
	const mask = unix.O_ACCMODE | unix.O_TRUNC
	var all []rule
	for call, flags := range openCalls {
		truncating := whenBits(refuse|uint32(unix.EACCES), call, flags, mask, unix.O_TRUNC, mask)
		all = append(all, truncating, always(allow, call))
	}
	return all
}

var everyone = []rule{
	// Descriptors that it already has, and private ones that RLIMIT_NOFILE bounds.
	// Not splice or sendfile, which can sleep holding a pipe's lock against the keeper.
	always(allow, unix.SYS_READ, unix.SYS_WRITE, unix.SYS_READV, unix.SYS_WRITEV, unix.SYS_PREAD64,
		unix.SYS_PWRITE64, unix.SYS_PREADV, unix.SYS_PWRITEV, unix.SYS_LSEEK, unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE,
		unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_FADVISE64, unix.SYS_FSYNC, unix.SYS_FDATASYNC, unix.SYS_GETDENTS64,
		unix.SYS_PIPE2, unix.SYS_EVENTFD2, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT,
		unix.SYS_EPOLL_PWAIT2, unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_GETSOCKNAME, unix.SYS_GETSOCKOPT,
		unix.SYS_RECVFROM, unix.SYS_SENDTO, unix.SYS_GETPEERNAME, unix.SYS_SHUTDOWN),
	// Looking at names, which every loader does. It shows no contents.
	always(allow, unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FSTATFS,
		unix.SYS_READLINKAT, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2, unix.SYS_GETCWD, unix.SYS_CHDIR,
		unix.SYS_FCHDIR, unix.SYS_UMASK),
	// Its own memory. Shared anonymous pages can be kept without being resident,
	// so the keeper counts those. MAP_SHARED_VALIDATE includes MAP_SHARED's bit.
	whenBits(ask, unix.SYS_MMAP, 3, unix.MAP_SHARED|unix.MAP_ANONYMOUS, unix.MAP_SHARED|unix.MAP_ANONYMOUS),
	always(allow, unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_BRK,
		unix.SYS_MSYNC, unix.SYS_MINCORE, unix.SYS_MEMBARRIER),
	// Its own threads and signal handlers.
	always(allow, unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ,
		unix.SYS_SCHED_YIELD, unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN,
		unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGPENDING, unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_SIGALTSTACK,
		unix.SYS_RESTART_SYSCALL, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_WAIT4, unix.SYS_WAITID),
	// Clocks, and timers that signal only itself.
	always(allow, unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_GETTIMEOFDAY, unix.SYS_NANOSLEEP,
		unix.SYS_CLOCK_NANOSLEEP, unix.SYS_GETITIMER, unix.SYS_SETITIMER, unix.SYS_TIMES, unix.SYS_GETRUSAGE,
		unix.SYS_TIMERFD_CREATE, unix.SYS_TIMERFD_SETTIME, unix.SYS_TIMERFD_GETTIME),
	// Questions that change nothing.
	always(allow, unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETPGID, unix.SYS_GETUID,
		unix.SYS_GETEUID, unix.SYS_GETGID, unix.SYS_GETEGID, unix.SYS_GETRESUID, unix.SYS_GETRESGID,
		unix.SYS_GETGROUPS, unix.SYS_UNAME, unix.SYS_SYSINFO, unix.SYS_GETRANDOM, unix.SYS_GETCPU,
		unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER,
		unix.SYS_SCHED_GET_PRIORITY_MAX, unix.SYS_SCHED_GET_PRIORITY_MIN, unix.SYS_GETPRIORITY,
		unix.SYS_SCHED_GETATTR, unix.SYS_SCHED_RR_GET_INTERVAL, unix.SYS_GETSID, unix.SYS_CAPGET),
	// Hints to the scheduler and the pager. Runtimes such as mono abort if these fail.
	always(pretend, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_MLOCK, unix.SYS_MUNLOCK),
	when(pretend, unix.SYS_SETPRIORITY, 1, 0),
	when(pretend, unix.SYS_SCHED_SETAFFINITY, 0, 0),
	// Its own limits (process 0), which without capabilities stay under the hard ones.
	// Those on CPU time and core files are part of the sandbox.
	when(pretend, unix.SYS_SETRLIMIT, 0, unix.RLIMIT_CPU, unix.RLIMIT_CORE),
	when(ask, unix.SYS_PRLIMIT64, 1, unix.RLIMIT_CPU, unix.RLIMIT_CORE),
	always(allow, unix.SYS_GETRLIMIT, unix.SYS_SETRLIMIT),
	when(allow, unix.SYS_PRLIMIT64, 0, 0),
	// Not F_SETOWN or F_SETLEASE, which signal or stall others, nor locks or larger pipes.
	when(allow, unix.SYS_FCNTL, 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL,
		unix.F_SETFL, unix.F_GETPIPE_SZ),
	// No terminal is ever attached, and other requests can change a file's attributes.
	when(allow, unix.SYS_IOCTL, 1, fionread, fionbio, fioclex, fionclex),
	// Not PR_SET_PDEATHSIG, which ties the program's life to the keeper's.
	when(allow, unix.SYS_PRCTL, 0, unix.PR_SET_NAME, unix.PR_GET_NAME, unix.PR_SET_VMA, unix.PR_SVE_GET_VL,
		unix.PR_SVE_SET_VL),
}

// The same on amd64 and arm64; see asm-generic/ioctls.h.
const fionread, fionbio, fionclex, fioclex = 0x541B, 0x5421, 0x5450, 0x5451

var tools = []rule{
	// A new image stays under the same filter, rules and limits.
	always(allow, unix.SYS_EXECVE),
	// Landlock, or the lack of privilege, keeps these to the tool's own folder.
	always(allow, unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_FTRUNCATE,
		unix.SYS_FALLOCATE),
	// Landlock does not cover modes, and linkers insist on setting them. The
	// judge marks what they built as executable itself.
	always(pretend, unix.SYS_FCHMOD, unix.SYS_FCHMODAT),
}
