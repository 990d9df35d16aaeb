//go:build linux && (amd64 || arm64)

package keeper

import (
	"slices"

	"golang.org/x/sys/unix"
)

// Offsets in struct seccomp_data, on a little-endian machine.
const (
	nrOffset   = 0
	archOffset = 4
	argsOffset = 16
)

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

// branch skips some instructions if the loaded word equals the value, and others if not.
func branch(value uint32, ifEqual, ifNot int) unix.SockFilter {
	const code = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
	return unix.SockFilter{Code: code, K: value, Jt: uint8(ifEqual), Jf: uint8(ifNot)}
}

func give(action uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
}

// assemble turns rules into a seccomp filter. The code in undecided gets the calls that
// the rules leave to the keeper, unless they are the keeper's own.
//
// go-seccomp-bpf 1.6 cannot do this: after a failed argument test it compares
// the argument, not the call's number, with the rules that follow.
func assemble(rules []rule, cookie uint64, undecided []unix.SockFilter) []unix.SockFilter {
	// Another architecture's numbers mean other calls. Those of x32 have bit 30
	// set, so they match no rule and no case of the keeper's.
	code := []unix.SockFilter{load(archOffset), branch(auditArch, 1, 0), give(unix.SECCOMP_RET_KILL_PROCESS)}
	code = append(code, match(rules)...)
	// Whatever would be asked of the keeper goes by way of the test for its cookie.
	for i := range code {
		if code[i] == give(ask) {
			code[i] = unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JA, K: uint32(len(code) - i - 1)}
		}
	}
	const sixth = argsOffset + 8*5
	cookieTest := []unix.SockFilter{
		load(sixth), branch(uint32(cookie), 0, 3),
		load(sixth + 4), branch(uint32(cookie>>32), 0, 1),
		give(allow),
	}
	return slices.Concat(code, cookieTest, undecided)
}

// match returns code that gives the action of the first rule that matches, or runs on.
func match(rules []rule) []unix.SockFilter {
	code := []unix.SockFilter{load(nrOffset)}
	for _, r := range rules {
		// Built from the end, so that each test knows how much to skip when it fails.
		body := []unix.SockFilter{give(r.action)}
		for _, t := range slices.Backward(r.tests) {
			test := []unix.SockFilter{load(t.offset), {Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: t.mask}}
			for i, value := range t.values {
				test = append(test, branch(value, len(t.values)-1-i, 0))
			}
			test[len(test)-1].Jf = uint8(len(body))
			body = append(test, body...)
		}
		if len(r.tests) > 0 {
			body = append(body, load(nrOffset))
		}
		for _, call := range r.calls {
			code = append(code, branch(call, 0, len(body)))
			code = append(code, body...)
		}
	}
	return code
}
