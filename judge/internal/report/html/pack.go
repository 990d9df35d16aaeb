package html

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
)

// packer compresses what is too large to write plainly, for unpack.js. Many
// students make the same mistake and get the same maze, so each is kept once.
type packer struct {
	Texts   [][]byte
	indexes map[[sha256.Size]byte]int
	writer  *zlib.Writer
}

// add returns the index in Texts of the content that a key stands for.
func (p *packer) add(key string, content func() []byte) int {
	sum := sha256.Sum256([]byte(key))
	if index, ok := p.indexes[sum]; ok {
		return index
	}
	if p.indexes == nil {
		p.indexes = map[[sha256.Size]byte]int{}
		p.writer = zlib.NewWriter(nil)
	}
	var text bytes.Buffer
	p.writer.Reset(&text)
	_, _ = p.writer.Write(content()) // writing to memory cannot fail
	_ = p.writer.Close()
	p.indexes[sum] = len(p.Texts)
	p.Texts = append(p.Texts, text.Bytes())
	return p.indexes[sum]
}
