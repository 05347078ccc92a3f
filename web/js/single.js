// star-halma.html. On a site it has the same games as the index.html beside it; on a disk they outlast a move of the file.

import { setUpPage } from './play.js';
import { board } from './query.js';

setUpPage(
  `star-halma:${location.protocol === 'file:' ? 'disk' : new URL('.', location.href).pathname}`,
);
if (location.protocol !== 'file:') board.setAttribute('share-url', location.pathname);
