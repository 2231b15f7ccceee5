// A loopback stand-in for a download site, Adoptium's API and a git host.
// Usage: node jdk_host.mjs FOLDER REQUEST_LOG. Prints its port.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const [site, log] = process.argv.slice(2);
const login = `Basic ${btoa("user:open@sesame")}`;

// ?by=date or ?by=nothing chooses the validator, which is otherwise an ETag.
function sendFile(request, url, path) {
  const body = readFileSync(path);
  const by = url.searchParams.get("by");
  if (by === "nothing") return [200, {}, body];
  const [name, asked, value] =
    by === "date"
      ? ["last-modified", "if-modified-since", statSync(path).mtime.toUTCString()]
      : ["etag", "if-none-match", `"${createHash("sha1").update(body).digest("hex")}"`];
  return request.headers[asked] === value ? [304] : [200, { [name]: value }, body];
}

// Like the real API, it answers 404 for an unknown feature and past the last page.
function sendReleases(url, feature) {
  const path = join(site, `releases-${feature}.json`);
  if (!existsSync(path)) return [404];
  const releases = JSON.parse(readFileSync(path));
  if (!Array.isArray(releases)) return [500, {}, JSON.stringify(releases)];
  const size = Math.min(20, url.searchParams.get("page_size") ?? 10);
  const first = size * url.searchParams.get("page");
  return first < releases.length
    ? [200, {}, JSON.stringify(releases.slice(first, first + size))]
    : [404];
}

async function sendPack(request, repository) {
  const command = ["upload-pack", "--stateless-rpc", join(site, repository)];
  const type = (kind) => ({ "content-type": `application/x-git-upload-pack-${kind}` });
  if (request.method === "POST") {
    return [200, type("result"), execFileSync("git", command, { input: await buffer(request) })];
  }
  const refs = execFileSync("git", [...command, "--advertise-refs"]);
  return [200, type("advertisement"), `001e# service=git-upload-pack\n0000${refs}`];
}

function answer(request, url) {
  const path = decodeURIComponent(url.pathname);
  const feature = path.match(/^\/v3\/assets\/feature_releases\/(\d+)\/ga$/)?.[1];
  const repository = path.match(/^(.*\.git)\//)?.[1];
  if (path.startsWith("/private") && request.headers.authorization !== login) {
    return [401, { "www-authenticate": 'Basic realm="private"' }];
  }
  if (path === "/redirect") {
    return [302, { location: url.searchParams.get("to") ?? path }, "moved ".repeat(1000)];
  }
  if (feature) return sendReleases(url, feature);
  if (!existsSync(join(site, repository ?? path))) return [404];
  return repository ? sendPack(request, repository) : sendFile(request, url, join(site, path));
}

const server = createServer(async (request, response) => {
  const [status, headers, body = ""] = await answer(
    request,
    new URL(request.url, "http://127.0.0.1"),
  );
  appendFileSync(log, `${status} ${request.url}\n`);
  response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) });
  // While the file `hold` exists, a reply stops halfway.
  const half = Math.floor(body.length / 2);
  response.write(body.slice(0, half));
  while (existsSync(join(site, "hold"))) await setTimeout(20);
  response.end(body.slice(half));
});
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
