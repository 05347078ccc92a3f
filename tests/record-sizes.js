// `cargo xtask sizes`: writes down what a visitor downloads from dist/.

import { writeFileSync } from 'node:fs';
import { launch } from './support/chromium.js';
import { serve } from './support/server.js';
import { measureSizes, RECORDED_SIZES } from './support/sizes.js';

const [site, browser] = [await serve(), await launch()];
const sizes = await measureSizes(await browser.newPage({ serviceWorkers: 'block' }), site);
await Promise.all([browser.close(), site.close()]);
writeFileSync(RECORDED_SIZES, `${JSON.stringify(sizes, null, 2)}\n`);
console.table(sizes);
