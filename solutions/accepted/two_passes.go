// One search from all fires at once, then one from Joe through the squares that
// he reaches strictly before the fire.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"strconv"
)

const never = 1 << 30

// outside is the ring around the maze, which saves every bounds test.
const outside = 0

type maze struct {
	squares []byte
	stride  int
}

func (m maze) beside(at int) [4]int {
	return [4]int{at - m.stride, at - 1, at + 1, at + m.stride}
}

func (m maze) fireTimes() []int {
	burns := make([]int, len(m.squares))
	var queue []int
	for at, square := range m.squares {
		burns[at] = never
		if square == 'F' {
			burns[at] = 0
			queue = append(queue, at)
		}
	}
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, to := range m.beside(at) {
			if m.squares[to] == '.' && burns[to] == never {
				burns[to] = burns[at] + 1
				queue = append(queue, to)
			}
		}
	}
	return burns
}

func (m maze) escape() string {
	burns := m.fireTimes()
	front := []int{bytes.IndexByte(m.squares, 'J')}
	for minute := 1; len(front) > 0; minute++ {
		var next []int
		for _, at := range front {
			for _, to := range m.beside(at) {
				if m.squares[to] == outside {
					return strconv.Itoa(minute)
				}
				if m.squares[to] == '.' && minute < burns[to] {
					m.squares[to] = 'J'
					next = append(next, to)
				}
			}
		}
		front = next
	}
	return "IMPOSSIBLE"
}

func main() {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	number := func() int {
		words.Scan()
		n, _ := strconv.Atoi(words.Text())
		return n
	}
	for mazes := number(); mazes > 0; mazes-- {
		rows, cols := number(), number()
		m := maze{make([]byte, (rows+2)*(cols+2)), cols + 2}
		for r := 1; r <= rows; r++ {
			words.Scan()
			copy(m.squares[r*m.stride+1:], words.Bytes())
		}
		fmt.Println(m.escape())
	}
}
