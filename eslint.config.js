import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', '.cache', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['web/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    files: ['wordpress/**'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, wp: 'readonly' } },
  },
  // Tests run in Node.js and hand functions to the page.
  {
    files: ['tests/**', '*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
