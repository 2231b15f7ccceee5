import assert from "node:assert/strict";

export const overview = {
  async "the overview has alerts, then last runs, then families by change"({ page, visit, card }) {
    await visit("/");
    assert.equal(await page.innerText("h1"), "2 open alerts · 1 nightly run did not finish");
    const cards = await page.locator("main .card h2").allInnerTexts();
    assert.deepEqual(cards.slice(0, 3), ["Open alerts", "Last runs", "Methods"]);
    assert.match(
      await card("Open alerts").innerText(),
      /<img src=x onerror=alert\(1\)> =1\+1 stays/,
    );
    assert.match(
      await card("Last runs").innerText(),
      /main\s+box\s+c0de1021c0de → c0de1022c0de\s+1 failed/,
    );
    assert.match(await card("Last runs").innerText(), /other box.*\s+last night failed/);
    const first = card("Methods").getByRole("link").filter({ hasText: "methods ·" }).first();
    assert.match(await first.innerText(), /10,000 methods.*20\d×\s+(9\.9\d|10\.\d) µs/s);
    assert.match(await first.locator("path").getAttribute("d"), /^M[^M]+L/);
  },

  async "the slash key searches, by JVMTI function too"({ page, restores, shows }) {
    await page.keyboard.press("/");
    await page.keyboard.type("GetTag");
    await page
      .locator("main .card", { hasText: "Methods" })
      .filter({ hasText: "growth" })
      .waitFor({ state: "hidden" });
    await page.getByLabel("Branch", { exact: true }).selectOption("updates");
    await page.locator(".spark-row").nth(1).waitFor({ state: "hidden" });
    await restores();
    await page.getByRole("searchbox").fill("<init>");
    await page.locator(".spark-row", { hasText: "<init>" }).click();
    await shows("<init>", "h1");
    await page.goBack();
    await page.getByRole("searchbox").fill("no such thing");
    await shows("No series matches");
  },
};
