// What a style sheet uses, by the names that MDN's compatibility data gives, and which browsers lack it.

import { createRequire } from 'node:module';
import { find, parse, walk } from 'css-tree';

const { css: DATA } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The units that the data does not list under their own names. */
const UNIT_GROUPS = [
  [/^cq(w|h|i|b|min|max)$/, 'container_query_length_units'],
  [/^sv(w|h|i|b|min|max)$/, 'viewport_percentage_units_small'],
  [/^lv(w|h|i|b|min|max)$/, 'viewport_percentage_units_large'],
  [/^dv(w|h|i|b|min|max)$/, 'viewport_percentage_units_dynamic'],
];

/** The data on a feature such as `selectors.has`. */
const lookUp = (feature) => feature.split('.').reduce((data, key) => data?.[key], DATA)?.__compat;

const isPrefixed = (name) => name.startsWith('-');

function valueFeatures(node, property) {
  switch (node.type) {
    case 'Dimension':
      return [`types.length.${UNIT_GROUPS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    case 'Function':
      return [`types.${node.name}`, ...Object.keys(DATA.types).map((type) => `types.${type}.${node.name}`)].filter(lookUp).slice(0, 1);
    case 'Identifier':
      return [`properties.${property}.${node.name}`];
    default:
      return [];
  }
}

/** Old browsers read a ratio only as two whole numbers. */
function isWholeFraction(value) {
  return value.type === 'Ratio' && [value.left, value.right].every((side) => Number.isInteger(Number(side?.value)));
}

function queryFeatures(node) {
  const name = node.name?.replace(/^(min|max)-/, '');
  const isBareRatio = name?.endsWith('aspect-ratio') && node.value && !isWholeFraction(node.value);
  return [...(node.kind === 'media' ? [`at-rules.media.${name}`] : []), ...(isBareRatio ? ['types.ratio.number_value'] : [])];
}

/** The features that one node uses. `around` is css-tree's record of what the node is in. */
function featuresOf(node, around) {
  switch (node.type) {
    case 'Atrule':
      return [`at-rules.${node.name}`];
    case 'Feature':
      return queryFeatures(node);
    case 'FeatureRange':
      return ['at-rules.media.range_syntax'];
    case 'FeatureFunction':
      return node.feature === 'style' ? ['at-rules.container.style_queries_for_custom_properties'] : [];
    case 'Condition':
      return node.kind === 'media' && node.children.some(({ name }) => name === 'or') ? ['at-rules.media.or_syntax'] : [];
    case 'NestingSelector':
      return ['selectors.nesting'];
    case 'Nth':
      return node.selector ? ['selectors.nth-child.of_syntax'] : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return isPrefixed(node.name) ? [] : [`selectors.${node.name}`];
    case 'Declaration':
      return isPrefixed(node.property) ? [] : [around.rule ? `properties.${node.property}` : `at-rules.${around.atrule.name}.${node.property}`];
    default:
      return valueFeatures(node, around.declaration?.property);
  }
}

/** Whether an earlier declaration stands in for this one. With `var()` it cannot: the value is checked too late. */
function hasFallback(declaration, block) {
  const first = block.children.toArray().find(({ property }) => property === declaration.property);
  const usesVariable = find(declaration, ({ type, name }) => type === 'Function' && name === 'var');
  return first !== declaration && !usesVariable && !isPrefixed(declaration.property);
}

/** Whether css-tree gave up here. It also leaves some selectors' arguments raw, such as a part's name. */
const isUnread = (node, around) => node.type === 'GeneralEnclosed' || (node.type === 'Raw' && !around.selector);

/** Each `{ feature, line }` that the sheet depends on: not those with a fallback or inside `@supports`. */
export function usedFeatures(source) {
  const used = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function enter(node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    if (isUnread(node, this)) throw Error(`line ${node.loc.start.line} cannot be read, and so cannot be checked`);
    if (node.type === 'Declaration' && this.block && hasFallback(node, this.block)) return walk.skip;
    used.push(...featuresOf(node, this).filter(lookUp).map((feature) => ({ feature, line: node.loc.start.line })));
    return undefined;
  });
  return used;
}

/** Versions are such as `16.4` and `≤79`; `false` and `preview` come after all others. */
function order(version) {
  const [major, minor = 0] = String(version).replace('≤', '').split('.').map(Number);
  return Number.isNaN(major) ? Infinity : major * 100 + minor;
}

/** Whether a browser has a feature. Having it under a prefix counts, since the build adds prefixes. */
export function supports({ browser, version }, feature) {
  return [lookUp(feature).support[browser]].flat().some((span) => !span.flags && !span.alternative_name
    && order(span.version_added) <= order(version) && order(version) < order(span.version_removed));
}
