// Puts seeded hostile strings in every text of a report. Rendered by cmark-gfm, which is GitHub's
// parser, the comment must keep the structure that it has with harmless ones.
// Usage: hostile.mjs TEMPLATE ROUNDS, where each "TEXT" or "NAME" of the template is replaced.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const printable =
  String.raw`@octocat @org/team @tiperf #1 GH-1 a/b#2 :tada: $x$ **b** _i_ ~~s~~ [l](//e.test)
  ![i](//e.test) [^1] http://e.test www.e.test a@e.test <b> </details> <script> <!-- --> ]]> &amp; &#64; | \| \\|
  \ ' " $(id) ; /integrate # SKIP TODO > - 1. === ~~~ %s é 🐢`.split(/\s+/);
printable.push("`", "``", "```", "`".repeat(90), " ", "    ", "<!-- tiperf compare good -->");
printable.push("\u202e", "\u200b", "\u2028", "\ufffe", "\uffff");
const controls = ["\n", "\r", "\n\n", "\n```\n", "\t", "\x1b[2J", "\x01", "\x85", "\nBail out!"];

const credentials = /:\/\/.*@/s;

let seed = 20260104;
function pick(list) {
  seed = (seed * 48271) % 2147483647;
  return list[seed % list.length];
}

// The canary shows where a string ends up.
function hostile(pieces) {
  const some = () => Array.from({ length: pick([0, 1, 2, 3]) }, () => pick(pieces)).join("");
  const text = `${some()}canary${seed}${some()}`;
  return Buffer.byteLength(text) < 200 ? text : hostile(pieces);
}

const template = readFileSync(process.argv[2], "utf8");
const run = (program, args, input) => execFileSync(program, args, { input, encoding: "utf8" });

function report(name, text) {
  const results = JSON.parse(template, (_, value) =>
    typeof value === "string"
      ? value.replace(/NAME|TEXT/g, (kind) => (kind === "NAME" ? name() : text()))
      : value,
  );
  const files = results.map((result, index) => {
    writeFileSync(`${index}.json`, JSON.stringify(result));
    return `${index}.json`;
  });
  const outputs = ["--markdown", "-", "--tap", "out.tap", "--junit", "out.xml"];
  const { status, stdout, stderr } = spawnSync("tiperf", ["report", ...files, ...outputs], {
    encoding: "utf8",
  });
  assert.equal(status, 1, stderr);
  assert.doesNotMatch(stderr, /[^\P{Cc}\n]/u, "a control character reaches the terminal");
  return { markdown: stdout, results };
}

function outsideCode(markdown) {
  const extensions = ["table", "autolink", "strikethrough", "tasklist", "footnotes"];
  return run(
    "cmark-gfm",
    [...extensions.flatMap((name) => ["-e", name]), "-t", "xml"],
    markdown,
  ).replace(/<(code|code_block)( [^>]*)>[^<]*</g, "<$1$2><");
}

const directives = () =>
  readFileSync("out.tap", "utf8")
    .match(/^[^#\n].*/gm)
    .map((line) => line.replace(/ - [^#]*/, "").replace(/(SKIP).*/, "$1"))
    .map((line) => line.replace(/\d+/, ""))
    .sort();
const elements = () => run("xmllint", ["--xpath", "count(//*|//@*)", "out.xml"]);

let count = 0;
const harmless = () => `canary${count++}`;
const structure = outsideCode(report(harmless, harmless).markdown);
const expected = [directives(), elements()];
assert.doesNotMatch(structure, /canary/);

for (let round = 0; round < Number(process.argv[3]); round++) {
  const { markdown, results } = report(
    () => hostile(printable),
    () => hostile([...printable, ...controls]),
  );
  assert.equal(outsideCode(markdown), structure);
  assert.doesNotMatch(markdown, /<!--|^\s*[/@]|[^\P{C}\n]|\u2028/mu);
  assert.deepEqual([directives(), elements()], expected);

  // A shell must get the very words that the run holds.
  const command = markdown.match(/^tiperf compare .*/m)[0];
  const words = run("bash", ["-c", `tiperf() { printf '%s\\0' "$@"; }; ${command}`]).split("\0");
  const head = results[0].subjects[1];
  const given = [head.source, `--head-arg=${head.arguments[0]}`, head.build_command];
  for (const word of given.filter((one) => !credentials.test(one)))
    assert.ok(
      words.includes(word),
      `${JSON.stringify(word)} is not among ${JSON.stringify(words)}`,
    );
}
