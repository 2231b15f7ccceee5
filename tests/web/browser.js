// Drives the chromium on PATH.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Calls `use` with a fresh page, and closes the browser after it. */
export async function withPage(use) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid() !== 0,
    // Nothing but the server under test can be reached, whatever Chromium would like to fetch.
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(20_000);
    await use(page);
  } finally {
    await browser.close();
  }
}

/** The page's text, once nothing on it is loading. */
export async function settledText(page) {
  await page.waitForSelector("main:not(:has([aria-busy]))");
  return page.innerText("body");
}

export async function signIn(page, token) {
  await page.getByLabel("Token").fill(token);
  await Promise.all([page.waitForEvent("load"), page.getByText("Sign in").click()]);
}
