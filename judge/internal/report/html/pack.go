package html

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/binary"

	"firejudge/judge/fire"
)

// packer collects what is too large to write plainly, for unpack.js. Many
// students make the same mistake and get the same maze, so each is kept once.
type packer struct {
	texts  [][]byte // compressed
	known  map[[sha256.Size]byte]int
	writer *zlib.Writer
}

// pack returns the index of the content that a key stands for.
func (p *page) pack(key []byte, content func() []byte) int {
	k := &p.packed
	sum := sha256.Sum256(key)
	if index, ok := k.known[sum]; ok {
		return index
	}
	if k.known == nil {
		k.known = map[[sha256.Size]byte]int{}
		k.writer = zlib.NewWriter(nil)
	}
	var text bytes.Buffer
	k.writer.Reset(&text)
	_, err := k.writer.Write(content())
	p.keep(err)
	p.keep(k.writer.Close())
	k.known[sum] = len(k.texts)
	k.texts = append(k.texts, text.Bytes())
	return k.known[sum]
}

// story encodes all that the player shows, so that no rule of the problem is
// written again in JavaScript. It is varints: rows, columns, the answer, then a
// code for each square for the fire, and again for Joe. If Joe escapes, only the
// squares of his route have his minutes.
func story(m fire.Maze) []byte {
	// A minute is written as its distance from the one before, which compresses well.
	const wall, never, firstDistance = 0, 1, 2
	e := fire.Trace(m)
	codes := make([]byte, 0, 2*len(m.Squares))
	put := func(n int) { codes = binary.AppendUvarint(codes, uint64(n)) }
	put(m.Rows)
	put(m.Cols)
	put(int(e.Answer))
	for _, minutes := range [][]int{e.Fire, e.Footprints()} {
		last := 0
		for at, minute := range minutes {
			switch {
			case m.Squares[at] == fire.Wall:
				put(wall)
			case minute == fire.Never:
				put(never)
			default:
				put(firstDistance + max(2*(minute-last), 2*(last-minute)-1))
				last = minute
			}
		}
	}
	return codes
}
