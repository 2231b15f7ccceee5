// Stands between runners and the server, and cuts the connection of a post when told to.
import { EventEmitter, once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";

export class Wire extends EventEmitter {
  serverPort = 0;
  /** Where to cut the next post: "request", "before", "during" or "after" its reply. */
  cut = null;
  /** How many posts the server answered with each status. */
  replies = {};
  /** The runs for which it gave a receipt. */
  acknowledged = new Set();
  #listener = http.createServer((request, response) =>
    this.#relay(request, response).catch(() => request.socket.destroy()),
  );

  async listen() {
    await once(this.#listener.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  async #relay(request, response) {
    const { method, url: path, headers } = request;
    const body = await buffer(request);
    const isPost = path === "/api/v1/runs";
    const cut = isPost ? this.cut : null;
    if (cut) this.cut = null;
    const port = this.serverPort;
    const upstream = http.request({ host: "127.0.0.1", port, method, path, headers, agent: false });
    upstream.on("error", () => request.socket.destroy());
    const sent = cut === "request" ? body.subarray(0, body.length >> 1) : body;
    upstream.write(sent, () => {
      if (isPost) this.emit("post");
      if (cut === "request" || cut === "before") upstream.destroy();
    });
    if (cut !== "request") upstream.end();
    const [reply] = await once(upstream, "response");
    const text = await buffer(reply);
    if (isPost) this.#count(reply.statusCode, text);
    response.writeHead(reply.statusCode, { "content-length": text.length });
    const passed = cut === "during" ? text.subarray(0, text.length >> 1) : text;
    if (cut) response.write(passed, () => request.socket.resetAndDestroy());
    else response.end(text);
  }

  #count(status, text) {
    this.replies[status] = (this.replies[status] ?? 0) + 1;
    if (status < 300) this.acknowledged.add(JSON.parse(text).id);
  }
}
