import { settledText, signIn, withPage } from "./browser.js";

const [address, token] = process.argv.slice(2);

await withPage(async (page) => {
  await page.goto(address);
  await settledText(page);
  if (token && (await page.getByLabel("Token").count())) await signIn(page, token);
  console.log(await settledText(page));
});
