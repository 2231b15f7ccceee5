import assert from "node:assert/strict";

export const service = {
  async "the matrix has workloads by builds, coloured by cost"({ page, visit, shows, restores }) {
    await visit("/matrix?project=jdk");
    assert.deepEqual(await page.locator("thead th").allInnerTexts(), [
      "Workload",
      "8",
      "11",
      "17",
      "21",
    ]);
    const styles = await page
      .locator("td")
      .evaluateAll((cells) => cells.map(({ style }) => style.cssText));
    assert.match(styles.join("|"), /^\|\|.*--hot.*\|.*--cold/);
    await page.getByLabel("Reference").selectOption("previous");
    await shows(/1\/(5\.9|6\.0)\d×/, "td");
    await page.getByLabel("Branch and machine").selectOption({ label: "main · box" });
    await shows(/get-tag.*failed/, "tr");
    await page.getByLabel("Sizes").selectOption("all");
    await shows("1,000 methods", "th");
    await restores();
    await page.getByRole("button", { name: "Branch tips" }).click();
    await shows(/main.*c0de1022c0de.*updates.*c0de1003c0de.*releases.*21/, "thead");
  },

  async "runners, the queue, crash reports and the badge are shown"({ page, visit, card }) {
    await visit("/runners?project=jdk");
    assert.match(await card("Nightly runs").innerText(), /other box\s+hidden failure\s+failed/);
    assert.match(await card("Runners").innerText(), /tests\s+busy/);
    assert.match(await card("Queue").innerText(), /bisect 1\s+running\s+Alert 1.*Building/s);
    await card("Crash reports").locator("summary").click();
    assert.match(await card("Crash reports").innerText(), /get-tag.*SIGSEGV <b>hidden<\/b>/s);
    await page.waitForFunction(() => document.querySelector("main img").naturalWidth > 80);
  },
};
