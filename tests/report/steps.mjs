// Runs action.yml's steps as GitHub's runner does, with folders below $STORE for the artifacts and
// the cache. Usage: steps.mjs ACTION_AS_JSON [INPUT=VALUE]...; prints the action's outputs last.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const { env } = process;
const action = JSON.parse(readFileSync(process.argv[2]));
const event = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH));
const context = {
  github: { event, run_id: env.GITHUB_RUN_ID, token: env.JOB_TOKEN },
  inputs: {},
  steps: {},
};
delete env.JOB_TOKEN;

function term(text) {
  const [left, operator, right] = text.split(/ ([!=]=) /);
  if (operator) return (term(left) === term(right)) === (operator === "==");
  if (text.startsWith("'")) return text.slice(1, -1);
  return text.split(".").reduce((object, name) => object?.[name], context) ?? "";
}
const all = (text) => text.split(" && ").reduce((value, next) => value && term(next), true);
const evaluate = (text) => text.split(" || ").reduce((value, next) => value || all(next), "");
const expand = (text = "") => String(text).replace(/\${{ (.*?) }}/g, (_, inner) => evaluate(inner));
const expandAll = (map = {}) =>
  Object.fromEntries(Object.entries(map).map(([name, value]) => [name, expand(value)]));
const pairs = (lines) =>
  Object.fromEntries(lines.filter(Boolean).map((line) => line.split(/=(.*)/s)));
const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });

const actions = {
  "actions/cache/restore": ({ key, path }) => {
    if (!existsSync(`${env.STORE}/${key}`)) return {};
    copy(`${env.STORE}/${key}`, path);
    return { "cache-hit": "true" };
  },
  "actions/cache/save": ({ key, path }) => copy(path, `${env.STORE}/${key}`),
  "actions/upload-artifact": ({ name, path }) =>
    copy(path, `${env.STORE}/${env.GITHUB_RUN_ID}/${name}`),
  "actions/download-artifact": ({ pattern, path, "run-id": id, "github-token": token }) => {
    const folder = `${env.STORE}/${token ? id : env.GITHUB_RUN_ID}`;
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder))
      if (name.startsWith(pattern.replace("*", ""))) copy(`${folder}/${name}`, path);
  },
};

function runScript(step) {
  const output = `${env.RUNNER_TEMP}/output`;
  writeFileSync(output, "");
  process.exitCode = spawnSync("bash", ["-eo", "pipefail", "-c", step.run], {
    cwd: env.GITHUB_WORKSPACE,
    env: { ...env, ...expandAll(step.env), GITHUB_OUTPUT: output },
    stdio: "inherit",
  }).status;
  return pairs(readFileSync(output, "utf8").split("\n"));
}

for (const [name, input] of Object.entries(action.inputs))
  context.inputs[name] = expand(input.default);
for (const [name, value] of Object.entries(pairs(process.argv.slice(3)))) {
  assert.ok(name in action.inputs, `no input ${name}`);
  context.inputs[name] = value;
}
for (const step of action.runs.steps) {
  if (process.exitCode || (step.if && !evaluate(step.if))) continue;
  const outputs = step.run
    ? runScript(step)
    : actions[step.uses.split("@")[0]](expandAll(step.with));
  context.steps[step.id] = { outputs };
}
console.log(`status=${expand(action.outputs.status.value)}`);
