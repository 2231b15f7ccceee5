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
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(20_000);
    await use(await context.newPage());
  } finally {
    await browser.close();
  }
}

export const SETTLED = "main:has(h1):not(:has([aria-busy]))";

/** The view's text, once nothing in it is loading. */
export async function settledText(page) {
  await page.waitForSelector(SETTLED);
  return page.innerText("main");
}

/** Fills in the form that is showing. */
export async function signIn(page, token) {
  const field = page.getByLabel("Token").filter({ visible: true });
  await field.fill(token);
  await field.press("Enter");
}
