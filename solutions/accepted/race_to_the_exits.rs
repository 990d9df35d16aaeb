// Two searches that ignore each other, compared only at the exits: a fire that
// caught Joe on the way would follow his route and reach the exit no later than he.
use std::collections::VecDeque;
use std::io::{self, Read};

const NEVER: u32 = u32::MAX;

fn distances(maze: &[u8], cols: usize, source: u8) -> Vec<u32> {
    let mut steps: Vec<u32> = maze.iter().map(|&s| if s == source { 0 } else { NEVER }).collect();
    let mut waiting: VecDeque<usize> = (0..maze.len()).filter(|&at| steps[at] == 0).collect();
    while let Some(at) = waiting.pop_front() {
        let beside = [
            at.checked_sub(cols),
            (at % cols > 0).then(|| at - 1),
            (at % cols < cols - 1).then(|| at + 1),
            (at + cols < maze.len()).then(|| at + cols),
        ];
        for &to in beside.iter().flatten() {
            if maze[to] != b'#' && steps[to] == NEVER {
                steps[to] = steps[at] + 1;
                waiting.push_back(to);
            }
        }
    }
    steps
}

fn escape(maze: &[u8], cols: usize) -> Option<u32> {
    let (joe, fire) = (distances(maze, cols, b'J'), distances(maze, cols, b'F'));
    let on_border = |at: usize| at < cols || at + cols >= maze.len() || at % cols == 0 || at % cols == cols - 1;
    (0..maze.len()).filter(|&at| joe[at] < fire[at] && on_border(at)).map(|at| joe[at] + 1).min()
}

fn number(word: Option<&str>) -> usize {
    word.and_then(|w| w.parse().ok()).expect("a number")
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("readable input");
    let mut words = input.split_ascii_whitespace();
    for _ in 0..number(words.next()) {
        let (rows, cols) = (number(words.next()), number(words.next()));
        let maze: String = words.by_ref().take(rows).collect();
        match escape(maze.as_bytes(), cols) {
            Some(minute) => println!("{}", minute),
            None => println!("IMPOSSIBLE"),
        }
    }
}
