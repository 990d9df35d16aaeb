package gen

import (
	"hash/fnv"
	"math/bits"
)

// dice is SplitMix64, spelled out so that no Go release can change the mazes.
type dice struct{ state uint64 }

func newDice(seed uint64, name string) *dice {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	// Scrambling the seed first keeps it from cancelling a change in the name.
	d := &dice{seed}
	d.state = d.next() ^ hash.Sum64()
	return d
}

func (d *dice) next() uint64 {
	d.state += 0x9e3779b97f4a7c15
	z := d.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.next(), uint64(n))
	return int(high)
}

// between returns a number from low to high, both included.
func (d *dice) between(low, high int) int { return low + d.below(high-low+1) }

// upTo returns a number from 0 to most, both included.
func (d *dice) upTo(most int) int { return d.below(most + 1) }

func (d *dice) within(r Range) int { return d.between(r.Min, r.Max) }

func (d *dice) oneIn(n int) bool { return d.below(n) == 0 }

// scatter turns about the given percentage of the squares into one kind.
func (d *dice) scatter(squares []byte, kind byte, percent int) {
	threshold := percent * 256 / 100
	var draw uint64
	for i, square := range squares {
		if i%8 == 0 {
			draw = d.next()
		}
		// A mask, since a branch that goes at random is several times slower.
		mask := byte((int(byte(draw)) - threshold) >> 8)
		squares[i] = square&^mask | kind&mask
		draw >>= 8
	}
}
