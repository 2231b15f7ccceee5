// Runs every flow in one browser, and prints for each its name, a tab, and what went wrong.
import assert from "node:assert/strict";
import axe from "axe-core";
import { settledText, withPage } from "./browser.js";
import * as access from "./flows/access.js";
import { alert } from "./flows/alert.js";
import { compare } from "./flows/compare.js";
import { looks } from "./flows/looks.js";
import { overview } from "./flows/overview.js";
import { service } from "./flows/service.js";
import { trend } from "./flows/trend.js";

const flows = {
  ...access.entering,
  ...overview,
  ...trend,
  ...compare,
  ...alert,
  ...service,
  ...looks,
  ...access.leaving,
};
const server = process.env.TIPERF_SERVER;

function toolsFor(page) {
  const api = async (path) => (await page.request.get(`${server}/api/v1/${path}`)).json();
  const visit = async (path) => {
    await page.goto(server + path);
    return settledText(page);
  };
  return {
    page,
    api,
    visit,
    /** Waits until the view, or a part of it, shows the text. */
    shows: (text, part = "main") => page.locator(part).filter({ hasText: text }).first().waitFor(),
    press: (name) => page.getByRole("button", { name, exact: typeof name === "string" }).click(),
    follow: (name) => page.getByRole("link", { name }).first().click(),
    card: (name) => page.getByRole("region", { name, exact: true }),
    async seriesId(workload, size, branch = "main", machine = "box") {
      const wanted = Object.entries({ workload, size, branch, machine });
      const { series } = await api("series?project=jdk");
      return series.find((one) => wanted.every(([key, value]) => one[key] === value)).id;
    },
    /** The address alone brings the view back. */
    async restores() {
      const before = await settledText(page);
      await page.reload();
      assert.equal(await settledText(page), before);
    },
    async accessible() {
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      const found = serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
      assert.deepEqual(found, [], `${page.url()}: ${found}`);
    },
  };
}

await withPage(async (page) => {
  let problems = [];
  let failures = 0;
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(server) || problems.push(request.url()));
  for (const [name, flow] of Object.entries(flows)) {
    // Chromium logs each refusal, so a flow that provokes one says which.
    const expected = [];
    problems = [];
    try {
      await flow({ ...toolsFor(page), provokes: (text) => expected.push(text) });
      assert.equal(await page.locator("main img[src=x], main b:text('hidden')").count(), 0);
    } catch (error) {
      problems.push(`${error.message} ${/flows\/\S+/.exec(error.stack)}`);
    }
    const unexpected = problems.filter((text) => !expected.some((part) => text.includes(part)));
    console.log(`${name}\t${unexpected.join("; ").replace(/\s+/g, " ")}`);
    // A flow goes on from the one before it, so the rest would only wait for their timeouts.
    if (unexpected.length && ++failures === 2) throw new Error("two flows have failed");
  }
});
