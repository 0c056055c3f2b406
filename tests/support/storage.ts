import { expect, type Page } from "@playwright/test";

/** The value in the page's IndexedDB whose key ends like this. With `replacement`, it is written too. */
export function stored(page: Page, ending: string, replacement?: string) {
  return page.evaluate(
    async ([ending, replacement]) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await result(indexedDB.open(`pegboard${new URL(document.baseURI).pathname}`));
      const values = database.transaction("values", "readwrite").objectStore("values");
      const key = (await result(values.getAllKeys())).find((key) => String(key).endsWith(String(ending)));
      if (key && replacement) await result(values.put(replacement, key));
      const text: string | undefined = key && (await result(values.get(key)));
      await new Promise((done) => values.transaction.addEventListener("complete", done));
      database.close();
      return text;
    },
    [ending, replacement],
  );
}

/** The id of the game on the page, from its address. */
export async function gameId(page: Page) {
  await expect(page).toHaveURL(/\/g\/[0-9a-f]{32}/);
  return page.url().slice(-32);
}

/** The events of the game on the page, which the page referees. */
export async function localEvents(page: Page) {
  return JSON.parse(String(await stored(page, `game.${await gameId(page)}`))).events;
}

/** The key of whoever plays on this page. */
export async function playerKey(page: Page): Promise<string> {
  await page.getByRole("navigation").waitFor();
  return JSON.parse(String(await stored(page, "people")))[0];
}
