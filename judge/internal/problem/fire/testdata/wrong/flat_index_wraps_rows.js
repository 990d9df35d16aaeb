// Flat indexes have no column check, so fire runs off one end of a row into the neighbouring row.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
let at = 0;

function solve() {
  const R = +words[at++], C = +words[at++];
  const g = words.slice(at, at += R).join("").split("");
  const time = new Int32Array(R * C), queue = [];
  g.forEach((ch, p) => { if (ch === "F") queue.push(p); });
  queue.push(g.indexOf("J"));
  for (const p of queue) {
    const r = Math.floor(p / C), c = p % C;
    if (g[p] === "J" && (r === 0 || c === 0 || r === R - 1 || c === C - 1)) return time[p] + 1;
    for (const v of [p - C, p + C, p - 1, p + 1]) {
      if (g[v] !== ".") continue;
      g[v] = g[p];
      time[v] = time[p] + 1;
      queue.push(v);
    }
  }
  return "IMPOSSIBLE";
}

const answers = [];
for (let T = +words[at++]; T > 0; T--) answers.push(solve());
console.log(answers.join("\n"));
