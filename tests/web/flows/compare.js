import assert from "node:assert/strict";

const names = (page) => page.locator(".ratio-row th").allInnerTexts();

export const compare = {
  async "a run opens on its verdict, with ratios on one axis"({ page, visit, follow, shows }) {
    await visit("/compare?project=jdk");
    await follow("c0de1006c0de → c0de1020c0de");
    await shows("Regression: 4 regressed, 3 same", "h1");
    const dots = await page
      .locator(".ratio-row circle")
      .evaluateAll((all) => all.map((dot) => dot.getBoundingClientRect().x));
    const [times200, times20, , times2, same] = dots;
    assert.ok(Math.abs(times200 - times20 - (times20 - times2)) < 2 && times2 > same);
  },

  async "its rows are sorted and filtered"({ page, press, restores }) {
    await press("Workload");
    await page.locator("[aria-sort=ascending]", { hasText: "Workload" }).waitFor();
    assert.match((await names(page))[0], /^<init>/);
    await press("Regressed 4");
    await page.getByLabel("Metric").selectOption("time");
    await page.getByRole("searchbox").fill("class 1000");
    await page.locator(".ratio-row").nth(2).waitFor({ state: "hidden" });
    assert.match(`${await names(page)}`, /^get-class-methods 1,000 .*,get-class-methods 10,000 /);
    await restores();
  },

  async "a row opens to its forks, and to cost over size"({ page, restores, accessible }) {
    await page.getByRole("button", { name: /10,000/ }).press("Enter");
    const figure = (caption) => page.locator("figure", { hasText: caption });
    await figure("Each fork's value").waitFor();
    await restores();
    assert.equal(await figure("Each fork's value").locator("circle").count(), 16);
    const heights = (side) =>
      figure("log-log")
        .locator(`circle.${side}`)
        .evaluateAll((all) => all.map((dot) => dot.cy.baseVal.value));
    const [base, head] = [await heights("base"), await heights("head")];
    assert.ok(Math.abs(base[0] - base[2]) < 1);
    assert.ok(Math.abs(head[0] - head[1] - (head[1] - head[2])) < 1 && head[0] > head[2] + 50);
    await accessible();
  },

  async "any two runs are compared, with a warning"({ page, visit, follow, shows }) {
    await visit("/compare?project=jdk");
    await page.getByRole("row", { name: "other box" }).first().getByLabel("as the base").check();
    await page.getByLabel("c0de1021c0de as the head").last().check();
    await follow("Compare the two");
    await shows(/not measured together.*different machines/);
    await shows("4 regressed", "h1");
  },

  async "a run with one subject shows its costs"({ page, visit, follow, shows }) {
    await visit("/compare?project=jdk");
    await follow(/^c0de1005c0de$/);
    await shows(/get-tag.*100 methods · time.*(39\.\d|40\.\d) ns/, "tr");
    assert.equal(await page.innerText("h1"), "Costs on c0de1005c0de");
  },

  async "a pull request shows its verdict"({ visit, follow, shows, restores }) {
    await visit("/compare?project=jdk");
    await follow("#7 Scan <all> methods");
    await shows("Regression: 4 regressed", "h1");
    await shows("Change number 23", "[aria-label=Head]");
    await restores();
  },
};
