//go:build linux && (amd64 || arm64)

package keeper

import (
	"encoding/gob"
	"errors"
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

func init() {
	if len(os.Args) == 1 && os.Args[0] == Name {
		// Filters and credentials belong to one thread. Once it is locked, the
		// runtime starts its own threads from another.
		runtime.LockOSThread()
		serve()
		os.Exit(1) // nobody reads the status, and the filter would ask the keeper about 0
	}
}

type keeper struct {
	Setup
	cookie      uintptr                  // lets the keeper's own calls through the filter; see call
	listener    int                      // where the filter sends the calls that it cannot decide, or -1
	filterFlags uintptr                  // those that this kernel accepted
	handled     unix.LandlockRulesetAttr // what this kernel's Landlock can deny
	ownPeak     int64                    // its own peak resident size, when last read
	buffer      [64 << 10]byte
}

// serve answers requests until the judge hangs up or dies.
func serve() {
	requests := gob.NewDecoder(os.NewFile(requestFD, "requests"))
	replies := gob.NewEncoder(os.NewFile(replyFD, "replies"))
	k := &keeper{listener: -1}
	if requests.Decode(&k.Setup) != nil {
		return
	}
	reply := Reply{}
	err := k.confine()
	for {
		if err != nil {
			reply = Reply{Fault: err.Error(), Busy: errors.Is(err, unix.ETXTBSY)}
		}
		var request Request
		if replies.Encode(&reply) != nil || requests.Decode(&request) != nil {
			return
		}
		reply, err = k.run(&request)
	}
}
