import assert from "node:assert/strict";

export const alert = {
  async "an alert has its changes, range, bisection, culprits and command"(tools) {
    const { page, visit, follow, shows, card } = tools;
    await visit("/alerts?project=jdk&state=open");
    const loaded = () =>
      page.evaluate(() => performance.getEntriesByName(`${origin}/flame.js`).length);
    assert.equal(await loaded(), 0);
    await follow(/get-class-methods regressed/);
    await shows("scan<T>", ".flame");
    assert.equal(await loaded(), 1);
    assert.equal(await card("What moved").locator(".ratio-row").count(), 4);
    assert.match(
      await card("Range").innerText(),
      /14 commits.*step 3 of about 4.*c0de1013c0de\s+good/s,
    );
    const commit = await card("Range")
      .getByRole("link", { name: "c0de1020c0de" })
      .getAttribute("href");
    assert.equal(commit, `https://forge.example/team/jdk/commit/${"c0de1020".repeat(5)}`);
    assert.match(await card("Culprits").innerText(), /scan<T>\s+0\s+9\.97 µs\s+\+9\.97 µs/);
    assert.match(
      await card("Reproduce").innerText(),
      /tiperf compare git:.* --only get-class-methods/,
    );
  },

  async "the flame graph colours the change, and zooms"({ page, press, shows }) {
    const fill = (name) => page.locator(`.flame g[name="${name}"] rect`).getAttribute("fill");
    assert.match(await fill("scan<T>"), /--hot\) 100%/);
    await press("of base");
    assert.match(await fill("lookup"), /--cold/);
    await page.locator('.flame g[name="call"] rect').click();
    await shows("Reset zoom");
    await page.mouse.move(0, 0);
    await page.getByRole("application", { name: "Flame graph" }).press("ArrowDown");
    await shows("<init>: 30.0 ns → 30.0 ns", "code");
    await page.keyboard.press("Enter");
    await page.locator('.flame g[name="call"]').waitFor({ state: "hidden" });
    await shows("<init>", ".flame");
    await page.reload();
    await shows("<init>", ".flame");
    assert.equal(await page.locator(".flame g").count(), 1);
  },

  async "the bug report has versions, system, flags and links"({ page, press }) {
    await press("Copy as bug report");
    const report = await page.evaluate(() => navigator.clipboard.readText());
    const parts = [
      /get-class-methods +10,000 methods +time +\S+ ns +\S+ us +20\dx/,
      /Base, java -version:\n {2}openjdk version "26"\n.*build 26\+6\)\n {2}Flags: -Dhidden/,
      /Head, java -version:\n.*\n.*build 26\+20\)/,
      /Machine: box\n {2}Kernel: 6\.2/,
      /https:\/\/forge.example\/team\/jdk\/commit\/c0de1006.*commit\/c0de1020.*compare\/c0de1006/s,
      /\+9\.97 us .* scan<T>/,
      /To reproduce:\n {2}tiperf compare/,
      /^[\n -~]*$/,
    ];
    for (const part of parts) assert.match(report, part);
  },

  async "alerts on a failure, an imported history and a missed night have pages"(tools) {
    const { page, visit, follow, shows } = tools;
    assert.match(await visit("/alert?project=jdk&id=2"), /Why it failed.*get-tag: hidden reason/s);
    await visit("/?project=agent");
    await follow("did not arrive");
    await shows("runners and the queue");
    await page.goBack();
    await follow(/rate regressed/);
    await shows(/rate.*10\d ops\/s.*5\d\.\d ops\/s/, ".ratio-row");
    await shows("No stored run has a command");
    await follow("The whole comparison");
    await shows("An imported value has no forks");
    await visit("/alert?project=jdk&id=1");
  },

  async "triage is saved, and a bad link is refused"({ page, press, shows, api, provokes }) {
    provokes("status of 400");
    await page.getByLabel("State").selectOption("confirmed");
    await page.getByLabel("Note").fill("<script>alert(2)</script>");
    await page.getByLabel("Bug", { exact: true }).fill("javascript:alert(3)");
    await press("Save");
    await shows("Bug must be an http:// or https:// link");
    await page.getByLabel("Bug", { exact: true }).fill("https://bugs.example/JDK-1");
    await press("Save");
    await shows("Triaged as confirmed by admin");
    await page.getByRole("link", { name: "JDK-1" }).waitFor();
    const { state, note } = await api("alerts/1?project=jdk");
    assert.deepEqual([state, note], ["confirmed", "<script>alert(2)</script>"]);
  },
};
