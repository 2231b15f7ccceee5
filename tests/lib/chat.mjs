// A stand-in for a chat's incoming webhook. Prints its port, appends each message that it accepts
// to FOLDER/messages, and answers with the status in FOLDER/status while that file exists.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const folder = process.argv[2];
const server = createServer(async (request, reply) => {
  const body = await text(request);
  const status = existsSync(`${folder}/status`) ? Number(readFileSync(`${folder}/status`)) : 200;
  appendFileSync(`${folder}/${status === 200 ? "messages" : "refused"}`, `${body}\n`);
  reply.writeHead(status).end();
}).listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
