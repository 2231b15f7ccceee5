// Holds more connections than the server takes: idle ones, ones that drip their headers, and ones
// that stall in a body. Meanwhile a runner uploads slowly, and others come and go. Prints what they got.
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

const { hostname, port } = new URL(process.env.TIPERF_SERVER);
const open = async () => {
  const socket = connect(port, hostname).on("error", () => {});
  await once(socket, "connect");
  return socket;
};
const statusOf = async (socket) => Number((await text(socket)).split(" ")[1]);
const head = (line, more = "") =>
  `${line} HTTP/1.1\r\nHost: tests\r\nConnection: close\r\n${more}\r\n`;

const body = Buffer.from(process.env.RUN);
const runner = await open();
const authorization = `Authorization: Bearer ${process.env.TIPERF_TOKEN}\r\n`;
runner.write(
  head(
    "POST /api/v1/runs",
    `${authorization}Expect: 100-continue\r\nContent-Length: ${body.length}\r\n`,
  ),
);
await once(runner, "data");
runner.pause();

const kinds = [
  "",
  "GET /healthz HTTP/1.1\r\nX-Slow: ",
  `${head("POST /hooks/github", "Content-Length: 999\r\n")}{`,
];
const slow = [];
const health = new Set();
for (let i = 1; i <= 900; i++) {
  slow.push(await open());
  slow.at(-1).write(kinds[i % kinds.length]);
  if (i % 50) continue;
  const visitor = await open();
  visitor.write(head("GET /healthz"));
  health.add(await statusOf(visitor));
}
runner.write(body);
console.log(JSON.stringify({ health: [...health], posted: await statusOf(runner) }));
for (const socket of slow) socket.destroy();
