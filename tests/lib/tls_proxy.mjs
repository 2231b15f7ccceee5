// node tls_proxy.mjs KEY CERTIFICATE PORT: serves TLS on loopback for the plain port, and prints its own.
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";

const [key, cert, port] = process.argv.slice(2);
const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (client) =>
  pipeline(client, connect(Number(port), "127.0.0.1"), client, () => {}),
);
proxy.listen(0, "127.0.0.1", () => console.log(String(proxy.address().port)));
