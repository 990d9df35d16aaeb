const crypto = require("crypto");
const os = require("os");
const util = require("util");
const { Worker } = require("worker_threads");

console.log(Math.random() < 1, crypto.randomInt(1), crypto.randomBytes(8).length, crypto.randomUUID().length);
console.log(crypto.createHash("sha256").update("fire").digest("hex"));

console.log(Date.now() > 0, performance.now() > 0, process.hrtime.bigint() > 0n, new Date(0).toString());
console.log(new Date(0).toLocaleString("en-GB", { timeZone: "Asia/Tokyo" }), (1234567.5).toLocaleString("de-DE"));
console.log(["z", "ä", "a"].sort(new Intl.Collator("de").compare), "Joe läuft 火".match(/\p{L}+/gu));
console.log(2n ** 200n, process.memoryUsage().rss > 0, process.cpuUsage().user >= 0, JSON.stringify(os.EOL));

console.error(util.format("%s has %d exits", "the maze", 4));
console.log(util.inspect(new Map([[1, new Set([2])]])), /:\d+:\d+/.test(new Error("a trace").stack));

const worker = new Worker('require("worker_threads").parentPort.postMessage("a thread")', { eval: true });
worker.on("message", console.log);
worker.on("exit", () => setTimeout(() => console.log("done"), 1));
