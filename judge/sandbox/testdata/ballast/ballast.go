// Package ballast stands for a large dependency. Its init runs before the
// keeper's, because it imports less.
package ballast

import "os"

// Marker is the file that makes a process started in its folder hold Size bytes.
const Marker = "hold-ballast"

// Size is how much such a process holds.
const Size = 50 << 20

var held [Size]byte

func init() {
	if _, err := os.Stat(Marker); err != nil {
		return
	}
	for i := 0; i < Size; i += os.Getpagesize() {
		held[i] = 1
	}
}
