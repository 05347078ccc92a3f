// Keeps the styles logical, and within what the browsers in package.json support.

/** One of a shorthand's values, such as `4px` or `calc(var(--gap) * 2)`. */
const VALUE = String.raw`[^\s()]+(?:\((?:[^()]|\([^()]*\))*\))?`;

const LOGICAL = {
  'property-disallowed-list': [
    [/^(?!--)(.*-)?(left|right|top|bottom)(-|$)/],
    { message: (name) => `Write the logical property for "${name}"` },
  ],
  'declaration-property-value-disallowed-list': [
    {
      '/^(text-align|float|clear|justify-.*)$/': [/left|right/],
      '/^((scroll-)?(margin|padding)|inset|border-(width|style|color))$/': [
        new RegExp(`^(${VALUE}\\s+){3}${VALUE}$`),
      ],
      // Allowed are one radius, and one for the top with one for the bottom.
      'border-radius': [new RegExp(`^(?!(${VALUE})( \\1 (${VALUE}) \\3)?$)`)],
    },
    {
      message: (name, value) =>
        `"${name}: ${value}" tells left from right; write it with logical properties`,
    },
  ],
};

/** Features that an oldest browser lacks and does well without, by their names in MDN's data. */
const HARMLESS_IN_MDN = [
  // A scroll bar has its usual width.
  'properties.scrollbar-width',
  // Forced colours replace the board's own.
  'properties.forced-color-adjust',
  // The printer's own paper size and margins apply.
  'at-rules.page',
  'at-rules.page.size',
  // A text box keeps its size.
  'properties.resize',
  // These undo what only the browsers that have them do.
  'properties.-webkit-tap-highlight-color',
  'properties.-webkit-touch-callout',
  'properties.color-scheme.only_light',
  'properties.text-size-adjust',
  'selectors.-webkit-scrollbar',
];

const HARMLESS_IN_CAN_I_USE = [
  // As above.
  'css-scrollbar',
  'css-paged-media',
  'css-resize',
  // A phone has no cursor, and a Mac no touch screen.
  'css3-cursors-grab',
  'css-touch-action',
  // The other plug-in checks these, and allows them inside `@supports`.
  'css-lch-lab',
  'css-relative-colors',
];

export default {
  // The first knows more properties and functions, from MDN. The second knows more keywords and syntax, from Can I Use.
  plugins: ['stylelint-browser-compat', 'stylelint-no-unsupported-browser-features'],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    ...LOGICAL,
    'plugin/browser-compat': [
      true,
      { allow: { features: HARMLESS_IN_MDN, partialImplementation: true } },
    ],
    'plugin/no-unsupported-browser-features': [
      true,
      { ignorePartialSupport: true, ignore: HARMLESS_IN_CAN_I_USE },
    ],
  },
  overrides: [{ files: ['crates/board/style.css'], rules: { 'property-disallowed-list': null } }],
};
