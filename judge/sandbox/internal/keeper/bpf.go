//go:build linux && (amd64 || arm64)

package keeper

import "golang.org/x/sys/unix"

// Offsets in struct seccomp_data, on a little-endian machine.
const (
	nrOffset   = 0
	archOffset = 4
	argsOffset = 16
)

// assemble turns rules into a seccomp filter.
//
// go-seccomp-bpf 1.6 cannot do this: after a failed argument test it compares
// the argument, not the call's number, with the rules that follow.
func assemble(rules []rule, cookie uint64) []unix.SockFilter {
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	unless := func(value uint32, skip int) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jf: uint8(skip)}
	}
	give := func(action uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
	}

	// Another architecture's numbers mean other calls. Those of x32 have bit 30
	// set, so they match no rule and no case of the keeper's.
	native := unless(auditArch, 0)
	native.Jt = 1
	code := []unix.SockFilter{load(archOffset), native, give(unix.SECCOMP_RET_KILL_PROCESS), load(nrOffset)}
	for _, r := range rules {
		body := []unix.SockFilter{give(r.action)}
		if r.values != nil {
			body = []unix.SockFilter{load(argsOffset + 8*r.arg), {Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: r.mask}}
			for _, value := range r.values {
				body = append(body, unless(value, 1), give(r.action))
			}
			body = append(body, load(nrOffset))
		}
		for _, call := range r.calls {
			code = append(append(code, unless(call, len(body))), body...)
		}
	}
	// Whatever would be asked of the keeper goes by way of the test for its cookie.
	for i := range code {
		if code[i] == give(ask) {
			code[i] = unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JA, K: uint32(len(code) - i - 1)}
		}
	}
	const sixth = argsOffset + 8*5
	return append(code,
		load(sixth), unless(uint32(cookie), 3),
		load(sixth+4), unless(uint32(cookie>>32), 1),
		give(allow), give(ask))
}
