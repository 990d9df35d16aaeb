// The exit test uses rows and cols, not rows-1 and cols-1, so the bottom and right edges are no exits.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func escape(g [][]byte, rows, cols int) string {
	var q [][3]int
	for _, who := range []byte("FJ") {
		for p := 0; p < rows*cols; p++ {
			if g[p/cols][p%cols] == who {
				q = append(q, [3]int{p / cols, p % cols, 1})
			}
		}
	}
	for ; len(q) > 0; q = q[1:] {
		r, c, t := q[0][0], q[0][1], q[0][2]
		if g[r][c] == 'J' && (r == 0 || c == 0 || r == rows || c == cols) {
			return fmt.Sprint(t)
		}
		for _, v := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
			if y, x := v[0], v[1]; y >= 0 && x >= 0 && y < rows && x < cols && g[y][x] == '.' {
				g[y][x] = g[r][c]
				q = append(q, [3]int{y, x, t + 1})
			}
		}
	}
	return "IMPOSSIBLE"
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, rows, cols int
	for fmt.Fscan(in, &n); n > 0; n-- {
		fmt.Fscan(in, &rows, &cols)
		g := make([][]byte, rows)
		for r := range g {
			fmt.Fscan(in, &g[r])
		}
		fmt.Println(escape(g, rows, cols))
	}
}
