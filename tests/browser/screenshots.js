// `node tests/browser/screenshots.js FOLDER` saves every state: narrow and wide, light and dark.

import { join } from "node:path";
import { launch, Server } from "./harness.js";
import { solverTour } from "./solver-states.js";
import { tour } from "./states.js";

const [browser, server] = [await launch(), await new Server().start()];
try {
  for (const [width, height] of [[360, 740], [1280, 800]]) {
    for (const [colorScheme, locale] of [["light", "en"], ["dark", "ru"]]) {
      const options = { viewport: { width, height }, colorScheme, locale };
      for (const each of [tour, solverTour]) {
        await each(browser, server, options, (page, name) => {
          const path = join(process.argv[2], `${name}-${width}-${colorScheme}.png`);
          return page.screenshot({ path, fullPage: true, animations: "disabled" });
        });
      }
    }
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
