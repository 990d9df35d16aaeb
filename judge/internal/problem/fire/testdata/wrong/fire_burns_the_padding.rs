// The grid is padded with open squares, so the fire travels round the outside of the maze.
use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    'mazes: for _ in 0..words.next().unwrap().parse::<usize>().unwrap() {
        let h: usize = words.next().unwrap().parse().unwrap();
        let w: usize = words.next().unwrap().parse().unwrap();
        let mut g = vec![vec![b'.'; w + 2]; h + 2];
        let mut q = VecDeque::new();
        for r in 1..=h {
            for (c, b) in words.next().unwrap().bytes().enumerate() {
                g[r][c + 1] = b;
                if b == b'F' { q.push_front((r, c + 1, 0)); }
                if b == b'J' { q.push_back((r, c + 1, 0)); }
            }
        }
        while let Some((r, c, t)) = q.pop_front() {
            if g[r][c] == b'J' && (r == 0 || c == 0 || r > h || c > w) {
                println!("{}", t);
                continue 'mazes;
            }
            for &(y, x) in &[(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < h + 2 && x < w + 2 && g[y][x] == b'.' {
                    g[y][x] = g[r][c];
                    q.push_back((y, x, t + 1));
                }
            }
        }
        println!("IMPOSSIBLE");
    }
}
