package keeper

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// Older forms of the calls in rules.go, which only this architecture has.
var (
	legacyEveryone = []rule{
		always(allow, unix.SYS_STAT, unix.SYS_LSTAT, unix.SYS_ACCESS, unix.SYS_READLINK, unix.SYS_GETDENTS, unix.SYS_DUP2,
			unix.SYS_PIPE, unix.SYS_POLL, unix.SYS_SELECT, unix.SYS_EPOLL_CREATE, unix.SYS_EPOLL_WAIT, unix.SYS_TIME,
			unix.SYS_ALARM, unix.SYS_PAUSE, unix.SYS_GETPGRP, unix.SYS_ARCH_PRCTL),
	}
	legacyTools = []rule{
		always(allow, unix.SYS_MKDIR, unix.SYS_RMDIR, unix.SYS_UNLINK, unix.SYS_RENAME),
		always(pretend, unix.SYS_CHMOD),
	}
	forkCalls = []uint32{unix.SYS_FORK, unix.SYS_VFORK}
	// openCalls gives the position of each call's flags. The path comes just before.
	openCalls = map[uint32]uint32{unix.SYS_OPENAT: 2, unix.SYS_OPEN: 1}
)
