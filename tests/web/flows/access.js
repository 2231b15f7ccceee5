import assert from "node:assert/strict";
import { signIn } from "../browser.js";

export const entering = {
  async "a private project asks for a token, and explains a wrong one"(tools) {
    const { page, visit, shows, provokes, accessible } = tools;
    provokes("status of 401");
    assert.match(await visit("/?project=empty"), /private or does not exist/);
    await signIn(page, "wrong é");
    await shows(/The token is unknown.*revoked/);
    await accessible();
  },

  async "signing in shows the project, and leaves the token nowhere"({ page, shows }) {
    await signIn(page, ` ${process.env.TIPERF_TOKEN} `);
    await shows("Nothing is measured yet");
    const kept = await page.evaluate(
      () => document.cookie + localStorage.length + sessionStorage.length,
    );
    assert.equal(kept, "00");
  },

  async "an empty project shows the command that fills it"({ page, press }) {
    await press("Copy");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /TIPERF_SERVER=http:.*\ntiperf track .* --project=empty$/s);
  },

  async "what is missing is named"({ visit, provokes }) {
    provokes("status of 404");
    assert.match(await visit("/?project=it's"), /no project it's yet.*--project='it'\\''s'/s);
    assert.match(await visit("/alert?project=jdk&id=999"), /Not found.*alerts has that id/s);
  },

  async "a view says that it loads, and that it failed, and can try again"(tools) {
    const { page, shows, press, follow, provokes } = tools;
    provokes("ERR_FAILED");
    const asked = new Promise((hold) => page.route("**/api/v1/overview*", hold, { times: 1 }));
    await follow("Overview");
    await shows("Loading…");
    await (await asked).abort();
    await shows("The server cannot be reached");
    await press("Try again");
    await shows("Open alerts");
  },
};

export const leaving = {
  async "a visitor sees no arguments, commands or crash reports"(tools) {
    const { page, visit, press, shows, follow } = tools;
    await visit("/runners?project=jdk");
    await press("Sign out");
    await shows("Sign in to see crash reports");
    await page.locator("main", { hasNotText: "hidden" }).waitFor();
    await follow("Alert 1");
    await shows("Sign in to see the command");
    await press("Copy as bug report");
    const report = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(report, /build 26\+20.*Flags: shown only to those signed in/s);
    assert.doesNotMatch(
      report + (await page.innerHTML("main")),
      /-Dhidden|hidden build|compare git/,
    );
  },

  async "signing in from a page keeps the page"({ page, press, shows }) {
    await press("Sign in to triage");
    await signIn(page, process.env.TIPERF_TOKEN);
    await shows("--arg=-Dhidden");
    await page.getByLabel("State").waitFor();
  },
};
