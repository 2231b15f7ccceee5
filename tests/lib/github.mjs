// A loopback stand-in for GitHub's API, at / and at /api/v3. It holds each request, and each of its
// own replies, to GitHub's OpenAPI description. Prints its port; github.sh tells how to steer it.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import {
  addComment,
  appOperations,
  checkJwt,
  operations,
  Refusal,
  refuse,
  state,
} from "./github_api.mjs";
import { complete, operation, problems } from "./github_schema.mjs";

const routes = Object.entries(operations).map(([name, serve]) => {
  const [method, template] = name.split(" ");
  const path = template.replace(/{(\w+)}/g, "(?<$1>[^/]+)");
  const pattern = new RegExp(`^(?:/api/v3)?${path}$`);
  return { name, method, pattern, serve, ...operation(method, template) };
});

const controls = {
  state: () => state,
  set: (settings) => Object.assign(state, settings) && {},
  comment: addComment,
  delete: ({ id }) => controls.set({ comments: state.comments.filter((one) => one.id !== id) }),
  fault: (fault) => state.faults.push({ times: 1, ...fault }),
  pull(pull) {
    const blank = { state: "open", title: "A change", branch: "master", labels: [], files: [] };
    const commits = { base: "b".repeat(40), head: "1".repeat(40) };
    state.pulls[pull.number] = { ...blank, ...commits, ...state.pulls[pull.number], ...pull };
    return {};
  },
};

function violate(request, found) {
  if (!found.length) return;
  state.violations.push(...found.map((problem) => `${request.method} ${request.url}: ${problem}`));
  refuse(422, found[0]);
}

function readParameters(request, route, url) {
  const given = {
    ...Object.fromEntries(url.searchParams),
    ...route.pattern.exec(url.pathname).groups,
  };
  for (const [name, value] of Object.entries(given)) {
    const schema = route.parameters.find((parameter) => parameter.name === name)?.schema;
    given[name] = schema?.type === "integer" ? Number(value) : decodeURIComponent(value);
    violate(request, problems(schema, given[name], name));
  }
  return given;
}

function signIn(request, route) {
  const token = request.headers.authorization?.match(/^Bearer (.+)/)?.[1] ?? "";
  if (route.name in appOperations) return checkJwt(token);
  if (token === "fork-token" && request.method !== "GET") {
    refuse(403, "Resource not accessible by integration");
  }
  return state.tokens[token] ?? refuse(401, "Bad credentials");
}

function onePage(items, url, { per_page = 30, page = 1 }) {
  const size = Math.min(per_page, state.pageSize);
  const link = (number, relation) => {
    url.searchParams.set("page", number);
    return `<${url}>; rel="${relation}"`;
  };
  const links = [
    ...(page > 1 ? [link(page - 1, "prev")] : []),
    ...(page * size < items.length ? [link(page + 1, "next")] : []),
  ];
  return [
    items.slice((page - 1) * size, page * size),
    links.length ? { link: links.join(", ") } : {},
  ];
}

function serve(request, url, body) {
  const route = routes.find(
    (one) => one.method === request.method && one.pattern.test(url.pathname),
  );
  violate(request, route ? [] : ["no such operation"]);
  const needed = [
    "user-agent",
    "accept",
    "x-github-api-version",
    ...(body ? ["content-type"] : []),
  ];
  violate(
    request,
    needed.filter((name) => !request.headers[name]).map((name) => `no ${name}`),
  );
  violate(request, problems(route.request, body, "request"));
  const parameters = readParameters(request, route, url);
  const whole = route.serve({ ...parameters, body, login: signIn(request, route) });
  const [part, headers] = Array.isArray(whole) ? onePage(whole, url, parameters) : [whole, {}];
  const reply = complete(route.reply, part);
  violate(request, problems(route.reply, reply, "reply"));
  return { status: route.status, headers, reply };
}

function answer(request, url, body) {
  try {
    return serve(request, url, body);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, reply: { message: error.message } };
  }
}

const server = createServer(async (request, response) => {
  const url = new URL(request.url, `http://${request.headers.host}`);
  const sent = await text(request).catch(() => "");
  const body = sent ? JSON.parse(sent) : undefined;
  const control = controls[url.pathname.match(/^\/control\/(\w+)/)?.[1]];
  if (control) return response.end(JSON.stringify(control(body)));

  const line = `${request.method} ${request.url}`;
  const fault = state.faults.find(({ on, times }) => times > 0 && new RegExp(on).test(line)) ?? {};
  fault.times--;
  const served = fault.status && !fault.effect ? {} : answer(request, url, body);
  const status = fault.status ?? served.status;
  state.requests.push({ line, status, at: Date.now() / 1000 });
  if (fault.delay) await setTimeout(fault.delay * 1000);
  if (fault.drop) return request.socket.destroy();
  response.writeHead(status, {
    "content-type": "application/json",
    ...served.headers,
    ...fault.headers,
  });
  response.end(JSON.stringify(fault.status ? { message: fault.message ?? "Fault" } : served.reply));
});
server.listen(0, "127.0.0.1", () => console.log(String(server.address().port)));
