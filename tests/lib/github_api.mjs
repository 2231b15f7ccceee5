// What the stand-in for GitHub knows, and the operations that it serves.
import { createPublicKey, verify } from "node:crypto";

export const state = {
  pulls: {},
  comments: [],
  statuses: [],
  requests: [],
  violations: [],
  faults: [],
  permissions: {},
  tokens: {
    "user-token": "tiperf-bot",
    "actions-token": "github-actions[bot]",
    "fork-token": "github-actions[bot]",
  },
  grants: 0,
  tokenSeconds: 3600,
  pageSize: 100,
  appKey: null,
};

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const refuse = (status, message) => {
  throw new Refusal(status, message);
};
const found = (thing) => thing ?? refuse(404, "Not Found");
const page = (number) => `https://github.test/pull/${number}`;

export function checkJwt(jwt) {
  const parts = jwt.split(".");
  if (parts.length !== 3 || !state.appKey) refuse(401, "A JSON web token could not be decoded");
  const [head, claims] = parts
    .slice(0, 2)
    .map((part) => JSON.parse(Buffer.from(part, "base64url")));
  const signed = Buffer.from(`${parts[0]}.${parts[1]}`);
  const now = Date.now() / 1000;
  const valid =
    /^[\w.-]+$/.test(jwt) &&
    head.alg === "RS256" &&
    verify("sha256", signed, createPublicKey(state.appKey), Buffer.from(parts[2], "base64url")) &&
    String(claims.iss) === "42" &&
    claims.iat <= now &&
    now < claims.exp &&
    claims.exp <= now + 600;
  if (!valid) refuse(401, "A JSON web token could not be decoded");
}

function grantToken() {
  const token = `ghs_installation${++state.grants}`;
  state.tokens[token] = "tiperf[bot]";
  return { token, expires_at: new Date(Date.now() + state.tokenSeconds * 1000).toISOString() };
}

const showPull = (pull) => ({
  number: pull.number,
  state: pull.state,
  title: pull.title,
  html_url: page(pull.number),
  labels: pull.labels.map((name) => ({ name })),
  head: { sha: pull.head, repo: { id: pull.repository ?? (pull.fork ? 2 : 1) } },
  base: { sha: pull.base, ref: pull.branch, repo: { id: 1 } },
});

const showComment = ({ id, number, user, body }) => ({
  id,
  body,
  user: { login: user },
  html_url: `${page(number)}#issuecomment-${id}`,
});

// Real ids no longer fit in 32 bits.
let lastId = 2 ** 32;

export function addComment({ number, user, body }) {
  const comment = { id: ++lastId, number, user, body, edits: 0 };
  state.comments.push(comment);
  return showComment(comment);
}

const fitting = (text, limit) =>
  [...text].length <= limit ? text : refuse(422, `too long (maximum is ${limit} characters)`);

function editComment({ comment_id, body }) {
  const comment = found(state.comments.find(({ id }) => id === comment_id));
  comment.body = fitting(body.body, 65536);
  comment.edits++;
  return showComment(comment);
}

function addStatus({ sha, body }) {
  if (/[\u{10000}-\u{10ffff}]/u.test(fitting(body.description ?? "", 140))) {
    refuse(422, "description doesn't accept 4-byte Unicode");
  }
  state.statuses.push({ sha, ...body });
  return body;
}

const repository = "/repos/{owner}/{repo}";

// Only an App's JWT opens these.
export const appOperations = {
  "GET /app": () => ({ slug: "tiperf" }),
  [`GET ${repository}/installation`]: () => ({ id: 7 }),
  "POST /app/installations/{installation_id}/access_tokens": grantToken,
};

export const operations = {
  ...appOperations,
  "GET /user": ({ login }) =>
    login.endsWith("[bot]") ? refuse(403, "Resource not accessible by integration") : { login },
  [`GET ${repository}/pulls`]: () =>
    Object.values(state.pulls)
      .filter((pull) => pull.state === "open")
      .map(showPull),
  [`GET ${repository}/pulls/{pull_number}`]: ({ pull_number }) =>
    showPull(found(state.pulls[pull_number])),
  [`GET ${repository}/pulls/{pull_number}/files`]: ({ pull_number }) =>
    found(state.pulls[pull_number])
      .files.slice(0, 3000)
      .map((file) => (file.filename ? file : { filename: file })),
  [`GET ${repository}/collaborators/{username}/permission`]: ({ username }) => ({
    permission: state.permissions[username] ?? "read",
  }),
  [`POST ${repository}/statuses/{sha}`]: addStatus,
  [`GET ${repository}/issues/{issue_number}/comments`]: ({ issue_number }) =>
    state.comments.filter(({ number }) => number === issue_number).map(showComment),
  [`POST ${repository}/issues/{issue_number}/comments`]: ({ issue_number, login, body }) =>
    addComment({
      number: found(state.pulls[issue_number]).number,
      user: login,
      body: fitting(body.body, 65536),
    }),
  [`PATCH ${repository}/issues/comments/{comment_id}`]: editComment,
};
