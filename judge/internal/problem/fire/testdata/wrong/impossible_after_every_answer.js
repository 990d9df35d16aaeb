// Breaks instead of returning after the answer, so IMPOSSIBLE is printed as well.
const lines = require("fs").readFileSync(0, "utf8").split("\n");
let next = 1;

function maze() {
  const [R, C] = lines[next++].split(" ").map(Number);
  const g = lines.slice(next, next += R).map((s) => [...s]);
  let level = [];
  for (const who of "FJ")
    g.forEach((row, r) => row.forEach((ch, c) => ch === who && level.push([r, c])));
  for (let t = 1; level.length; t++) {
    if (level.some(([r, c]) => g[r][c] === "J" && (!r || !c || r === R - 1 || c === C - 1))) {
      console.log(String(t));
      break;
    }
    const fresh = [];
    for (const [r, c] of level)
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (g[y] && g[y][x] === ".") {
          g[y][x] = g[r][c];
          fresh.push([y, x]);
        }
    level = fresh;
  }
  console.log("IMPOSSIBLE");
}

for (let i = 0; i < +lines[0]; i++) maze();
