// The module for Vite's and webpack's builds. They copy the files that it loads, and none of the folder's pages.

import { define } from './element.js';
import { network } from './network.js';

define(network);
