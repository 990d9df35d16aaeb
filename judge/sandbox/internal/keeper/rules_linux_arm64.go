package keeper

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// This architecture has only the modern form of each call.
var (
	legacyEveryone, legacyTools []rule
	forkCalls                   []uint32
	// openCalls gives the position of each call's flags. The path comes just before.
	openCalls = map[uint32]uint32{unix.SYS_OPENAT: 2}
)
