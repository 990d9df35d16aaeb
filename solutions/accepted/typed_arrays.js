// One shared queue in typed arrays. The fires go in first, so a tie goes to them,
// and each square takes the letter of whoever reaches it first.
"use strict";

const [OPEN, FIRE, JOE] = Buffer.from(".FJ");

function escape(maze, rows, cols) {
  const queue = new Int32Array(maze.length);
  const minutes = new Int32Array(maze.length);
  let tail = 0;
  for (let at = 0; at < maze.length; at++) {
    if (maze[at] === FIRE) queue[tail++] = at;
  }
  queue[tail++] = maze.indexOf(JOE);

  const step = (from, to) => {
    if (maze[to] !== OPEN) return;
    maze[to] = maze[from];
    minutes[to] = minutes[from] + 1;
    queue[tail++] = to;
  };
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    const r = Math.floor(at / cols);
    const c = at % cols;
    const onBorder = r === 0 || c === 0 || r === rows - 1 || c === cols - 1;
    if (onBorder && maze[at] === JOE) return minutes[at] + 1;
    if (r > 0) step(at, at - cols);
    if (c > 0) step(at, at - 1);
    if (c < cols - 1) step(at, at + 1);
    if (r < rows - 1) step(at, at + cols);
  }
  return "IMPOSSIBLE";
}

const words = require("fs").readFileSync(0, "latin1").trim().split(/\s+/);
const answers = [];
let next = 0;
for (let mazes = Number(words[next++]); mazes > 0; mazes--) {
  const rows = Number(words[next++]);
  const cols = Number(words[next++]);
  answers.push(escape(Buffer.from(words.slice(next, next + rows).join("")), rows, cols) + "\n");
  next += rows;
}
process.stdout.write(answers.join(""));
